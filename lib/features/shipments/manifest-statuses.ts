import { foldName } from '@/lib/core/tables'
import type { RowTexts } from '@/lib/gate/import-kind'
import { fail } from '@/lib/shared/errors'
import { type Locale, type Message, msg, translate } from '@/lib/shared/i18n'
import { shipmentFields, shipmentText } from '@/lib/shared/messages/shipments'

import { numberKey } from './numbers'
import { billFields, containerFields, type ManifestRow, type Stage, stages } from './schema'

const STAGE_WORDS: Record<Stage, string> = {
  declared: '预配|(?:pre)?declared',
  arrived: '运抵|arrived|arrival',
  released: '放行|released?',
  loaded: '装载|loaded|loading',
  tallied: '理货|tallied|tally',
}
const REFUSED = /退单|失败|不接受申报|rejected/

// Whole statuses only: 未放行 holds 放行 and means the opposite.
const STAGE_PATTERNS = stages.map(
  (stage) =>
    [
      stage,
      new RegExp(
        `^(?:海关)?已?(?:${STAGE_WORDS[stage]})(?:舱单|报告)?(?:成功|正常|接受申报|accepted|${REFUSED.source})?$`,
      ),
    ] as const,
)

const stageOf = (status: string): Stage | undefined =>
  STAGE_PATTERNS.find(([, pattern]) => pattern.test(foldName(status)))?.[0]

const refusalIn = (status: string): string => (REFUSED.test(foldName(status)) ? status : '')

/** A file with a row for each status fills the same stages as one with a column for each. */
export function spreadStatus(texts: RowTexts<ManifestRow>): RowTexts<ManifestRow> {
  if (!texts.status) return texts
  // A new status must not keep the time or the rejection of the one before it.
  const { status, statusAt = '', rejection = '' } = texts
  const stage = stageOf(status)
  const own = stage && statusAt && !(`${stage}At` in texts)
  const spread = own ? { [`${stage}At`]: statusAt, [`${stage}Rejection`]: rejection || refusalIn(status) } : {}
  return { ...texts, statusAt, rejection, ...spread }
}

function refuseConflict(label: Message): never {
  const text = (locale: Locale): string => translate(locale, shipmentText.conflict, { field: label[locale] })
  fail('invalid_input', msg(text('en'), text('zh-CN')))
}

const TIMED_GROUPS = [
  ['statusAt', 'status', 'rejection'] as const,
  ...stages.map((stage) => [`${stage}At`, `${stage}Rejection`] as const),
]

/** Two rows for one container of one bill: the later of each status holds, and other facts must agree. */
export function mergeManifests(first: Partial<ManifestRow>, second: Partial<ManifestRow>): Partial<ManifestRow> {
  const merged: Record<string, unknown> = { ...second, ...first }
  for (const field of [...billFields, ...containerFields]) {
    const [one, other] = [first[field] ?? null, second[field] ?? null]
    if (one === null && other !== null) merged[field] = other
    else if (other !== null && numberKey(String(one)) !== numberKey(String(other))) {
      refuseConflict(shipmentFields[field])
    }
  }
  for (const group of TIMED_GROUPS) {
    const isLater = group.some((field) => second[field]) && (second[group[0]] ?? '') >= (first[group[0]] ?? '')
    if (isLater) for (const field of group) merged[field] = second[field] ?? null
  }
  return merged
}

export interface TimelineEntry {
  /** Null for a status outside the five stages, which `words` then gives. */
  stage: Stage | null
  words: string | null
  at: string | null
  rejection: string | null
}

/** In order of time, and then whatever has none. */
export function timelineOf(row: ManifestRow): TimelineEntry[] {
  const entries: TimelineEntry[] = stages
    .map((stage) => ({ stage, words: null, at: row[`${stage}At`], rejection: row[`${stage}Rejection`] }))
    .filter(({ at, rejection }) => at || rejection)
  const { status, statusAt: at } = row
  const stage = stageOf(status ?? '') ?? null
  const rejection = row.rejection || refusalIn(status ?? '') || null
  const isTold = entries.some((entry) => entry.stage === stage && (at ? (entry.at ?? '') >= at : !rejection))
  if ((status || rejection) && !isTold) entries.push({ stage, words: stage ? null : status, at, rejection })
  return entries.sort((a, b) => Number(!a.at) - Number(!b.at) || (a.at ?? '').localeCompare(b.at ?? ''))
}
