import { stripVTControlCharacters } from 'node:util'
import type { Command } from 'commander'
import { localCompanyId } from '@/lib/features/companies'
import type { OperationResult } from '@/lib/registry'
import { openGate } from '@/lib/transports/open-gate'
import { operate, print, wholeNumber, withJson } from './run'

interface ApproveOptions {
  readonly company?: string
  readonly step?: string
  readonly attempt?: number
  readonly comment?: string
  readonly sendBack?: string
  readonly json?: boolean
}

type Pending = OperationResult<'workflows.approvals'>['items'][number]

/** A model wrote this text, and it must not be able to redraw the terminal of the person who judges it. */
const printable = (text: string): string => stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, '')

const commandFor = ({ executionId, step, attempt }: Pending, company?: string): string =>
  `gatehouse approve ${executionId} --step ${step} --attempt ${attempt}${company ? ` --company ${company}` : ''}`

const describe = (one: Pending, company?: string): string =>
  printable(
    [
      `${one.workflow}, step ${one.step}, started by ${one.startedBy}: ${one.title}`,
      ...(one.atLoopLimit ? ['The review still asks for changes, and the loop has reached its limit.'] : []),
      one.preview.replace(/^/gm, '  | '),
      commandFor(one, company),
    ].join('\n'),
  )

const asJson = ({ executionId, handle, workflow, title, step, attempt, preview }: Pending): object => ({
  id: executionId,
  execution_id: handle,
  workflow_name: workflow,
  task: title,
  step_name: step,
  attempt,
  output: preview,
})

async function approve(execution: string | undefined, options: ApproveOptions): Promise<void> {
  const { company, step, attempt, comment, sendBack } = options
  const gate = await openGate()
  const ctx = await gate.contextFor(await localCompanyId(gate, company), { locale: 'en' })
  const { items } = await operate(ctx, 'workflows.approvals', { execution, inFull: true })
  if (!execution) {
    if (sendBack !== undefined || comment !== undefined) throw new Error('Name the execution to decide on.')
    const text = items.map((one) => describe(one, company)).join('\n\n')
    return print(options, items.map(asJson), text || 'Nothing is waiting for approval.')
  }

  const matching = items.filter((one) => (step ?? one.step) === one.step && (attempt ?? one.attempt) === one.attempt)
  const [chosen, another] = matching
  if (!chosen) throw new Error(`Nothing like that is waiting in ${execution}. "gatehouse approve" lists what is.`)
  if (another)
    throw new Error(`Several steps are waiting:\n${matching.map((one) => commandFor(one, company)).join('\n')}`)

  const decision = sendBack === undefined ? 'approve' : 'send_back'
  const { state } = await operate(ctx, 'workflows.decide', { ...chosen, decision, comment: sendBack ?? comment })
  print(
    options,
    { execution_id: chosen.handle, step_name: chosen.step, decision, workflow_state: state },
    `${decision === 'approve' ? 'Approved' : 'Sent back'} step ${chosen.step}. The execution is ${state}.`,
  )
}

export function addApproveCommand(program: Command): void {
  withJson(program.command('approve [execution_id]'))
    .description('list the workflow steps that wait for approval, or approve one')
    .option('--company <code>', 'the company, where there are several')
    .option('--step <name>', 'the step, where several are waiting')
    .option('--attempt <n>', 'decide only if this is still the attempt that waits', wholeNumber)
    .option('--comment <text>', 'a note to keep with the approval')
    .option('--send-back <comment>', 'send the output back instead, saying what should change')
    .action(approve)
}
