import { z } from 'zod'
import { publicUrl } from '@/lib/core/config'
import type { Context } from '@/lib/gate/context'
import { defineTool } from '@/lib/gate/tool'
import { fail } from '@/lib/shared/errors'
import { directionNames, manifestText as m, stageNames } from '@/lib/shared/messages/shipments'
import { because, described } from '@/lib/shared/schema'
import { factsOf } from './facts'
import { findManifests } from './find-manifests'
import { manifestKeys } from './import-manifests'
import { timelineOf } from './manifest-statuses'
import { containerCheckDigit, readNumber } from './numbers'
import { localTime, provenance, provenanceFields } from './provenance'
import { billFields, containerFields, type Direction, directions, type ManifestRow } from './schema'
import { sourcesOf } from './settings'

const text = z.string().nullable()
const statusSchema = z.object({ status: z.string(), time: text, rejection: text })
const containerSchema = z.object({
  container_no: text,
  container_type: text,
  seal: text,
  pieces: z.number().nullable(),
  gross_weight: text,
  volume: text,
  statuses: z.array(statusSchema),
})
const billSchema = z.object({
  master_bill: z.string(),
  house_bill: text,
  direction: text,
  customer_code: text,
  vessel: text,
  voyage: text,
  load_port: text,
  discharge_port: text,
  containers: z.array(containerSchema),
})

function containerWarning(ctx: Context, container: string): string[] {
  const digit = containerCheckDigit(container)
  if (!digit) return [ctx.t(m.oddContainer, { container })]
  return container.endsWith(digit) ? [] : [ctx.t(m.badCheckDigit, { container, digit })]
}

/** Containers of one bill that sail apart, as when one is rolled over, stay apart. */
function groupByBill(rows: ManifestRow[]): [ManifestRow, ...ManifestRow[]][] {
  const bills = new Map<string, [ManifestRow, ...ManifestRow[]]>()
  for (const row of rows) {
    const { masterKey, houseKey } = manifestKeys(row)
    const key = JSON.stringify([masterKey, houseKey, ...billFields.slice(2).map((field) => row[field])])
    if (!bills.get(key)?.unshift(row)) bills.set(key, [row])
  }
  return [...bills.values()]
}

function describeContainer(ctx: Context, row: ManifestRow): { lines: string[]; data: z.infer<typeof containerSchema> } {
  const statuses = timelineOf(row).map(({ stage, words, at, rejection }) => ({
    status: stage ? ctx.t(stageNames[stage]) : (words ?? ''),
    time: at && localTime(ctx, at),
    rejection,
  }))
  const told = statuses.map(({ status, time, rejection }) =>
    [time, status, rejection && ctx.t(m.rejected, { reason: rejection })].filter(Boolean).join(' '),
  )
  const {
    container: container_no,
    containerType: container_type,
    seal,
    pieces,
    grossWeight: gross_weight,
    volume,
  } = row
  return {
    lines: [
      `  ${factsOf(ctx, row, containerFields)}`,
      ...(told.length > 0 ? told : [ctx.t(m.noStatus)]).map((line) => `    ${line}`),
    ],
    data: { container_no, container_type, seal, pieces, gross_weight, volume, statuses },
  }
}

function describeBill(
  ctx: Context,
  rows: [ManifestRow, ...ManifestRow[]],
): { lines: string[]; data: z.infer<typeof billSchema> } {
  const [bill] = rows
  const containers = rows.map((row) => describeContainer(ctx, row))
  const direction = bill.direction && ctx.t(directionNames[bill.direction as Direction])
  return {
    lines: [factsOf(ctx, { ...bill, direction }, billFields), ...containers.flatMap(({ lines }) => lines)],
    data: {
      master_bill: bill.masterBill,
      house_bill: bill.houseBill,
      direction: bill.direction,
      customer_code: bill.customerCode,
      vessel: bill.vessel,
      voyage: bill.voyage,
      load_port: bill.loadPort,
      discharge_port: bill.dischargePort,
      containers: containers.map(({ data }) => data),
    },
  }
}

export const queryManifest = defineTool({
  name: 'query_manifest',
  title: m.toolTitle,
  description: m.toolDescription,
  capability: 'skills',
  onByDefault: true,
  flagship: true,
  skill: { points: 5 },
  effect: 'read',
  input: z
    .object({
      bill_no: described(z.string().trim().max(200).optional(), m.billParameter),
      container_no: described(z.string().trim().max(200).optional(), m.containerParameter),
      direction: described(z.enum(directions).optional(), m.directionParameter),
    })
    .refine((input) => Boolean(input.bill_no || input.container_no), because(m.numberNeeded)),
  output: z.object({ items: z.array(billSchema), truncated: z.number(), ...provenanceFields }),
  async run(ctx, { bill_no, container_no, direction }) {
    const [bill, container] = [bill_no, container_no].map((typed) => (typed ? readNumber(typed) : undefined))
    const sources = await sourcesOf(ctx, 'manifests')
    if (!sources.configured) fail('not_configured', m.notConfigured, { url: `${publicUrl()}/manifests` })

    const { rows, truncated } = await findManifests(ctx, { bill, container, direction }, sources)
    const bills = groupByBill(rows).map((group) => describeBill(ctx, group))
    const warnings = container ? containerWarning(ctx, container.key) : []
    if (rows.length === 0)
      warnings.push(ctx.t(m.notInData, { number: [bill?.text, container?.key].filter(Boolean).join(' / ') }))
    const notes = [
      ...(truncated > 0 ? [ctx.t(m.more, { count: truncated })] : []),
      ...provenance(ctx, rows, sources.sample),
    ]
    return {
      text: [...warnings, ...bills.flatMap(({ lines }) => lines), ...notes].filter((line) => line.trim()).join('\n'),
      data: {
        items: bills.map(({ data }) => data),
        truncated,
        sample: sources.sample,
        notices: [...warnings, ...notes],
      },
    }
  },
})
