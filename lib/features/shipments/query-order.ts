import { z } from 'zod'
import { publicUrl } from '@/lib/core/config'
import { defineTool } from '@/lib/gate/tool'
import { orderText as m } from '@/lib/shared/messages/shipments'
import { described } from '@/lib/shared/schema'
import { factsOf } from './facts'
import { admitLookup, findOrders } from './find-orders'
import { provenance, provenanceFields } from './provenance'
import { orderFields } from './schema'

/** What both order tools have in common. */
export const orderTool = {
  capability: 'orders',
  onByDefault: false,
  flagship: true,
  permission: ['partners', 'bots.wework', 'bots.qq'],
  effect: 'read',
} as const

export const orderParameters = {
  order_no: described(z.string().trim().max(200), m.numberParameter),
  room_id: described(z.string().trim().max(200), m.roomParameter),
}

const shownFields = orderFields.filter((field) => field !== 'externalId')
const text = z.string().nullable()

export const queryOrder = defineTool({
  ...orderTool,
  name: 'query_likeyun_order',
  title: m.toolTitle,
  description: m.toolDescription,
  input: z.object(orderParameters),
  output: z.object({
    order_no: z.string(),
    items: z.array(
      z.object({
        job_no: z.string(),
        customer_code: text,
        business_type: text,
        master_bill: text,
        house_bill: text,
        reference_no: text,
        pieces: z.number().nullable(),
        gross_weight: text,
        url: text,
      }),
    ),
    truncated: z.number(),
    ...provenanceFields,
  }),
  async run(ctx, { order_no, room_id }) {
    const question = await admitLookup(ctx, order_no, room_id)
    const { orders, truncated } = await findOrders(ctx, question)
    const linked = orders.map((order) => ({
      ...order,
      url: order.url ?? (order.id ? `${publicUrl()}/orders?id=${order.id}` : null),
    }))
    const notices = [
      ...(orders.length === 0 ? [ctx.t(m.notFound, { number: order_no })] : []),
      ...(truncated > 0 ? [ctx.t(m.more, { count: truncated })] : []),
      ...provenance(ctx, orders, question.sample),
    ]
    const items = linked.map((order) => ({
      job_no: order.jobNo,
      customer_code: order.customerCode,
      business_type: order.businessType,
      master_bill: order.masterBill,
      house_bill: order.houseBill,
      reference_no: order.referenceNo,
      pieces: order.pieces,
      gross_weight: order.grossWeight,
      url: order.url,
    }))
    return {
      text: [...linked.map((order) => factsOf(ctx, order, shownFields)), ...notices].join('\n'),
      data: { order_no, items, truncated, sample: question.sample, notices },
    }
  },
})
