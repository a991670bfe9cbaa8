import { z } from 'zod'
import { outbound } from '@/lib/core/outbound'
import { defineOperation } from '@/lib/gate/operation'
import { loadDocument, operationsIn } from './read-openapi'
import { documentFields } from './schema'

/** The operations that an admin can choose from, and the base address that the document suggests. */
export const previewOpenApi = defineOperation({
  name: 'upstreams.previewOpenApi',
  permission: ['mcp.manage'],
  effect: 'external',
  thread: 'worker',
  input: z.object(documentFields),
  async run(ctx, source) {
    const document = await loadDocument(source, outbound(ctx.company.outboundAllow))
    const operations = operationsIn(document).map(({ define, ...facts }) => {
      const defined = define()
      return { ...facts, unusable: 'unusable' in defined ? ctx.t(defined.unusable) : null }
    })
    return { url: URL.parse(String(document.servers?.[0]?.url ?? '/'), source.documentUrl)?.href ?? '', operations }
  },
})
