import { defineFeature } from '@/lib/gate/feature'
import { awaitApproval } from './await-approval'
import { decideApproval } from './decide-approval'
import { getApproval } from './get-approval'
import { listApprovals } from './list-approvals'
import { pruneApprovals } from './prune-approvals'
import { getApprovalSettings, saveApprovalSettings } from './settings'

export const approvalsFeature = defineFeature({
  operations: [listApprovals, getApproval, decideApproval, getApprovalSettings, saveApprovalSettings],
  jobs: [pruneApprovals],
  awaitApproval,
  // An approval may have been used since the backup was made.
  async afterRestore(sql) {
    await sql.run(
      `UPDATE "Approval" SET "status" = 'expired', "openFor" = NULL WHERE "status" IN ('pending', 'approved')`,
    )
  },
})
