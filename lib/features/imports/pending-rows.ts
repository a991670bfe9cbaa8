import type { Db } from '@/lib/core/db'

/** New rows that a decided import has yet to save. Count them wherever a limit is checked. */
export async function pendingRows(db: Db, kind: string): Promise<number> {
  const saving = await db.import.findMany({ where: { status: 'saving', kind }, select: { reserved: true } })
  return saving.reduce((sum, { reserved }) => sum + reserved, 0)
}
