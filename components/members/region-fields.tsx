'use client'

import type { ReactNode } from 'react'
import { FieldRow, SelectField } from '@/components/patterns'
import { useT } from '@/components/shell'
import { languageOptions } from '@/components/shell/preferences'
import { settingsTexts as m } from '@/lib/shared/messages/members-console'

/** A company's `locale` and `timeZone`. The browser's list of zones lacks some names, such as UTC. */
export function RegionFields({ timeZone }: { timeZone: string }): ReactNode {
  const t = useT()
  const zones = [...new Set([timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort()
  return (
    <FieldRow>
      <SelectField name="locale" label={t(m.locale)} hint={t(m.localeHint)} options={languageOptions} />
      <SelectField
        name="timeZone"
        label={t(m.timeZone)}
        hint={t(m.timeZoneHint)}
        options={zones.map((value) => ({ value, label: value }))}
      />
    </FieldRow>
  )
}
