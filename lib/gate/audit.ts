import type { Db, Rows } from '@/lib/core/db'
import { newId } from '@/lib/shared/ids'

export interface Change {
  /** The operation's name, or another dotted name. */
  readonly action: string
  /** What was changed, by a name that people know. */
  readonly target?: string
  /** JSON, never a secret. */
  readonly detail?: object
}

export interface Actor {
  readonly company: { readonly id: string }
  readonly member?: { readonly id: string } | undefined
  readonly name: string
  readonly address?: string | undefined
}

/** Pass the transaction that makes the change. */
export async function writeAudit(db: Db, actor: Actor, { action, target, detail }: Change): Promise<void> {
  await db.auditEvent.create({
    data: {
      id: newId('aud'),
      companyId: actor.company.id,
      memberId: actor.member?.id,
      actor: actor.name,
      address: actor.address,
      action,
      target,
      detail: detail as Rows.Prisma.InputJsonObject | undefined,
    },
  })
}
