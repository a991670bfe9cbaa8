-- CreateTable
CREATE TABLE "OAuthClient" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "companyId" TEXT,
    "name" TEXT NOT NULL,
    "redirectUris" JSONB NOT NULL,
    "authMethod" TEXT NOT NULL,
    "secretHash" TEXT,
    "staleAt" DATETIME,
    "pruneAt" DATETIME,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "OAuthRequest" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "clientId" TEXT NOT NULL,
    "redirectUri" TEXT NOT NULL,
    "state" TEXT,
    "codeChallenge" TEXT NOT NULL,
    "browserHash" TEXT NOT NULL,
    "companyId" TEXT,
    "signInId" TEXT,
    "decision" TEXT,
    "expiresAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "OAuthGrant" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "companyId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "clientId" TEXT NOT NULL,
    "clientName" TEXT NOT NULL,
    "redirectUri" TEXT NOT NULL,
    "codeChallenge" TEXT NOT NULL,
    "codeHash" TEXT NOT NULL,
    "familyHash" TEXT,
    "refreshHash" TEXT,
    "previousHash" TEXT,
    "rotationEndsAt" DATETIME,
    "expiresAt" DATETIME NOT NULL,
    "lastUsedAt" DATETIME,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "OAuthAccessToken" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "companyId" TEXT NOT NULL,
    "grantId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "OAuthAccessToken_companyId_grantId_fkey" FOREIGN KEY ("companyId", "grantId") REFERENCES "OAuthGrant" ("companyId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "OAuthClient_companyId_idx" ON "OAuthClient"("companyId");

-- CreateIndex
CREATE INDEX "OAuthClient_pruneAt_idx" ON "OAuthClient"("pruneAt");

-- CreateIndex
CREATE INDEX "OAuthRequest_expiresAt_idx" ON "OAuthRequest"("expiresAt");

-- CreateIndex
CREATE UNIQUE INDEX "OAuthGrant_codeHash_key" ON "OAuthGrant"("codeHash");

-- CreateIndex
CREATE UNIQUE INDEX "OAuthGrant_familyHash_key" ON "OAuthGrant"("familyHash");

-- CreateIndex
CREATE INDEX "OAuthGrant_companyId_memberId_idx" ON "OAuthGrant"("companyId", "memberId");

-- CreateIndex
CREATE INDEX "OAuthGrant_expiresAt_idx" ON "OAuthGrant"("expiresAt");

-- CreateIndex
CREATE UNIQUE INDEX "OAuthGrant_companyId_id_key" ON "OAuthGrant"("companyId", "id");

-- CreateIndex
CREATE INDEX "OAuthAccessToken_companyId_grantId_idx" ON "OAuthAccessToken"("companyId", "grantId");

-- CreateIndex
CREATE INDEX "OAuthAccessToken_expiresAt_idx" ON "OAuthAccessToken"("expiresAt");
