'use client'

import { type ReactNode, useState } from 'react'
import { NoMatchState } from '@/components/patterns'
import { useAction, useT } from '@/components/shell'
import { Badge, Button, Input, Segmented, Switch } from '@/components/ui'
import { keyMessages as m } from '@/lib/shared/messages/keys'
import { type Capability, capabilities, capabilityNames, switchStates } from '@/lib/shared/permissions'
import { SetAllDialog } from './set-all-dialog'
import type { Key, KeyCheck, Tool } from './types'

type ToolState = KeyCheck['tools'][number]

const ROWS_AT_A_TIME = 50
const MANY_TOOLS = 4

function ToolRow({ apiKey, tool, state }: { apiKey: Key; tool: Tool; state: ToolState }): ReactNode {
  const t = useT()
  const update = useAction('keys.update')
  const value = (update.isPending && update.variables.switches?.[tool.name]) || state.switch
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 border-t px-3 py-2">
      <div className="wrap-anywhere min-w-0 flex-1 basis-48">
        <p className="flex flex-wrap items-center gap-x-2">
          <code className="font-medium text-xs">{tool.name}</code>
          {tool.effect !== 'read' && <Badge tone="warning">{t(m[tool.effect])}</Badge>}
          {tool.points > 0 && <Badge>{t(m.points, { points: tool.points })}</Badge>}
        </p>
        <p className="text-muted-foreground text-xs" title={tool.description}>
          {tool.title}
          {state.obstacle && state.obstacle.kind !== 'switch' && (
            <span className="text-warning"> · {state.obstacle.message}</span>
          )}
        </p>
      </div>
      <Segmented
        label={tool.name}
        value={value}
        disabled={apiKey.state === 'revoked'}
        options={switchStates.map((one) => ({
          value: one,
          label: t(m[one]),
          tone: one === 'on' ? 'success' : one === 'ask' ? 'warning' : undefined,
        }))}
        onChange={(next) => update.mutate({ id: apiKey.id, switches: { [tool.name]: next } })}
      />
    </li>
  )
}

function ToolRows({
  apiKey,
  tools,
  states,
}: {
  apiKey: Key
  tools: Tool[]
  states: Map<string, ToolState>
}): ReactNode {
  const t = useT()
  const [shown, setShown] = useState(ROWS_AT_A_TIME)
  return (
    <ul>
      {tools.slice(0, shown).map((tool) => {
        const state = states.get(tool.name)
        return state && <ToolRow key={tool.name} apiKey={apiKey} tool={tool} state={state} />
      })}
      {tools.length > shown && (
        <li className="border-t p-1 text-center">
          <Button variant="ghost" size="sm" onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
            {t(m.showMore, { count: Math.min(ROWS_AT_A_TIME, tools.length - shown) })}
          </Button>
        </li>
      )}
    </ul>
  )
}

export function ToolSwitches({ apiKey, tools, check }: { apiKey: Key; tools: Tool[]; check: KeyCheck }): ReactNode {
  const t = useT()
  const [search, setSearch] = useState('')
  const update = useAction('keys.update')
  const held = (update.isPending && update.variables.capabilities) || apiKey.capabilities
  const setHeld = (capability: Capability, on: boolean) =>
    update.mutate({
      id: apiKey.id,
      capabilities: capabilities.filter((one) => (one === capability ? on : held.includes(one))),
    })
  const states = new Map(check.tools.map((state) => [state.name, state]))
  const wanted = search.trim().toLowerCase()
  const found = tools.filter((tool) => `${tool.name} ${tool.title}`.toLowerCase().includes(wanted))
  return (
    <>
      <div>
        <p className="font-medium">{t(m.usable, { count: check.usableTools })}</p>
        <p className="text-muted-foreground">
          {check.usableTools > 0 && t(m.listCost, { tokens: check.listTokens })} {t(m.askHint)}
        </p>
      </div>
      <Input
        type="search"
        aria-label={t(m.findTool)}
        placeholder={t(m.findTool)}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      {found.length === 0 && <NoMatchState onClear={() => setSearch('')} />}
      {capabilities.map((capability) => {
        const own = found.filter((tool) => tool.capability === capability)
        const name = t(capabilityNames[capability])
        if (wanted && own.length === 0) return null
        return (
          <section key={capability} className="overflow-hidden rounded-lg border">
            <div className="flex items-center gap-3 bg-subtle px-3 py-2">
              <h3 className="flex-1 font-semibold">{name}</h3>
              {held.includes(capability) && own.length >= MANY_TOOLS && apiKey.state !== 'revoked' && (
                <SetAllDialog keyId={apiKey.id} tools={own} />
              )}
              <Switch
                label={name}
                checked={held.includes(capability)}
                disabled={apiKey.state === 'revoked'}
                onChange={(on) => setHeld(capability, on)}
              />
            </div>
            {held.includes(capability) ? (
              <ToolRows apiKey={apiKey} tools={own} states={states} />
            ) : (
              own.length > 0 && (
                <p className="border-t px-3 py-2 text-muted-foreground text-xs">
                  {t(m.capabilityOff, { count: own.length })}
                </p>
              )
            )}
          </section>
        )
      })}
    </>
  )
}
