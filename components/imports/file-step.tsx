'use client'

import { FileUp } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { downloadUrl, uploadOperation, useT } from '@/components/shell'
import { Badge, Notice, Spinner } from '@/components/ui'
import { importTexts as m } from '@/lib/shared/messages/imports-console'
import { fileMessages } from '@/lib/shared/messages/tables'
import { MEGABYTE, tableLimits } from '@/lib/shared/tables'
import { FormatMenu } from './export-menu'
import type { Kind, Upload } from './types'

const megabytes = tableLimits.bytes / MEGABYTE

interface FileStepProps {
  kindName: string
  kind: Kind
  onUploaded: (upload: Upload) => void
}

export function FileStep({ kindName, kind, onUploaded }: FileStepProps): ReactNode {
  const t = useT()
  const [isUploading, setUploading] = useState(false)
  const [error, setError] = useState<string>()

  async function upload(file: File | undefined): Promise<void> {
    if (!file) return
    if (file.size > tableLimits.bytes) return setError(t(fileMessages.tooLarge, { megabytes }))
    setError(undefined)
    setUploading(true)
    try {
      const { id } = await uploadOperation('imports.upload', { kind: kindName, name: file.name }, file)
      onUploaded({ id, name: file.name })
    } catch (failure) {
      setError((failure as Error).message)
      setUploading(false)
    }
  }

  const key = kind.fields.flatMap(({ isKey, label }) => (isKey ? label : [])).join(' + ')
  return (
    <>
      {error && <Notice tone="danger">{error}</Notice>}
      <label className="relative flex flex-col items-center gap-1.5 rounded-lg border border-input border-dashed bg-subtle px-4 py-10 text-center outline-accent hover:bg-muted has-focus-visible:outline-2">
        {isUploading ? <Spinner className="size-6" /> : <FileUp className="size-6 text-muted-foreground" />}
        <span className="font-medium">{t(isUploading ? m.uploading : m.chooseFile)}</span>
        <span className="text-muted-foreground text-xs">{t(m.fileHint, { megabytes, rows: tableLimits.rows })}</span>
        {/* Spread over the whole box, the input takes dropped files by itself. */}
        <input
          type="file"
          disabled={isUploading}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
          onChange={({ target }) => {
            upload(target.files?.[0])
            target.value = ''
          }}
        />
      </label>
      <div className="space-y-2">
        <p className="font-medium">{t(m.columnsHint)}</p>
        <p className="flex flex-wrap gap-1.5">
          {kind.fields.map(({ field, label, isNeeded }) => (
            <Badge key={field} tone={isNeeded ? 'accent' : 'neutral'}>
              {isNeeded ? `${label} *` : label}
            </Badge>
          ))}
        </p>
        <p className="text-muted-foreground">{t(m.keyHint, { key })}</p>
      </div>
      <FormatMenu
        label={t(m.template)}
        href={(format) => downloadUrl('imports.template', { kind: kindName, format })}
      />
    </>
  )
}
