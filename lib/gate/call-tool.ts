import { callEnded } from '@/lib/core/channels'
import { log } from '@/lib/core/log'
import type { CallStatus } from '@/lib/shared/calls'
import { AppError, errorStatus, fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { gateMessages as m } from '@/lib/shared/messages/gate'
import type { Caller } from './caller'
import { Context, type ContextOptions } from './context'
import { obstacleTo, switchOf } from './decide'
import type { Gate } from './gate'
import { parseInput, withoutNulls } from './input'
import { type CallRecord, commitRecord, excerpt } from './record'
import { presentable } from './refusal'
import type { JsonObject, Tool, ToolFailure, ToolOutcome } from './tool'
import { remaining, spend } from './usage'

export interface CallOptions extends ContextOptions {
  readonly parentCallId?: string
}

function statusOf(outcome: ToolOutcome): CallStatus {
  if (outcome.ok) return 'success'
  if (outcome.code === 'timeout') return 'timeout'
  return errorStatus[outcome.code] >= 500 ? 'system_error' : 'business_error'
}

/** One call of one tool: decide, run, record. */
export class ToolCall {
  private readonly ctx: Context
  private readonly began = performance.now()
  private readonly opening: CallRecord
  private committed: CallRecord | undefined

  constructor(
    gate: Gate,
    caller: Caller,
    private readonly tool: Tool,
    private readonly args: unknown,
    options: CallOptions,
  ) {
    const startedAt = Date.now()
    const id = newId('call', startedAt)
    this.ctx = new Context(gate, caller, options, id)
    this.opening = {
      companyId: caller.company.id,
      id,
      startedAt,
      source: caller.ref.source,
      keyId: caller.key?.id ?? '',
      memberId: caller.member?.id ?? '',
      caller: caller.name,
      client: caller.ref.client ?? null,
      address: caller.address ?? null,
      tool: tool.name,
      status: 'running',
      durationMs: null,
      arguments: excerpt(JSON.stringify(args), tool.secrets),
      result: null,
      tokens: 0,
      points: 0,
      requestId: this.ctx.requestId,
      parentCallId: options.parentCallId ?? null,
    }
  }

  /** `track` gets the work that goes on after a timeout. Malformed arguments throw, and leave no record. */
  async answer(track: (work: Promise<unknown>) => void): Promise<ToolOutcome> {
    const { ctx, tool } = this
    const obstacle = obstacleTo(ctx.caller, tool)
    if (obstacle) return this.finish(this.failure(new AppError('tool_unavailable', obstacle.message)))
    const input = tool.relayedListing ? this.args : parseInput(tool.input, withoutNulls(this.args), ctx.locale)
    const needsApproval = !tool.follows && switchOf(ctx.caller, tool) === 'ask'
    // A crash then leaves a visible, unconfirmed call.
    if (tool.effect !== 'read' || needsApproval) await this.commit(this.opening)

    const work = this.run(input, needsApproval)
    const outcome = await beforeDeadline(work, ctx.options.deadline)
    if (outcome) return this.finish(outcome)

    const message = tool.timeoutMessage ?? (tool.effect === 'read' ? m.timedOut : m.timedOutUnconfirmed)
    const timedOut = this.finish(this.failure(new AppError('timeout', message)))
    const late = Promise.allSettled([timedOut]).then(async () => this.finish(await work))
    track(late.catch((err: unknown) => log.error({ err, callId: ctx.callId }, 'A late outcome was not recorded')))
    return timedOut
  }

  private async run(input: unknown, needsApproval: boolean): Promise<ToolOutcome> {
    const { ctx, tool } = this
    const points = tool.skill?.points ?? 0
    try {
      if (needsApproval) await ctx.gate.awaitApproval(ctx, tool, input)
      if (points > 0 && (await remaining(ctx.company, 'points')) < points) fail('quota_exceeded', m.outOfPoints)
      const { text, data, meta, relayed } = await tool.run(ctx, input)
      if (relayed?.isError === true) return { ok: false, code: 'tool_error', text, relayed }
      // Charged last, so that a failed call costs nothing; the answer is withheld if others spent the points first.
      if (points > 0 && !(await spend(ctx.company, 'points', points))) fail('quota_exceeded', m.outOfPoints)
      return { ok: true, text, data: data as JsonObject, meta, relayed }
    } catch (error) {
      return this.failure(presentable(error, ctx.requestId))
    }
  }

  private failure(error: AppError): ToolFailure {
    return { ok: false, code: error.code, text: error.in(this.ctx.locale) }
  }

  private async finish(outcome: ToolOutcome): Promise<ToolOutcome> {
    const { ctx, tool } = this
    const record: CallRecord = {
      ...this.opening,
      status: statusOf(outcome),
      durationMs: Math.round((performance.now() - this.began) * 100) / 100,
      result: excerpt(outcome.text, tool.secrets),
      tokens: ctx.tokens,
      points: outcome.ok ? (tool.skill?.points ?? 0) : 0,
    }
    // A late outcome is not a second call.
    if (this.committed?.status !== 'timeout') callEnded.publish(record)
    try {
      await this.commit(record)
    } catch (error) {
      const cause = presentable(error, ctx.requestId)
      throw this.committed ? new AppError('unavailable', m.ranUnrecorded) : cause
    }
    return outcome
  }

  private async commit(record: CallRecord): Promise<void> {
    await commitRecord(record, this.ctx.company.timeZone, this.committed)
    this.committed = record
  }
}

function beforeDeadline<T>(work: Promise<T>, deadline: number | undefined): Promise<T | undefined> {
  if (deadline === undefined) return work
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, Math.max(0, deadline - Date.now()), undefined)
    work.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}
