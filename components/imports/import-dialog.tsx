'use client'

import { Upload as UploadIcon } from 'lucide-react'
import { type ReactElement, type ReactNode, useState } from 'react'
import { toast } from 'sonner'
import { Loaded } from '@/components/patterns'
import { useDisclosure } from '@/components/patterns/use-disclosure'
import { useSettled } from '@/components/patterns/use-settled'
import { callOperation, useOperation, useRefresh, useT } from '@/components/shell'
import { Button, Checkbox, Dialog, Notice } from '@/components/ui'
import type { ImportChoices, ImportResult } from '@/lib/features/imports/schema'
import { common } from '@/lib/shared/messages/common'
import { importTexts as m } from '@/lib/shared/messages/imports-console'
import { FileStep } from './file-step'
import { ImportProgress } from './import-progress'
import { Counts, PreviewStep, ReportMenu } from './preview-step'
import type { Upload } from './types'

interface ImportDialogProps {
  kind: string
  /** An Import button unless given. */
  trigger?: ReactElement<{ onClick?: () => void }>
  /** The page's reads run again by themselves. */
  onDone?: (result: ImportResult) => void
}

export function ImportDialog({ trigger, ...props }: ImportDialogProps): ReactNode {
  const t = useT()
  const { button, isOpen, close } = useDisclosure({
    trigger: trigger ?? <Button icon={UploadIcon}>{t(m.import)}</Button>,
  })
  return (
    <>
      {button}
      {isOpen && <ImportSteps {...props} onClose={close} />}
    </>
  )
}

type Stage = { name: 'choosing'; error?: string } | { name: 'running' } | { name: 'done'; result: ImportResult }

function ImportSteps({ kind: kindName, onDone, onClose }: ImportDialogProps & { onClose: () => void }): ReactNode {
  const t = useT()
  const refresh = useRefresh()
  const [upload, setUpload] = useState<Upload>()
  const [choices, setChoices] = useState<ImportChoices>({})
  const [skipRefused, setSkipRefused] = useState(false)
  const [stage, setStage] = useState<Stage>({ name: 'choosing' })
  const input = { ...choices, id: upload?.id ?? '' }
  const isPreviewing = upload !== undefined && stage.name === 'choosing'
  const kind = useOperation('imports.kind', { kind: kindName })
  // Each preview reads the whole file again, so it waits for a pause in the typing.
  const previewed = useSettled(choices)
  const preview = useOperation(
    'imports.preview',
    { ...previewed, id: input.id },
    {
      enabled: isPreviewing,
      keepPrevious: true,
      staleTime: Infinity,
    },
  )

  function startOver(): void {
    setUpload(undefined)
    setChoices({ options: choices.options })
    setSkipRefused(false)
    setStage({ name: 'choosing' })
  }

  async function apply(): Promise<void> {
    setStage({ name: 'running' })
    try {
      const result = await callOperation('imports.apply', { ...input, skipRefused })
      setStage({ name: 'done', result })
      onDone?.(result)
    } catch (error) {
      const { message } = error as Error
      setStage({ name: 'choosing', error: message })
      // The dialog may have been closed meanwhile.
      toast.error(message.split('\n')[0])
    }
    await refresh()
  }

  const found = previewed !== choices || preview.isPlaceholderData || preview.error ? undefined : preview.data
  const count = found ? found.created + found.updated : 0
  const isReady = found && !found.problem && count > 0 && (skipRefused || !found.refused)
  const footer = isPreviewing ? (
    <>
      {found && found.refused > 0 && count > 0 && (
        <Checkbox
          className="mr-auto self-center"
          label={t(m.skipRefused, { count: found.refused })}
          checked={skipRefused}
          onChange={(event) => setSkipRefused(event.target.checked)}
        />
      )}
      <Button onClick={startOver}>{t(m.otherFile)}</Button>
      <Button variant="primary" disabled={!isReady} loading={preview.isFetching} onClick={apply}>
        {count ? t(m.apply, { count }) : t(m.import)}
      </Button>
    </>
  ) : (
    stage.name === 'done' && (
      <>
        {stage.result.skipped && <ReportMenu input={input} />}
        <Button variant="primary" onClick={onClose}>
          {t(common.done)}
        </Button>
      </>
    )
  )

  return (
    <Dialog
      open
      persistent={upload !== undefined}
      onClose={onClose}
      size={isPreviewing ? 'xl' : 'lg'}
      title={kind.data ? t(m.title, { kind: kind.data.title }) : t(m.import)}
      description={upload?.name}
      footer={footer}
    >
      {stage.name === 'running' && <ImportProgress id={input.id} />}
      {stage.name === 'done' && (
        <>
          <Notice tone="success">{t(m.finished)}</Notice>
          <Counts {...stage.result} />
        </>
      )}
      {stage.name === 'choosing' && stage.error && <Notice tone="danger">{stage.error}</Notice>}
      {stage.name === 'choosing' && (
        <Loaded query={kind}>
          {(data) =>
            upload ? (
              <PreviewStep
                id={upload.id}
                kind={data}
                query={preview}
                choices={choices}
                onChange={(change) => setChoices({ ...choices, ...change })}
              />
            ) : (
              <FileStep kindName={kindName} kind={data} onUploaded={setUpload} />
            )
          }
        </Loaded>
      )}
    </Dialog>
  )
}
