'use client'

import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Loaded } from '@/components/patterns'
import { callOperation, useLocale, useSession, useT } from '@/components/shell'
import { Card, Notice } from '@/components/ui'
import { oauthTexts as m } from '@/lib/shared/messages/oauth-console'

const read = (path: string) =>
  fetch(path)
    .then((response) => response.json())
    .catch(() => ({}))

/** The browser's requests take the same way in as a client's would, so it reports what became of them. */
async function checkAddress() {
  const [{ forwarding = 'none' }, { resource }, { issuer }] = await Promise.all([
    read('/oauth/forwarding'),
    read('/.well-known/oauth-protected-resource'),
    read('/.well-known/oauth-authorization-server'),
  ])
  return callOperation('oauth.checkAddress', {
    origin: location.origin,
    forwarding,
    discovered: Boolean(resource && issuer),
  })
}

export function AddressCheck(): ReactNode {
  const t = useT()
  const { publicUrl } = useSession()
  const check = useQuery({ queryKey: ['oauth.checkAddress', useLocale()], queryFn: checkAddress })
  return (
    <Card title={t(m.addressCheck)} description={t(m.addressCheckHint, { url: publicUrl })}>
      <Loaded query={check}>
        {({ problems }) =>
          problems.length === 0 ? (
            <Notice tone="success">{t(m.addressFine)}</Notice>
          ) : (
            problems.map(({ kind, problem, fix }) => (
              <Notice key={kind} tone="warning" title={problem}>
                {fix}
              </Notice>
            ))
          )
        }
      </Loaded>
      {new URL(publicUrl).hostname === 'localhost' && (
        <p className="text-muted-foreground text-xs">{t(m.localClientsFine)}</p>
      )}
    </Card>
  )
}
