'use client'

import type { ReactNode } from 'react'
import { Field, FieldRow } from '@/components/patterns'
import { useT } from '@/components/shell'
import { Input, type Option, Select } from '@/components/ui'
import { importTexts as m } from '@/lib/shared/messages/imports-console'
import type { ChoicesProps, Preview } from './types'

const encodings: Option[] = Object.entries({
  'utf-8': 'UTF-8',
  gb18030: 'GBK / GB18030',
  big5: 'Big5',
  'utf-16le': 'UTF-16 LE',
  'utf-16be': 'UTF-16 BE',
  shift_jis: 'Shift JIS',
  'euc-kr': 'EUC-KR',
  'windows-1250': 'Windows-1250',
  'windows-1251': 'Windows-1251',
  'windows-1252': 'Windows-1252',
}).map(([value, label]) => ({ value, label }))

const OFFERED_HEADER_ROWS = 50

export function ReadingChoices({ preview, choices, onChange }: ChoicesProps & { preview: Preview }): ReactNode {
  const t = useT()

  function choice(
    name: 'encoding' | 'headerRow' | 'dateOrder' | 'decimalMark',
    options: Option[],
    found?: string | number,
  ): ReactNode {
    const parse = name === 'headerRow' ? Number : String
    const isFound = found !== undefined && choices[name] === undefined
    return (
      <Field label={t(m[name])}>
        {(control) => (
          <Select
            {...control}
            placeholder={isFound ? t(m.detected, { value: found }) : t(m.automatic)}
            options={options}
            value={choices[name] ?? ''}
            onChange={({ target }) => onChange({ [name]: target.value ? parse(target.value) : undefined })}
          />
        )}
      </Field>
    )
  }

  const headerRows = Array.from({ length: OFFERED_HEADER_ROWS + 1 }, (_, row) => ({
    value: String(row),
    label: row ? String(row) : t(m.noHeaderRow),
  }))
  return (
    <FieldRow>
      {preview.encoding && choice('encoding', encodings, preview.encoding.toUpperCase())}
      {preview.headerRow !== undefined && choice('headerRow', headerRows, preview.headerRow)}
      {choice('dateOrder', [
        { value: 'day-first', label: t(m.dayFirst) },
        { value: 'month-first', label: t(m.monthFirst) },
      ])}
      {choice('decimalMark', [
        { value: 'point', label: t(m.point) },
        { value: 'comma', label: t(m.comma) },
      ])}
    </FieldRow>
  )
}

/** Values for the whole file, such as a tariff's edition. */
export function OptionFields({ kind, choices, onChange }: ChoicesProps): ReactNode {
  const t = useT()
  const fields = kind.fields.filter(({ isOption }) => isOption)
  if (!fields.length) return null
  return (
    <FieldRow>
      {fields.map(({ field, label, defaultText, choices: options }) => (
        <Field key={field} label={label} hint={t(m.optionHint)}>
          {(control) => {
            const props = {
              ...control,
              className: 'max-w-72',
              value: choices.options?.[field] ?? '',
              onChange: ({ target }: { target: { value: string } }) =>
                onChange({ options: { ...choices.options, [field]: target.value } }),
            }
            return options.length > 0 ? (
              <Select {...props} placeholder={t(m.automatic)} options={options} />
            ) : (
              <Input {...props} placeholder={defaultText} />
            )
          }}
        </Field>
      ))}
    </FieldRow>
  )
}
