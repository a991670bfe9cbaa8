'use client'

import { Check, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { FormDialog, TextareaField } from '@/components/patterns'
import { useAction, useT } from '@/components/shell'
import { Button } from '@/components/ui'
import { limits } from '@/lib/features/workflows/schema'
import { execution as m } from '@/lib/shared/messages/workflows-console'

export function ApprovalActions(attempt: { executionId: string; step: string; attempt: number }): ReactNode {
  const t = useT()
  const decide = useAction('workflows.decide')
  return (
    <div className="flex gap-2">
      <FormDialog
        trigger={<Button icon={Undo2}>{t(m.sendBack)}</Button>}
        title={t(m.sendBack)}
        submitLabel={t(m.sendBack)}
        defaultValues={{ comment: '' }}
        onSubmit={({ comment }) => decide.mutateAsync({ ...attempt, decision: 'send_back', comment })}
      >
        <TextareaField name="comment" label={t(m.whatToChange)} maxLength={limits.commentChars} required />
      </FormDialog>
      <Button
        variant="primary"
        icon={Check}
        loading={decide.isPending}
        onClick={() => decide.mutate({ ...attempt, decision: 'approve' })}
      >
        {t(m.approve)}
      </Button>
    </div>
  )
}
