'use client'

import { type ReactNode, useState } from 'react'
import { DescriptionList } from '@/components/patterns'
import { useSession, useT } from '@/components/shell'
import { Button, CodeBlock, CopyButton, Notice } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { clientNames, clientSteps, connectMessages as m } from '@/lib/shared/messages/connect'
import { type Client, type ClientId, canReach, clientsFor, type Site } from './clients'

interface ClientSetupProps {
  /** With a key, only the clients that take one are offered. */
  secret?: string
  only?: Client['access']
  /** Shown above the steps of a client that signs in. */
  oauthNotice?: ReactNode
}

export function Copyable({ label, value }: { label: string; value: string }): ReactNode {
  const t = useT()
  return (
    <span className="inline-flex items-center gap-1">
      <code className="text-xs">{value}</code>
      <CopyButton text={value} label={`${t(common.copy)}: ${label}`} className="-my-1" />
    </span>
  )
}

export function useSite(): Site {
  const { publicUrl, company } = useSession()
  return { publicUrl, companyCode: company.code }
}

export function SiteClientSetup({ site, secret, only, oauthNotice }: ClientSetupProps & { site: Site }): ReactNode {
  const t = useT()
  const clients = clientsFor(site, secret ?? t(m.keyPlaceholder), t)
  const kinds = only ? [only] : secret ? (['key'] as const) : (['key', 'oauth'] as const)
  const idsOf = (kind: Client['access']) =>
    (Object.keys(clients) as ClientId[]).filter((id) => clients[id].access === kind)
  const [picked, pick] = useState<ClientId>()
  const offered = kinds.flatMap(idsOf)
  const reaches = (one: ClientId) => canReach(clients[one], site.publicUrl)
  const id = offered.find((one) => one === picked) ?? offered.find(reaches) ?? 'generic'
  const { access, config } = clients[id]
  return (
    <div className="space-y-4">
      {kinds.map((kind) => (
        <fieldset key={kind}>
          <legend className={kinds.length > 1 ? 'mb-1.5 text-muted-foreground text-xs' : 'sr-only'}>
            {t(kind === 'key' ? m.withKey : m.withOAuth)}
          </legend>
          <div className="flex flex-wrap gap-1.5">
            {idsOf(kind).map((one) => (
              <Button
                key={one}
                size="sm"
                aria-pressed={one === id}
                onClick={() => pick(one)}
                className="aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:text-accent"
              >
                {t(clientNames[one])}
              </Button>
            ))}
          </div>
        </fieldset>
      ))}
      {access === 'oauth' && oauthNotice}
      {!reaches(id) && <Notice tone="warning">{t(m.unreachable, { url: site.publicUrl })}</Notice>}
      <div data-testid="client-config" className="space-y-2">
        <p>{t(clientSteps[id])}</p>
        {typeof config === 'string' ? (
          <CodeBlock code={config} />
        ) : (
          <div className="rounded-md border bg-subtle p-3">
            <DescriptionList
              items={config.map(([label, value, copy]) => [
                label,
                copy ? <Copyable key={label} label={label} value={value} /> : value,
              ])}
            />
          </div>
        )}
      </div>
    </div>
  )
}

/** Ready configurations for the signed-in member's company. */
export function ClientSetup(props: ClientSetupProps): ReactNode {
  return <SiteClientSetup site={useSite()} {...props} />
}
