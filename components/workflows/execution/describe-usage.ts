import type { Format } from '@/components/shell'
import type { Translate } from '@/lib/shared/i18n'
import { execution as m } from '@/lib/shared/messages/workflows-console'

/** A model without prices has no known cost, which is not a cost of 0. */
export const describeUsage = (
  t: Translate,
  format: Format,
  { tokens, cost }: { tokens: number; cost: number },
): string => (cost > 0 ? t(m.tokensAndCost, { tokens, cost: format.number(cost, 6) }) : t(m.tokens, { tokens }))
