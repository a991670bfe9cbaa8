-- CreateTable
CREATE TABLE "Installation" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Plan" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "mcp" BOOLEAN NOT NULL,
    "flagshipTools" BOOLEAN NOT NULL,
    "callsPerMinute" INTEGER,
    "knowledgeEntries" INTEGER,
    "monthlyTokens" INTEGER,
    "monthlyPoints" INTEGER,
    "monthlyNotifications" INTEGER
);

-- CreateTable
CREATE TABLE "OfflineSkill" (
    "tool" TEXT NOT NULL PRIMARY KEY
);

-- CreateTable
CREATE TABLE "Company" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "code" TEXT NOT NULL,
    "codeKey" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "planId" TEXT NOT NULL,
    "planExpiresAt" DATETIME,
    "suspended" BOOLEAN NOT NULL DEFAULT false,
    "first" BOOLEAN NOT NULL DEFAULT false,
    "outboundAllow" JSONB,
    "fetchAllow" JSONB,
    "fileRoots" JSONB,
    "sharedModels" BOOLEAN NOT NULL DEFAULT false,
    "oauthEnabled" BOOLEAN NOT NULL DEFAULT false,
    "oauthKeyId" TEXT,
    "callRetentionDays" INTEGER,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Company_planId_fkey" FOREIGN KEY ("planId") REFERENCES "Plan" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Role" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "companyId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "builtIn" TEXT,
    "permissions" JSONB NOT NULL,
    "readCategoryIds" JSONB,
    "writeCategoryIds" JSONB
);

-- CreateTable
CREATE TABLE "Member" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "companyId" TEXT NOT NULL,
    "username" TEXT NOT NULL,
    "usernameKey" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "passwordHash" TEXT,
    "roleId" TEXT NOT NULL,
    "suspended" BOOLEAN NOT NULL DEFAULT false,
    "operator" BOOLEAN NOT NULL DEFAULT false,
    "lastSignInAt" DATETIME,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Member_companyId_roleId_fkey" FOREIGN KEY ("companyId", "roleId") REFERENCES "Role" ("companyId", "id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SignIn" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "companyId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "SignIn_companyId_memberId_fkey" FOREIGN KEY ("companyId", "memberId") REFERENCES "Member" ("companyId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ApiKey" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "companyId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "hint" TEXT NOT NULL,
    "memberId" TEXT,
    "capabilities" JSONB NOT NULL,
    "switches" JSONB NOT NULL,
    "mcpAccess" BOOLEAN NOT NULL DEFAULT true,
    "ratePerMinute" INTEGER,
    "categoryIds" JSONB,
    "customerCode" TEXT,
    "dottedNames" BOOLEAN NOT NULL DEFAULT false,
    "compactList" BOOLEAN NOT NULL DEFAULT false,
    "expiresAt" DATETIME,
    "revokedAt" DATETIME,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Revision" (
    "companyId" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "value" INTEGER NOT NULL,

    PRIMARY KEY ("companyId", "topic")
);

-- CreateTable
CREATE TABLE "Usage" (
    "companyId" TEXT NOT NULL,
    "month" TEXT NOT NULL,
    "meter" TEXT NOT NULL,
    "used" BIGINT NOT NULL DEFAULT 0,
    "extra" BIGINT NOT NULL DEFAULT 0,

    PRIMARY KEY ("companyId", "month", "meter")
);

-- CreateTable
CREATE TABLE "Call" (
    "companyId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "startedAt" BIGINT NOT NULL,
    "source" TEXT NOT NULL,
    "keyId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "caller" TEXT NOT NULL,
    "client" TEXT,
    "address" TEXT,
    "tool" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "durationMs" REAL,
    "arguments" TEXT NOT NULL,
    "result" TEXT,
    "tokens" INTEGER NOT NULL,
    "points" INTEGER NOT NULL,
    "requestId" TEXT NOT NULL,
    "parentCallId" TEXT,

    PRIMARY KEY ("companyId", "id")
);

-- CreateTable
CREATE TABLE "CallTotal" (
    "companyId" TEXT NOT NULL,
    "hour" BIGINT NOT NULL,
    "keyId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "tool" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "calls" INTEGER NOT NULL,
    "errors" INTEGER NOT NULL,
    "running" INTEGER NOT NULL,
    "totalMs" REAL NOT NULL,
    "maxMs" REAL NOT NULL,
    "tokens" BIGINT NOT NULL,
    "points" INTEGER NOT NULL,
    "timeouts" INTEGER NOT NULL,
    "crashes" INTEGER NOT NULL,
    "firstId" TEXT NOT NULL,
    "lastId" TEXT NOT NULL,

    PRIMARY KEY ("companyId", "hour", "keyId", "memberId", "tool", "source")
);

-- CreateTable
CREATE TABLE "CallDayTotal" (
    "companyId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "keyId" TEXT NOT NULL,
    "tool" TEXT NOT NULL,
    "calls" INTEGER NOT NULL,
    "errors" INTEGER NOT NULL,
    "running" INTEGER NOT NULL,
    "totalMs" REAL NOT NULL,
    "maxMs" REAL NOT NULL,
    "tokens" BIGINT NOT NULL,
    "points" INTEGER NOT NULL,

    PRIMARY KEY ("companyId", "day", "keyId", "tool")
);

-- CreateTable
CREATE TABLE "AuditEvent" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "companyId" TEXT NOT NULL,
    "memberId" TEXT,
    "actor" TEXT NOT NULL,
    "address" TEXT,
    "action" TEXT NOT NULL,
    "target" TEXT,
    "detail" JSONB,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Lease" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "holder" TEXT NOT NULL,
    "until" BIGINT NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "Company_codeKey_key" ON "Company"("codeKey");

-- CreateIndex
CREATE UNIQUE INDEX "Role_companyId_id_key" ON "Role"("companyId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Role_companyId_name_key" ON "Role"("companyId", "name");

-- CreateIndex
CREATE UNIQUE INDEX "Member_companyId_id_key" ON "Member"("companyId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Member_companyId_usernameKey_key" ON "Member"("companyId", "usernameKey");

-- CreateIndex
CREATE INDEX "SignIn_companyId_memberId_idx" ON "SignIn"("companyId", "memberId");

-- CreateIndex
CREATE UNIQUE INDEX "ApiKey_hash_key" ON "ApiKey"("hash");

-- CreateIndex
CREATE INDEX "ApiKey_companyId_idx" ON "ApiKey"("companyId");

-- CreateIndex
CREATE INDEX "AuditEvent_companyId_id_idx" ON "AuditEvent"("companyId", "id");
