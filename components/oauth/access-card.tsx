'use client'

import Link from 'next/link'
import type { ReactNode } from 'react'
import { Field, Loaded } from '@/components/patterns'
import { type OperationOutput, useAction, useOperation, useT } from '@/components/shell'
import { Card, CodeBlock, Notice, Select, Switch } from '@/components/ui'
import { keyPresets } from '@/lib/shared/key-presets'
import { common } from '@/lib/shared/messages/common'
import { oauthTexts as m } from '@/lib/shared/messages/oauth-console'

function Controls({ access }: { access: OperationOutput<'oauth.get'> }): ReactNode {
  const t = useT()
  const keys = useOperation('keys.list', {})
  const configure = useAction('oauth.configure', { success: common.saved })
  const createKey = useAction('keys.create', { onSuccess: ({ id }) => configure.mutate({ enabled: true, keyId: id }) })
  const busy = configure.isPending || createKey.isPending
  const options = (keys.data?.items ?? [])
    .filter(
      ({ id, state, memberId, mcpAccess }) => id === access.keyId || (state === 'active' && mcpAccess && !memberId),
    )
    .map(({ id, name, hint }) => ({ value: id, label: `${name} · sk-…${hint}` }))

  function switchTo(enabled: boolean): void {
    if (access.keyId) configure.mutate({ enabled })
    else createKey.mutate({ name: t(m.newKeyName), capabilities: [...keyPresets.custom.capabilities] })
  }

  return (
    <>
      <div className="flex items-start justify-between gap-4">
        <div>
          <h2 className="font-semibold">{t(m.allow)}</h2>
          <p className="text-muted-foreground">{t(m.allowHint)}</p>
        </div>
        <Switch label={t(m.allow)} checked={access.enabled} disabled={busy} onChange={switchTo} />
      </div>
      <Field label={t(m.key)} hint={t(m.keyHint)}>
        {(control) => (
          <Select
            {...control}
            options={options}
            placeholder={access.keyId ? undefined : t(m.newKey)}
            value={access.keyId ?? ''}
            disabled={busy}
            onChange={(event) => configure.mutate({ enabled: access.enabled, keyId: event.target.value })}
          />
        )}
      </Field>
      {access.enabled && access.paused && (
        <Notice tone="danger" title={t(m.allPaused)}>
          {access.paused}
        </Notice>
      )}
      {!access.paused && (
        <>
          <p>
            {t(m.tools, { count: access.tools.length })} ·{' '}
            <Link className="link" href={`/keys?id=${access.keyId}`}>
              {t(m.editKey)}
            </Link>
          </p>
          <CodeBlock title={t(m.address)} code={access.mcpUrl} />
        </>
      )}
    </>
  )
}

export function AccessCard(): ReactNode {
  const access = useOperation('oauth.get', {})
  return (
    <Card>
      <Loaded query={access}>{(data) => <Controls access={data} />}</Loaded>
    </Card>
  )
}
