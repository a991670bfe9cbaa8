'use client'

import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { downloadUrl, useT } from '@/components/shell'
import { Button, Menu, MenuItem } from '@/components/ui'
import { importTexts as m } from '@/lib/shared/messages/imports-console'
import { type ExportFormat, exportFormats } from '@/lib/shared/tables'

/** A button that offers one download in each format. */
export function FormatMenu({ label, href }: { label: string; href: (format: ExportFormat) => string }): ReactNode {
  const t = useT()
  return (
    <Menu trigger={<Button icon={Download}>{label}</Button>}>
      {exportFormats.map((format) => (
        <MenuItem key={format} href={href(format)}>
          {t(m[format])}
        </MenuItem>
      ))}
    </Menu>
  )
}

export function ExportMenu({ kind }: { kind: string }): ReactNode {
  const t = useT()
  return <FormatMenu label={t(m.export)} href={(format) => downloadUrl('imports.export', { kind, format })} />
}
