const STOP_WORDS = new Set('a an and as at by for from in kind of on or the to used with'.split(' '))
/** The official text is British. */
const SPELLINGS = new Map(
  Object.entries({
    tire: 'tyre',
    aluminum: 'aluminium',
    fiber: 'fibre',
    jewelry: 'jewellery',
    color: 'colour',
    sulfur: 'sulphur',
    sulfate: 'sulphate',
    sulfuric: 'sulphuric',
    mold: 'mould',
    plow: 'plough',
    pajama: 'pyjama',
    fertiliser: 'fertilizer',
    knive: 'knife',
    leave: 'leaf',
    scarve: 'scarf',
  }),
)
const RUN = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu
const HAN = /^\p{Script=Han}/u

export const isHan = (text: string): boolean => HAN.test(text)

function singular(word: string): string {
  const stem = word.length < 4 ? word : word.replace(/ies$/, 'y').replace(/(?<=ss|x|ch|sh|[^h]o)es$|(?<![su])s$/, '')
  return SPELLINGS.get(stem) ?? stem
}

/** Whole Latin words in the singular, and unbroken runs of Chinese. */
export function wordsOf(text: string): string[] {
  const runs =
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/['’]s\b/g, '')
      .match(RUN) ?? []
  return runs.filter((run) => !STOP_WORDS.has(run)).map((run) => (isHan(run) ? run : singular(run)))
}

const pairsOf = (run: string): string[] => Array.from({ length: run.length - 1 }, (_, at) => run.slice(at, at + 2))

/** Chinese has no spaces, so a text is filed under each character and each pair of characters. */
export const indexTerms = (text: string): string[] =>
  wordsOf(text).flatMap((word) => (isHan(word) ? [...word, ...pairsOf(word)] : [word]))

export const queryTerms = (query: string): string[] => [
  ...new Set(wordsOf(query).flatMap((word) => (isHan(word) && word.length > 1 ? pairsOf(word) : [word]))),
]

const EXCLUSION =
  /\b(?:other than|excluding|except|(?<!or )not)\b[^,;()]*|[(（][^()（）]{0,200}除外[)）]|不包括[^;；,，)）]*/giu

/** "Other than smartphones" names what a line is not, so those words must not find it. */
export const withoutExclusions = (name: string): string => name.replace(EXCLUSION, ' ')
