import { z } from 'zod'
import type { Context } from '@/lib/gate/context'
import type { SampleData } from '@/lib/gate/feature'
import { defineOperation } from '@/lib/gate/operation'

const samplesOf = (ctx: Context): SampleData[] => ctx.gate.features.flatMap((feature) => feature.sample ?? [])

export const getSampleState = defineOperation({
  name: 'sample.get',
  permission: 'member',
  effect: 'read',
  input: z.object({}),
  run: async (ctx) => ({
    present: (await Promise.all(samplesOf(ctx).map((sample) => sample.isPresent(ctx)))).includes(true),
  }),
})

export const addSample = defineOperation({
  name: 'sample.add',
  permission: ['settings'],
  effect: 'write',
  input: z.object({}),
  async run(ctx) {
    for (const sample of samplesOf(ctx)) if (!(await sample.isPresent(ctx))) await sample.add(ctx)
    return ctx.change({ action: 'sample.add' }, async () => ({ present: true }))
  },
})

export const removeSample = defineOperation({
  name: 'sample.remove',
  permission: ['settings'],
  effect: 'write',
  input: z.object({}),
  async run(ctx) {
    for (const sample of samplesOf(ctx).reverse()) await sample.remove(ctx)
    return ctx.change({ action: 'sample.remove' }, async () => ({ present: false }))
  },
})
