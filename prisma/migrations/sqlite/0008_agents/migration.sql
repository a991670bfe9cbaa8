-- CreateTable
CREATE TABLE "Agent" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "companyId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "instructions" TEXT NOT NULL,
    "model" TEXT,
    "categoryIds" JSONB,
    "enabled" BOOLEAN NOT NULL DEFAULT true,
    "isDefault" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "Conversation" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "companyId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Conversation_companyId_agentId_fkey" FOREIGN KEY ("companyId", "agentId") REFERENCES "Agent" ("companyId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ConversationTurn" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "companyId" TEXT NOT NULL,
    "conversationId" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "answer" TEXT NOT NULL,
    "sources" JSONB NOT NULL,
    CONSTRAINT "ConversationTurn_companyId_conversationId_fkey" FOREIGN KEY ("companyId", "conversationId") REFERENCES "Conversation" ("companyId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Agent_companyId_id_key" ON "Agent"("companyId", "id");

-- CreateIndex
CREATE INDEX "Conversation_companyId_ownerId_updatedAt_idx" ON "Conversation"("companyId", "ownerId", "updatedAt");

-- CreateIndex
CREATE INDEX "Conversation_companyId_agentId_idx" ON "Conversation"("companyId", "agentId");

-- CreateIndex
CREATE UNIQUE INDEX "Conversation_companyId_id_key" ON "Conversation"("companyId", "id");

-- CreateIndex
CREATE INDEX "ConversationTurn_companyId_conversationId_id_idx" ON "ConversationTurn"("companyId", "conversationId", "id");
