import { defineFeature } from '@/lib/gate/feature'
import { checkAddress, forwardingRoute } from './check-address'
import { configureOAuth, getOAuth, getOwnAccess } from './configure'
import { authorizeRoute } from './consent/authorize'
import { postConsentRoute, showConsentRoute } from './consent/consent'
import { saveLastUse } from './last-use'
import { listGrants, listOwnGrants } from './list-grants'
import { accessTokens } from './live-grants'
import { createClient, deleteClient, listClients } from './manage-clients'
import { metadataRoutes } from './protocol/metadata'
import { registerRoute } from './protocol/register'
import { revokeRoute } from './protocol/revoke'
import { tokenRoute } from './protocol/token'
import { pruneOAuth } from './prune'
import { revokeGrant } from './revoke-grant'

export { endGrants } from './end-grants'

export const oauthFeature = defineFeature({
  routes: [
    ...metadataRoutes,
    registerRoute,
    authorizeRoute,
    showConsentRoute,
    postConsentRoute,
    tokenRoute,
    revokeRoute,
    forwardingRoute,
  ],
  tokens: accessTokens,
  operations: [
    getOAuth,
    configureOAuth,
    checkAddress,
    listGrants,
    revokeGrant,
    listClients,
    createClient,
    deleteClient,
    getOwnAccess,
    listOwnGrants,
  ],
  jobs: [saveLastUse, pruneOAuth],
})
