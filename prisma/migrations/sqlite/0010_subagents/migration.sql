-- CreateTable
CREATE TABLE "AgentSession" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "companyId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "ownerName" TEXT NOT NULL,
    "place" TEXT NOT NULL,
    "narrowing" TEXT NOT NULL,
    "model" TEXT,
    "modelLabel" TEXT NOT NULL,
    "systemPrompt" TEXT,
    "title" TEXT NOT NULL DEFAULT '',
    "executionId" TEXT,
    "messageCount" INTEGER NOT NULL DEFAULT 0,
    "inputTokens" BIGINT NOT NULL DEFAULT 0,
    "outputTokens" BIGINT NOT NULL DEFAULT 0,
    "cost" REAL NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL,
    "lastActiveAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "AgentTurn" (
    "companyId" TEXT NOT NULL,
    "sessionId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "leaseUntil" BIGINT NOT NULL,
    "tokens" INTEGER NOT NULL,
    "content" TEXT NOT NULL,

    PRIMARY KEY ("companyId", "sessionId", "number"),
    CONSTRAINT "AgentTurn_companyId_sessionId_fkey" FOREIGN KEY ("companyId", "sessionId") REFERENCES "AgentSession" ("companyId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "AgentSession_companyId_ownerId_lastActiveAt_idx" ON "AgentSession"("companyId", "ownerId", "lastActiveAt");

-- CreateIndex
CREATE INDEX "AgentSession_companyId_lastActiveAt_idx" ON "AgentSession"("companyId", "lastActiveAt");

-- CreateIndex
CREATE UNIQUE INDEX "AgentSession_companyId_id_key" ON "AgentSession"("companyId", "id");
