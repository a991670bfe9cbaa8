import { cell, formatDateTime, isTotalRow } from '@/lib/core/tables'
import { flatTable } from '@/lib/gate/flat-table'
import { defineImportKind, type ImportKind, type RowTexts } from '@/lib/gate/import-kind'
import { directionNames, manifestText } from '@/lib/shared/messages/shipments'
import { cargoColumns, column, numberColumn, readCode, shortText, withoutPlaceholders } from './columns'
import { mergeManifests, spreadStatus } from './manifest-statuses'
import { numberKey, partKeys } from './numbers'
import type { ManifestRow } from './schema'
import { withParts } from './with-parts'

const timeColumn: typeof numberColumn = (field, aliases, example) => ({
  ...column(field, cell.dateTime(), aliases, example),
  format: formatDateTime,
})
const reason = cell.text()

export const manifestColumns: ImportKind<ManifestRow>['columns'] = {
  masterBill: { ...cargoColumns.masterBill, required: true },
  houseBill: cargoColumns.houseBill,
  container: numberColumn('container', ['container no', 'container number', '集装箱号', '柜号'], 'CSQU3054383'),
  direction: {
    ...column<string>(
      'direction',
      cell.choice({ export: ['出口', 'E', 'EXP', 'outbound'], import: ['进口', 'I', 'IMP', 'inbound'] }),
      ['进出口标志', '进出口类型', '方向', 'I/E'],
      'export',
    ),
    choices: directionNames,
  },
  customerCode: cargoColumns.customerCode,
  vessel: {
    ...column('vessel', shortText, ['vessel name', 'ship', '英文船名', '运输工具名称']),
    standIns: ['船名航次', 'vessel voyage', 'vsl voy'],
  },
  voyage: column('voyage', shortText, ['voyage no', '航次号']),
  loadPort: column('loadPort', shortText, ['POL', 'loading port', '起运港', '装港'], 'CNSHA'),
  dischargePort: column('dischargePort', shortText, ['POD', '卸港', '目的港'], 'NLRTM'),
  pieces: cargoColumns.pieces,
  grossWeight: cargoColumns.grossWeight,
  volume: column('volume', cell.decimal({ min: 0, units: ['m3', 'cbm', '立方米', '立方'] }), ['CBM', '体积', '尺码']),
  containerType: column('containerType', shortText, ['柜型', '箱型尺寸'], '40HC'),
  seal: column('seal', readCode, ['seal no', 'seal number', '铅封号', '封条号', '封志号']),
  status: column('status', shortText, ['舱单状态', '最新状态']),
  statusAt: timeColumn('statusAt', ['回执时间', 'time', '时间']),
  rejection: column('rejection', reason, ['reason', '拒绝原因', '原因']),
  declaredAt: timeColumn('declaredAt', ['预配', 'pre-declared'], '2027-01-04 09:30'),
  declaredRejection: column('declaredRejection', reason),
  arrivedAt: timeColumn('arrivedAt', ['运抵', 'arrived']),
  arrivedRejection: column('arrivedRejection', reason),
  releasedAt: timeColumn('releasedAt', ['放行', 'released']),
  releasedRejection: column('releasedRejection', reason),
  loadedAt: timeColumn('loadedAt', ['装载', 'loaded']),
  loadedRejection: column('loadedRejection', reason),
  talliedAt: timeColumn('talliedAt', ['理货', 'tallied']),
  talliedRejection: column('talliedRejection', reason),
}

export const adjustManifest = (texts: RowTexts<ManifestRow>): RowTexts<ManifestRow> =>
  spreadStatus(withoutPlaceholders(texts))

export const manifestKeys = (row: Pick<Partial<ManifestRow>, 'masterBill' | 'houseBill' | 'container'>) => ({
  masterKey: numberKey(row.masterBill ?? ''),
  houseKey: numberKey(row.houseBill ?? ''),
  containerKey: numberKey(row.container ?? ''),
})

export const manifestParts = (row: ManifestRow): Record<'bill' | 'container', string[]> => ({
  bill: partKeys(row.masterBill, row.houseBill),
  container: partKeys(row.container),
})

const manifests = flatTable<ManifestRow>({
  model: 'manifest',
  lookup: ['masterKey'],
  where: { sample: false },
  toRecord: (row) => ({ ...row, ...manifestKeys(row), updatedAt: new Date() }),
})

export const manifestsImport = defineImportKind<ManifestRow>({
  name: 'manifests',
  title: manifestText.kind,
  permission: 'trade',
  idPrefix: 'mft',
  skipsFooters: true,
  key: ['masterBill', 'houseBill', 'container'],
  editable: true,
  columns: manifestColumns,
  begin: () => ({ adjust: (texts) => (isTotalRow(texts.masterBill) ? null : adjustManifest(texts)) }),
  merge: mergeManifests,
  table: withParts(manifests, {
    fields: ['masterBill', 'houseBill', 'container'],
    add: (db, companyId, rows) =>
      db.manifestNumber.createMany({
        data: rows.flatMap((row) =>
          Object.entries(manifestParts(row)).flatMap(([kind, keys]) =>
            keys.map((partKey) => ({ companyId, kind, partKey, manifestId: row.id })),
          ),
        ),
      }),
    drop: (db, manifestId) => db.manifestNumber.deleteMany({ where: { manifestId } }),
  }),
})
