import { type Message, msg, translate } from '@/lib/shared/i18n'
import { definitionMessages } from '@/lib/shared/messages/workflows-definitions'
import type { Problem } from './types'

type Values = Record<string, string | number | Message>

/** Fills a message in both languages at once: a parsed file is cached and shown to readers of either. */
export function fill(message: Message, values: Values): Message {
  const textIn = (locale: keyof Message): string =>
    translate(
      locale,
      message,
      Object.fromEntries(
        Object.entries(values).map(([key, value]) => [key, typeof value === 'object' ? value[locale] : value]),
      ),
    )
  return msg(textIn('en'), textIn('zh-CN'))
}

export function describeProblems(problems: readonly Problem[]): Message {
  const lines = problems.map((problem) => fill(definitionMessages.problem, { ...problem }))
  return msg(lines.map((line) => line.en).join('\n'), lines.map((line) => line['zh-CN']).join('\n'))
}
