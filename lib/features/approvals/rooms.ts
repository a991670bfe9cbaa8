import { findRoom, queueSystemMessage } from '@/lib/features/notify'
import type { Context } from '@/lib/gate/context'

/** A customer must not learn who asks for what. */
export const isOwnRoom = async (ctx: Context, id: string): Promise<boolean> =>
  (await findRoom(ctx, id))?.customerCode === null

/** As the product, not as the caller, whose key may see no such room. */
export async function announce({ gate, company }: Context, roomId: string, text: string): Promise<void> {
  const ctx = await gate.contextFor(company.id)
  // The room may have been given to a customer since it was chosen.
  if (await isOwnRoom(ctx, roomId)) await queueSystemMessage(ctx, roomId, text)
}
