'use client'

import { KeyRound } from 'lucide-react'
import { parseAsString, useQueryStates } from 'nuqs'
import type { ReactNode } from 'react'
import { keyOption } from '@/components/calls/use-choices'
import { EmptyState, Field, FieldRow, Loaded, Page } from '@/components/patterns'
import { type OperationOutput, useAction, useOperation, useT } from '@/components/shell'
import { Card, LinkButton, Notice, Select } from '@/components/ui'
import { callMessages } from '@/lib/shared/messages/calls'
import { keyMessages } from '@/lib/shared/messages/keys'
import { playgroundMessages as m } from '@/lib/shared/messages/playground'
import { ArgumentForm } from './argument-form'
import { Outcome } from './outcome'

interface BenchProps {
  keys: OperationOutput<'keys.list'>['items']
  tools: OperationOutput<'tools.list'>
}

const effectWarnings = { read: undefined, write: m.writes, external: m.sends }

function Bench({ keys, tools }: BenchProps): ReactNode {
  const t = useT()
  const [chosen, choose] = useQueryStates({ keyId: parseAsString, tool: parseAsString })
  // A key named in the address stays chosen after it is revoked: a call must never run as another key unasked.
  const offered = keys.filter(({ id, state }) => state === 'active' || id === chosen.keyId)
  const key = offered.find(({ id }) => id === chosen.keyId) ?? offered[0]
  const tool = tools.find(({ name }) => name === chosen.tool) ?? tools[0]
  const check = useOperation('keys.check', { id: key?.id ?? '' }, { enabled: key !== undefined })
  const run = useAction('tools.try')
  if (!key || !tool) {
    const action = <LinkButton href="/keys">{t(keyMessages.title)}</LinkButton>
    return <EmptyState icon={KeyRound} title={t(m.noKey)} description={t(m.noKeyHint)} action={action} />
  }
  const states = new Map(check.data?.tools.map((state) => [state.name, state]))
  const state = states.get(tool.name)
  const warning = effectWarnings[tool.effect]
  const pick = (choice: Partial<typeof chosen>) => {
    run.reset()
    choose({ keyId: key.id, ...choice })
  }
  const toolOptions = tools.map(({ name }) => ({
    value: name,
    label: states.get(name)?.obstacle ? t(m.unusable, { name }) : name,
  }))
  const keyOptions = offered.map(keyOption)
  return (
    <div className="grid items-start gap-4 xl:grid-cols-2">
      <Card className="space-y-4">
        <FieldRow>
          <Field label={t(callMessages.key)}>
            {(control) => (
              <Select
                {...control}
                options={keyOptions}
                value={key.id}
                onChange={(event) => pick({ keyId: event.target.value })}
              />
            )}
          </Field>
          <Field label={t(callMessages.tool)}>
            {(control) => (
              <Select
                {...control}
                options={toolOptions}
                value={tool.name}
                onChange={(event) => pick({ tool: event.target.value })}
              />
            )}
          </Field>
        </FieldRow>
        <p className="wrap-anywhere whitespace-pre-line text-muted-foreground">{tool.description}</p>
        {state?.obstacle ? (
          <Notice
            tone="warning"
            action={
              <LinkButton size="sm" href={`/keys?id=${key.id}`}>
                {t(m.openKey)}
              </LinkButton>
            }
          >
            {state.obstacle.message}
          </Notice>
        ) : (
          warning && <Notice tone="warning">{t(warning)}</Notice>
        )}
        {state?.switch === 'ask' && !state.obstacle && <Notice tone="accent">{t(m.asks)}</Notice>}
        <ArgumentForm
          key={tool.name}
          schema={tool.inputSchema}
          onRun={(values) => run.mutateAsync({ keyId: key.id, tool: tool.name, arguments: values })}
        />
      </Card>
      <Outcome call={run.variables} outcome={run.data} />
    </div>
  )
}

export function PlaygroundPage(): ReactNode {
  const t = useT()
  const keys = useOperation('keys.list', {})
  const tools = useOperation('tools.list', {})
  return (
    <Page title={t(m.title)} description={t(m.intro)}>
      <Loaded query={keys}>
        {({ items }) => <Loaded query={tools}>{(list) => <Bench keys={items} tools={list} />}</Loaded>}
      </Loaded>
    </Page>
  )
}
