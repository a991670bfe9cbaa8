'use client'

import { CalendarOff, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { FormDialog, TextField } from '@/components/patterns'
import { useAction, useT } from '@/components/shell'
import { Button, Card } from '@/components/ui'
import { rateFields } from '@/lib/shared/messages/rates'
import { ratesConsole as m } from '@/lib/shared/messages/rates-console'

/** Keeps a date on one line. */
const WORD_JOINER = '\u2060'

export function HolidaysCard({ holidays, fixing }: { holidays: string[]; fixing: string }): ReactNode {
  const t = useT()
  const mark = useAction('rates.markHoliday')
  return (
    <Card title={t(m.customs)} description={t(m.customsHint, { date: fixing.replaceAll('-', `-${WORD_JOINER}`) })}>
      <div className="flex max-h-24 flex-wrap gap-1 overflow-y-auto">
        {holidays.map((date) => (
          <Button
            key={date}
            size="sm"
            variant="ghost"
            aria-label={t(m.unmark, { date })}
            onClick={() => mark.mutate({ date, holiday: false })}
          >
            {date}
            <X />
          </Button>
        ))}
      </div>
      <div className="mt-auto flex items-center justify-between gap-2">
        <span className="text-muted-foreground">{holidays.length === 0 && t(m.noHolidays)}</span>
        <FormDialog
          size="sm"
          trigger={
            <Button size="sm" icon={CalendarOff}>
              {t(m.markHoliday)}
            </Button>
          }
          title={t(m.markHoliday)}
          defaultValues={{ date: fixing }}
          onSubmit={(values) => mark.mutateAsync(values)}
        >
          <TextField name="date" type="date" label={t(rateFields.date)} hint={t(m.holidayHint)} required />
        </FormDialog>
      </div>
    </Card>
  )
}
