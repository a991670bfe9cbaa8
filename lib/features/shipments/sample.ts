import type { Db } from '@/lib/core/db'
import { keepFile, storeFile } from '@/lib/core/files'
import { raiseRevision } from '@/lib/core/revisions'
import type { Context } from '@/lib/gate/context'
import type { SampleData } from '@/lib/gate/feature'
import { msg } from '@/lib/shared/i18n'
import { newId } from '@/lib/shared/ids'
import { shipmentText } from '@/lib/shared/messages/shipments'
import { manifestKeys } from './import-manifests'
import { orderKeys } from './import-orders'
import { dropDocuments } from './manage-documents'
import { MAX_DOCUMENT_BYTES } from './schema'
import { sampleDocumentTypes } from './settings'

const where = { sample: true } as const
const seaExport = msg('Sea export', '海运出口')
const piecesDiffer = msg('The piece count differs from the pre-declaration', '件数与预配舱单不符')

const shipments = [
  {
    n: '001',
    customerCode: 'SAMPLE-A',
    pieces: 480,
    grossWeight: '8640',
    container: 'CSQU3054383',
    dischargePort: 'NLRTM',
  },
  {
    n: '002',
    customerCode: 'SAMPLE-B',
    pieces: 96,
    grossWeight: '12500.5',
    container: 'SMPU0000023',
    dischargePort: 'USLAX',
  },
].map(({ n, container, dischargePort, ...cargo }) => ({
  cargo: { ...where, ...cargo, masterBill: `SAMPLE-MBL-${n}`, houseBill: `SAMPLE-HBL-${n}` },
  order: { jobNo: `SAMPLE-${n}`, referenceNo: `SAMPLE-PO-${n}` },
  voyage: {
    container,
    dischargePort,
    direction: 'export',
    loadPort: 'CNSHA',
    vessel: 'SAMPLE STAR',
    voyage: `${n}W`,
    containerType: '40HC',
    seal: `SEAL${n}`,
  },
}))

async function clear(ctx: Context, db: Db): Promise<void> {
  for (const topic of ['manifests', 'orders']) await raiseRevision(db, ctx.company.id, topic)
  await dropDocuments(db, { order: where })
  await db.shipmentOrder.deleteMany({ where })
  await db.manifest.deleteMany({ where })
}

async function add(ctx: Context): Promise<void> {
  const own = { companyId: ctx.company.id, updatedAt: new Date() }
  const ago = (hours: number): string => new Date(Date.now() - hours * 3_600_000).toISOString()
  const statuses = [
    { declaredAt: ago(96), arrivedAt: ago(72), releasedAt: ago(50), loadedAt: ago(26), talliedAt: ago(20) },
    { declaredAt: ago(30), arrivedAt: ago(6), arrivedRejection: ctx.t(piecesDiffer) },
  ]
  const [type = ''] = sampleDocumentTypes(ctx)
  const prepared = await Promise.all(
    shipments.map(async (shipment) => {
      const text = `${ctx.t(shipmentText.sample)}\n${type} ${shipment.cargo.houseBill}\n`
      return { ...shipment, file: await storeFile(own.companyId, [Buffer.from(text)], MAX_DOCUMENT_BYTES) }
    }),
  )
  await ctx.transaction(async (db) => {
    await clear(ctx, db)
    for (const [at, { cargo, order, voyage, file }] of prepared.entries()) {
      const manifest = { ...own, ...cargo, ...voyage, ...statuses[at] }
      await db.manifest.create({ data: { id: newId('mft'), ...manifest, ...manifestKeys(manifest) } })
      const job = { ...own, ...cargo, ...order, id: newId('ord'), businessType: ctx.t(seaExport) }
      await db.shipmentOrder.create({ data: { ...job, ...orderKeys(job) } })
      const { id: fileId, size, sha256 } = file
      const document = { id: newId('doc'), companyId: own.companyId, orderId: job.id, name: `${cargo.houseBill}.txt` }
      await db.orderDocument.create({ data: { ...document, type, size, sha256, fileId } })
      await keepFile(db, fileId)
    }
  })
}

export const sampleShipments: SampleData = {
  add,
  remove: (ctx) => ctx.transaction((db) => clear(ctx, db)),
  isPresent: async (ctx) =>
    Boolean((await ctx.db.shipmentOrder.findFirst({ where })) ?? (await ctx.db.manifest.findFirst({ where }))),
}
