import { raiseRevision } from '@/lib/core/revisions'
import type { SampleData } from '@/lib/gate/feature'
import { type Message, msg } from '@/lib/shared/i18n'
import { newId } from '@/lib/shared/ids'
import { TARIFF_TOPIC } from './editions'
import { SAMPLE_EDITION } from './schema'

const where = { edition: SAMPLE_EDITION }

/** Code, name and, for a line that goods are declared under, a made-up MFN rate. */
const lines: [string, Message, string?][] = [
  ['4011', msg('New pneumatic tyres, of rubber', '新的充气橡胶轮胎')],
  ['4011100000', msg('For motor cars', '机动小客车用'), '10%'],
  ['6109', msg('T-shirts and singlets, knitted', '针织T恤衫、汗衫')],
  ['6109100000', msg('Of cotton', '棉制'), '5%'],
  ['8471', msg('Automatic data processing machines', '自动数据处理设备')],
  ['847130', msg('Portable, weighing not more than 10 kg', '重量不超过10千克的便携式设备')],
  ['8471301000', msg('Tablets', '平板电脑'), '0%'],
  ['8471309000', msg('Other', '其他'), '0%'],
  ['8507', msg('Electric accumulators', '蓄电池')],
  ['8507600000', msg('Lithium-ion', '锂离子蓄电池'), '10%'],
  ['8517', msg('Telephone sets and network apparatus', '电话机及网络通信设备')],
  ['8517130000', msg('Smartphones', '智能手机'), '0%'],
  ['8517140000', msg('Other telephones for wireless networks', '其他无线网络电话机'), '0%'],
  ['8806', msg('Unmanned aircraft', '无人驾驶航空器')],
  ['8806220000', msg('Remote-controlled, over 250 g and up to 7 kg', '遥控飞行，起飞重量超过250克但不超过7千克'), '5%'],
  ['9401', msg('Seats', '坐具')],
  ['9401610000', msg('Upholstered, with wooden frames', '装软垫的木框架坐具'), '0%'],
  ['9503', msg('Toys', '玩具')],
  ['9503009000', msg('Other', '其他'), '0%'],
]

export const sampleTariff: SampleData = {
  isPresent: async (ctx) => (await ctx.db.tariffLine.findFirst({ where })) !== null,
  add: (ctx) =>
    ctx.transaction(async (db) => {
      const companyId = ctx.company.id
      await raiseRevision(db, companyId, TARIFF_TOPIC)
      await db.tariffLine.deleteMany({ where })
      const data = lines.map(([code, name, mfnRate]) => ({
        ...where,
        id: newId('hs'),
        companyId,
        code,
        name: ctx.t(name),
        mfnRate,
        vatRate: mfnRate && '13%',
        updatedAt: new Date(),
      }))
      await db.tariffLine.createMany({ data })
    }),
  remove: (ctx) =>
    ctx.transaction(async (db) => {
      await raiseRevision(db, ctx.company.id, TARIFF_TOPIC)
      await db.tariffLine.deleteMany({ where })
    }),
}
