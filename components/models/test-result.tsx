'use client'

import type { ReactNode } from 'react'
import { type OperationOutput, useFormat, useT } from '@/components/shell'
import { Notice } from '@/components/ui'
import { modelPage as m } from '@/lib/shared/messages/models-console'

interface TestResultProps {
  name: string
  result: OperationOutput<'models.test'> | undefined
  error: Error | null
}

export function TestResult({ name, result, error }: TestResultProps): ReactNode {
  const t = useT()
  const format = useFormat()
  const title = t(m.testTitle, { name })
  const failure = (message: string) => (
    <Notice tone="danger" title={title}>
      {message}
    </Notice>
  )
  if (!result) return error && failure(error.message)
  if ('problem' in result) return failure(result.problem)
  const { durationMs, reply, dimensions, notices } = result
  return (
    <Notice tone={notices.length > 0 ? 'warning' : 'success'} title={title}>
      <p>{t(m.answered, { duration: format.duration(durationMs) })}</p>
      <p>{dimensions ? t(m.dimensions, { count: dimensions }) : reply}</p>
      {notices.map((notice) => (
        <p key={notice}>{notice}</p>
      ))}
    </Notice>
  )
}
