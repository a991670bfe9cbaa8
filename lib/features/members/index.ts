import { defineFeature } from '@/lib/gate/feature'
import { acceptInvitation, getInvitation } from './accept-invitation'
import { exportAudit, listAudit } from './audit-log'
import { changePassword } from './change-password'
import { getCompany, updateCompany } from './company-settings'
import { createMember } from './create-member'
import { deleteMember } from './delete-member'
import { membersKind } from './import-kind'
import { inviteAll } from './invite-all'
import { listMembers } from './list-members'
import { createOwnKey, listOwnKeys, revokeOwnKey } from './own-keys'
import { resetPassword } from './reset-password'
import { createRole, deleteRole, listRoles, updateRole } from './roles'
import { updateMember } from './update-member'

export { invite } from './credentials'
export { setOperator, setPassword } from './owner-commands'
export { usageOf } from './usage'

export const membersFeature = defineFeature({
  operations: [
    listMembers,
    createMember,
    updateMember,
    deleteMember,
    resetPassword,
    inviteAll,
    getInvitation,
    acceptInvitation,
    listRoles,
    createRole,
    updateRole,
    deleteRole,
    getCompany,
    updateCompany,
    listAudit,
    exportAudit,
    changePassword,
    listOwnKeys,
    createOwnKey,
    revokeOwnKey,
  ],
  importKinds: [membersKind],
})
