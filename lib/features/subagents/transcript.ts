import { appendFile, mkdir, rm, stat, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { log } from '@/lib/core/log'
import { inDataDir } from '@/lib/core/setting'
import type { Context } from '@/lib/gate/context'
import { subagentMessages } from '@/lib/shared/messages/subagents'
import { messageMarkdown, noticeLines, sections } from './markdown'
import type { SessionTurn } from './schema'
import type { Session } from './sessions'
import { eachTurn } from './turns'

const FILE_CLOCK_LAG_MS = 20
/** The code of the company that stdio makes, until set-up renames it. */
const CODE_BEFORE_SET_UP = 'local'

type Named = Pick<Session, 'id' | 'createdAt'>

/** The time is UTC. */
export const transcriptName = ({ createdAt, id }: Named): string =>
  `${createdAt.toISOString().replace(/[-:]|\..*/g, '')}_${id}.md`

const transcriptPath = ({ company }: Context, session: Named): string =>
  inDataDir('sessions', company.code, transcriptName(session))

/** The turn's notices, and why it has no answer if it has none. */
export function remarksOn(ctx: Context, { notices, status, error = '' }: SessionTurn): string[] {
  if (status === 'done') return notices
  return [status === 'running' ? ctx.t(subagentMessages.running) : ctx.t(subagentMessages.failed, { reason: error })]
}

function turnMarkdown(ctx: Context, turn: SessionTurn): string {
  const { inputTokens, outputTokens } = turn.usage
  return `\n${sections(
    `## Turn ${turn.number} (${turn.startedAt})`,
    ...turn.messages.map(messageMarkdown),
    noticeLines(remarksOn(ctx, turn)),
    turn.model && `Model: ${turn.model}. Tokens: ${inputTokens} in, ${outputTokens} out.`,
  )}\n`
}

export async function* transcriptParts(ctx: Context, session: Session): AsyncGenerator<string> {
  const facts = `- Created: ${session.createdAt.toISOString()}\n- By: ${session.ownerName}\n- Model: ${session.modelLabel}`
  const system = session.systemPrompt ? sections('## System Prompt', session.systemPrompt) : undefined
  yield `${sections(`# Session ${session.id}`, facts, system)}\n`
  for await (const turn of eachTurn(ctx, session)) yield turnMarkdown(ctx, turn)
}

// The database holds the session, so a full or read-only disk costs only this copy.
const warn = (err: unknown): void => log.warn({ err }, 'A transcript was not written')

export async function writeTranscript(ctx: Context, session: Session): Promise<void> {
  const path = transcriptPath(ctx, session)
  await mkdir(dirname(path), { recursive: true, mode: 0o700 })
    .then(() => writeFile(path, transcriptParts(ctx, session), { mode: 0o600 }))
    .catch(warn)
}

/** Writes the file anew if it missed a turn, as when another host served that one. `session` is from before the turn. */
export async function appendToTranscript(ctx: Context, session: Session, turn: SessionTurn): Promise<void> {
  const path = transcriptPath(ctx, session)
  const writtenAt = await stat(path).then(
    ({ mtimeMs }) => mtimeMs,
    () => 0,
  )
  if (writtenAt + FILE_CLOCK_LAG_MS < session.lastActiveAt.getTime()) return writeTranscript(ctx, session)
  await appendFile(path, turnMarkdown(ctx, turn)).catch(warn)
}

export async function deleteTranscript(ctx: Context, session: Named): Promise<void> {
  const earlier = inDataDir('sessions', CODE_BEFORE_SET_UP, transcriptName(session))
  for (const path of [transcriptPath(ctx, session), earlier]) await rm(path, { force: true })
}
