import { cell } from '@/lib/core/tables'
import { flatTable } from '@/lib/gate/flat-table'
import { defineImportKind, type ImportColumn } from '@/lib/gate/import-kind'
import { fail } from '@/lib/shared/errors'
import { msg } from '@/lib/shared/i18n'
import { tariffFields as f, tariffText } from '@/lib/shared/messages/tariff'
import { readCode } from './codes'
import { readDutyRate } from './duty-rate'
import { convertPublicList, followSubheadings } from './file-layouts'
import { type DetailField, SAMPLE_EDITION } from './schema'

export type TariffRow = Record<DetailField | 'subheading', string | null> & {
  edition: string
  code: string
  name: string
  extra: Record<string, string> | null
}

function readEdition(text: string): string {
  if (text === SAMPLE_EDITION) fail('invalid_input', tariffText.reservedEdition)
  return cell.text({ max: 60 })(text)
}

const duty = (field: DetailField, aliases: string[], example?: string): ImportColumn<string> => ({
  label: f[field],
  aliases,
  parse: readDutyRate,
  example,
})

export const tariffImport = defineImportKind<TariffRow>({
  name: 'tariff',
  title: tariffText.kind,
  permission: 'trade',
  idPrefix: 'hs',
  skipsFooters: true,
  key: ['edition', 'code'],
  extraField: 'extra',
  editable: true,
  columns: {
    edition: {
      label: f.edition,
      aliases: ['税则版本', '年度'],
      parse: readEdition,
      option: true,
      default: 'company',
      example: '2027',
    },
    code: {
      label: f.code,
      aliases: ['税则号列', '税号', 'HS编码', '海关编码', '商品编号', '编码', 'HS', 'tariff code', 'commodity code'],
      parse: readCode,
      required: true,
      example: '8471309000',
    },
    name: {
      label: f.name,
      aliases: ['名称', '货品名称', '品名', '商品描述', 'goods', 'product name'],
      parse: cell.text({ max: 4000 }),
      required: true,
      example: msg('Other portable computers', '其他便携式自动数据处理设备'),
    },
    subheading: { label: f.subheading, parse: cell.text({ max: 4000 }) },
    mfnRate: duty('mfnRate', ['最惠国', '进口最惠国税率', '最惠国进口税率', 'MFN', 'duty rate'], '0%'),
    generalRate: duty('generalRate', ['普通', '进口普通税率', '普通进口税率']),
    provisionalRate: duty('provisionalRate', ['暂定', '进口暂定税率', '暂定进口税率']),
    vatRate: duty('vatRate', ['增值税', '增值税税率', '进口增值税率', 'VAT'], '13%'),
    consumptionTaxRate: duty('consumptionTaxRate', ['消费税', '消费税税率', 'consumption tax']),
    exportRebateRate: duty('exportRebateRate', ['退税率', '出口退税', '出口退税税率', 'export rebate']),
    supervision: { label: f.supervision, aliases: ['海关监管条件'], parse: cell.text() },
    unit: {
      label: f.unit,
      aliases: ['单位', '计量单位', '法定第一单位', '第一法定单位'],
      standIns: ['第一单位'],
      parse: cell.text({ max: 100 }),
    },
    declarationElements: { label: f.declarationElements, aliases: ['规格型号'], parse: cell.text({ max: 4000 }) },
  },
  convert: convertPublicList,
  begin: () => ({ adjust: followSubheadings() }),
  table: flatTable<TariffRow>({
    model: 'tariffLine',
    lookup: ['edition', 'code'],
    where: { edition: { not: SAMPLE_EDITION } },
    toRecord: (row) => ({ ...row, updatedAt: new Date() }),
  }),
})
