import { z } from 'zod'
import { outbound } from '@/lib/core/outbound'
import { setting } from '@/lib/core/setting'
import { importBytes } from '@/lib/features/imports'
import { defineOperation } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { tariffText } from '@/lib/shared/messages/tariff'
import { tariffImport } from './import-tariff'

const publicListUrl = setting(
  'GATEHOUSE_HS_URL',
  z.url().default('https://raw.githubusercontent.com/datasets/harmonized-system/905e5a0/data/harmonized-system.csv'),
  'Where the Tariff page downloads the public HS 2022 list. Default: the `datasets/harmonized-system` repository on GitHub',
)

export const downloadPublicList = defineOperation({
  name: 'tariff.download',
  permission: ['trade'],
  effect: 'write',
  thread: 'worker',
  input: z.object({}),
  async run(ctx) {
    const { status, body } = await outbound('trusted').request(publicListUrl())
    if (status !== 200) fail('upstream_failed', tariffText.downloadFailed, { status })
    return importBytes(ctx, tariffImport, body)
  },
})
