import type { Company, KeyClient, Loose } from './gatehouse'

interface Client {
  call(name: string, args?: object): Promise<Loose>
}

export const workflowKey = (company: Company, settings: object = {}): Promise<KeyClient> =>
  company.createKey({ enable: ['workflow_start', 'workflow_next_step', 'workflow_control'], ...settings })

/** A tool's data. Throws the text of a tool error. */
export async function ok(client: Client, name: string, args: object = {}): Promise<Loose> {
  const result = await client.call(name, args)
  if (result.isError) throw new Error(result.text)
  return result.data
}

export const start = (client: Client, workflow_name: string, more: object = {}): Promise<Loose> =>
  ok(client, 'workflow_start', { workflow_name, ...more })

/** Completes the step of a reply, or of one of its `ready_steps`. */
export const finish = (client: Client, step: Loose, output: unknown = `Result of ${step.step_name}`): Promise<Loose> =>
  ok(client, 'workflow_next_step', { token: step.continuation_token, output })

export async function read(client: Client, path: string): Promise<Loose> {
  const result = await client.call('workflow_read', { uri: `midex://workflow/${path}` })
  if (result.isError) throw new Error(result.text)
  return JSON.parse(result.text)
}

/** Each phase is its name and any more fields, as in `design, approval: true`. */
export const workflowSource = (name: string, ...phases: string[]): string =>
  `---\nname: ${name}\ndescription: For a test\nphases:\n${phases.map((phase) => `  - {agent: reviewer, phase: ${phase}}\n`).join('')}---\n`

export const addWorkflow = (company: Company, name: string, ...phases: string[]): Promise<Loose> =>
  company.admin.do('library.save', { kind: 'workflow', source: workflowSource(name, ...phases) })
