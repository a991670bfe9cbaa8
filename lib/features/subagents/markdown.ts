import type { MeteredTurn } from '@/lib/features/models'
import type { ChatMessage } from '@/lib/features/models/schema'
import type { AnswerOutput } from './schema'

const BRIEF_CHARACTERS = 200

export const sections = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n\n')

export const shorten = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).toWellFormed()}… [${text.length - length} more characters]` : text

/** In a fence longer than any run of backticks in it, so that the text stays text. */
function fenced(text: string): string {
  const longest = (text.match(/`{3,}/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}\n${text}\n${fence}`
}

export function table(headers: string[], rows: (string | number)[][]): string {
  const cell = (value: string | number): string => String(value).replace(/[|\\]/g, '\\$&').replace(/\s+/g, ' ')
  const line = (cells: (string | number)[]): string => `| ${cells.map(cell).join(' | ')} |`
  const rule = `|${headers.map(({ length }) => '-'.repeat(length + 2)).join('|')}|`
  return [line(headers), rule, ...rows.map(line)].join('\n')
}

export const noticeLines = (notices: readonly string[]): string =>
  notices.map((notice) => `> ${notice.replace(/\s+/g, ' ')}`).join('\n>\n')

export function messageMarkdown(message: ChatMessage): string {
  if (message.role === 'user') return sections('### User', message.content)
  if (message.role === 'tool') return sections(`### Tool: ${message.name}`, fenced(message.content))
  const calls = (message.toolCalls ?? []).map((call) => fenced(`${call.name} ${call.arguments}`))
  return sections('### Assistant', message.content, ...calls)
}

function briefCalls(messages: readonly ChatMessage[]): NonNullable<AnswerOutput['tool_calls']> {
  // Results follow their calls in order.
  const results = messages.filter((message) => message.role === 'tool')
  return messages
    .flatMap((message) => (message.role === 'assistant' ? (message.toolCalls ?? []) : []))
    .map((call, index) => ({
      name: call.name,
      arguments: shorten(call.arguments.replace(/\s+/g, ' '), BRIEF_CHARACTERS),
      failed: results[index]?.isError === true,
    }))
}

/** A finished turn as a tool result. Tool results are left out: sparing the caller those is what a sub-agent is for. */
export function answerResult(heading: string, turn: MeteredTurn): { text: string; data: AnswerOutput } {
  const { answer, model, notices } = turn
  const { inputTokens, outputTokens } = turn.usage
  const total = inputTokens + outputTokens
  const calls = briefCalls(turn.messages)
  const callLines = calls.map((call) => `- ${call.name} ${call.arguments}${call.failed ? ' (failed)' : ''}`)
  const usage = { input_tokens: inputTokens, output_tokens: outputTokens, total_tokens: total }
  return {
    text: sections(
      heading,
      answer,
      noticeLines(notices),
      calls.length > 0 && sections('## Tool Calls', callLines.join('\n')),
      '## Token Usage',
      `- Model: ${model}\n- Input: ${inputTokens}\n- Output: ${outputTokens}\n- Total: ${total}`,
    ),
    data: { status: 'done', answer, model, notices, tool_calls: calls, usage },
  }
}
