'use client'

import { useMutation } from '@tanstack/react-query'
import { FileUp } from 'lucide-react'
import { type ReactNode, useRef, useState } from 'react'
import { toast } from 'sonner'
import { DataTable } from '@/components/patterns'
import { uploadOperation, useRefresh, useT } from '@/components/shell'
import { Badge, Button, Dialog, Notice } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { kindNames, library as m } from '@/lib/shared/messages/workflows-console'

const tones = { created: 'success', updated: 'warning', unchanged: 'neutral' } as const

/** Several files travel as one ZIP, so that the server can check them together. */
async function asOneFile(files: File[]): Promise<File> {
  if (files.length === 1 && files[0]) return files[0]
  const { zipSync } = await import('fflate')
  const entries = await Promise.all(files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())]))
  return new File([zipSync(Object.fromEntries(entries), { level: 0 }) as BlobPart], 'files.zip')
}

export function ImportDefinitions({ onClose }: { onClose: () => void }): ReactNode {
  const t = useT()
  const refresh = useRefresh()
  const picker = useRef<HTMLInputElement>(null)
  const [files, setFiles] = useState<File[]>([])
  const { mutate, data, error, isPending } = useMutation({
    async mutationFn({ chosen, apply }: { chosen: File[]; apply: boolean }) {
      const file = await asOneFile(chosen)
      return uploadOperation('library.import', { fileName: file.name, apply }, file)
    },
    onSuccess(_, { apply }) {
      if (!apply) return
      toast.success(t(m.imported))
      refresh()
      onClose()
    },
  })
  const choose = (chosen: File[]): void => {
    setFiles(chosen)
    if (chosen.length > 0) mutate({ chosen, apply: false })
  }
  const canImport = files.length > 0 && data?.items.some(({ change }) => change !== 'unchanged')
  const footer = (
    <>
      <Button onClick={onClose}>{t(common.cancel)}</Button>
      <Button
        variant="primary"
        disabled={!canImport}
        loading={isPending}
        onClick={() => mutate({ chosen: files, apply: true })}
      >
        {t(m.import)}
      </Button>
    </>
  )
  return (
    <Dialog open onClose={onClose} title={t(m.importTitle)} footer={footer}>
      <p className="text-muted-foreground">{t(m.filesHint)}</p>
      <input
        ref={picker}
        hidden
        type="file"
        multiple
        accept=".md,.mdc,.markdown,.zip"
        onChange={({ target }) => {
          choose([...(target.files ?? [])])
          // Or choosing a file again, once its mistake is mended, would do nothing.
          target.value = ''
        }}
      />
      <div className="flex items-center gap-3">
        <Button icon={FileUp} onClick={() => picker.current?.click()}>
          {t(m.chooseFiles)}
        </Button>
        <span className="min-w-0 truncate">{files.map(({ name }) => name).join(', ')}</span>
      </div>
      {error && <Notice tone="danger">{error.message}</Notice>}
      {data && data.skipped.length > 0 && <Notice>{t(m.skipped, { files: data.skipped.join(', ') })}</Notice>}
      {data && (
        <DataTable
          label={t(m.importTitle)}
          rows={data.items}
          columns={[
            { header: t(common.name), cell: (row) => row.name, grow: true },
            { header: t(m.kind), cell: (row) => t(kindNames[row.kind]) },
            {
              header: t(common.status),
              cell: (row) => <Badge tone={tones[row.change]}>{t(m.changes[row.change])}</Badge>,
            },
          ]}
        />
      )}
    </Dialog>
  )
}
