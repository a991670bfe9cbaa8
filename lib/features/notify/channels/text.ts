import type { Attachment, OutgoingMessage } from './channel'

const graphemes = new Intl.Segmenter()
const encoder = new TextEncoder()
const BREAKS = [/^.*\n/s, /^.*[\s。！？；]/s]

/** Where to cut a text that is too long: after a line or sentence in the second half, else between characters. */
function cutPoint(text: string, fits: number): number {
  const head = text.slice(0, fits)
  const afterBreak = BREAKS.map((pattern) => pattern.exec(head)?.[0].length ?? 0).find((end) => end > fits / 2)
  const end = afterBreak ?? fits
  return graphemes.segment(text.slice(0, end + 2)).containing(end)?.index || end
}

/** Splits into parts of at most `maxBytes` of UTF-8. Blank parts are dropped, since channels refuse them. */
export function splitText(text: string, maxBytes: number): string[] {
  const scratch = new Uint8Array(maxBytes)
  const parts: string[] = []
  for (let rest = text; rest;) {
    const { read } = encoder.encodeInto(rest, scratch)
    const end = read === rest.length ? read : cutPoint(rest, read)
    parts.push(rest.slice(0, end))
    rest = rest.slice(end)
  }
  return parts.filter((part) => part.trim())
}

/** WeCom and Feishu read `<@name>` and `<at …>` as mentions and have no escape; a zero-width space keeps them text. */
export const withoutMentions = (text: string): string => text.replace(/<(?=\s*(@|at\b))/gi, '<\u200b')

export const textLink = ({ name, url }: Attachment): string => `${name}\n${url}`

const markdownLink = ({ name, url }: Attachment): string =>
  `[${name.replace(/[\\[\]*`<>]/g, '\\$&')}](${url.replaceAll('(', '%28').replaceAll(')', '%29')})`

/** The content followed by its attachments as links, for channels whose robots cannot upload a file. */
export const withLinks = ({ content, attachments, format }: OutgoingMessage): string =>
  [content, ...attachments.map(format === 'markdown' ? markdownLink : textLink)].join('\n\n')
