import { z } from 'zod'
import { type TableRow, tableContentTypes, writeTable } from '@/lib/core/tables'
import type { Context } from '@/lib/gate/context'
import { defineOperation, download } from '@/lib/gate/operation'
import { memberMessages as m } from '@/lib/shared/messages/members'
import { authorityOf, mayManageRow } from './authority'
import { invite } from './credentials'
import { inState } from './list-members'

const BATCH_SIZE = 500

async function inviteEveryone(ctx: Context): Promise<TableRow[]> {
  const authority = await authorityOf(ctx)
  const waiting = await ctx.db.member.findMany({
    where: inState.invited,
    include: { role: true },
    orderBy: { usernameKey: 'asc' },
  })
  const members = waiting.filter((member) => mayManageRow(authority, member))
  const rows: TableRow[] = []
  for (let start = 0; start < members.length; start += BATCH_SIZE) {
    const batch = members.slice(start, start + BATCH_SIZE)
    const ids = batch.map(({ id }) => id)
    const links = await ctx.changeRights({ action: 'members.inviteAll', detail: { members: ids.length } }, (db) =>
      invite(db, ctx.company, ids, ctx.caller.member?.id),
    )
    rows.push(...batch.map(({ username, name }, index) => ({ username, name, link: links[index] })))
  }
  return rows
}

/** New links for everyone without a password, as a table for a mail merge. */
export const inviteAll = defineOperation({
  name: 'members.inviteAll',
  permission: ['members'],
  effect: 'write',
  thread: 'worker',
  input: z.object({}),
  async run(ctx) {
    const columns = (['username', 'name', 'link'] as const).map((key) => ({ key, header: ctx.t(m[key]) }))
    const body = writeTable('csv', columns, [await inviteEveryone(ctx)])
    return download({ name: 'invitations.csv', contentType: tableContentTypes.csv, body })
  },
})
