import { cell, isTotalRow } from '@/lib/core/tables'
import { flatTable } from '@/lib/gate/flat-table'
import { defineImportKind, type ImportKind } from '@/lib/gate/import-kind'
import { fail } from '@/lib/shared/errors'
import { orderText, shipmentText } from '@/lib/shared/messages/shipments'
import { cargoColumns, column, numberColumn, readCode, readCodes, shortText, withoutPlaceholders } from './columns'
import { numberKey, partKeys } from './numbers'
import type { OrderRow } from './schema'
import { withParts } from './with-parts'

const readLink = (text: string): string =>
  /^https?:\/\/\S+$/i.test(text) ? cell.text({ max: 2000 })(text) : fail('invalid_input', shipmentText.badLink)

export const orderColumns: ImportKind<OrderRow>['columns'] = {
  jobNo: {
    ...numberColumn(
      'jobNo',
      ['job', 'order no', 'order number', '工作单号', '业务编号', '订单号', '单号'],
      'SE2701001',
    ),
    required: true,
  },
  customerCode: cargoColumns.customerCode,
  businessType: column('businessType', shortText, ['type', '类型', '业务种类']),
  masterBill: cargoColumns.masterBill,
  houseBill: cargoColumns.houseBill,
  // Customers' references are free text, so one that no lookup could name is still kept.
  referenceNo: {
    ...column('referenceNo', readCodes, ['reference', 'ref', 'ref no', 'PO', '客户参考号', '参考编号'], 'PO-88412'),
    standIns: ['客户PO号', 'PO号', 'PO no', 'PO number', '客户订单号', '客户单号', '委托编号', '合同号'],
  },
  pieces: cargoColumns.pieces,
  grossWeight: cargoColumns.grossWeight,
  url: column('url', readLink, ['detail url', '订单详情链接', '详情链接']),
  externalId: column('externalId', readCode, ['order id', '订单ID']),
}

export const orderKeys = (row: Pick<Partial<OrderRow>, 'jobNo' | 'masterBill' | 'houseBill' | 'referenceNo'>) => ({
  jobKey: numberKey(row.jobNo ?? ''),
  masterKey: numberKey(row.masterBill ?? ''),
  houseKey: numberKey(row.houseBill ?? ''),
  referenceKey: numberKey(row.referenceNo ?? ''),
})

export const orderParts = (row: OrderRow): string[] => partKeys(row.masterBill, row.houseBill, row.referenceNo)

const orders = flatTable<OrderRow>({
  model: 'shipmentOrder',
  lookup: ['jobKey'],
  where: { sample: false },
  toRecord: (row) => ({ ...row, ...orderKeys(row), updatedAt: new Date() }),
})

export const ordersImport = defineImportKind<OrderRow>({
  name: 'orders',
  title: orderText.kind,
  permission: 'trade',
  idPrefix: 'ord',
  skipsFooters: true,
  key: ['jobNo'],
  editable: true,
  columns: orderColumns,
  begin: () => ({ adjust: (texts) => (isTotalRow(texts.jobNo) ? null : withoutPlaceholders(texts)) }),
  table: withParts(orders, {
    fields: ['masterBill', 'houseBill', 'referenceNo'],
    add: (db, companyId, rows) =>
      db.orderNumber.createMany({
        data: rows.flatMap((row) => orderParts(row).map((partKey) => ({ companyId, partKey, orderId: row.id }))),
      }),
    drop: (db, orderId) => db.orderNumber.deleteMany({ where: { orderId } }),
  }),
})
