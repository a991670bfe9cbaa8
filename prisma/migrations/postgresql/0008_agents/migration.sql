-- CreateTable
CREATE TABLE "Agent" (
    "id" TEXT NOT NULL,
    "companyId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "instructions" TEXT NOT NULL,
    "model" TEXT,
    "categoryIds" JSONB,
    "enabled" BOOLEAN NOT NULL DEFAULT true,
    "isDefault" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Agent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Conversation" (
    "id" TEXT NOT NULL,
    "companyId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Conversation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ConversationTurn" (
    "id" TEXT NOT NULL,
    "companyId" TEXT NOT NULL,
    "conversationId" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "answer" TEXT NOT NULL,
    "sources" JSONB NOT NULL,

    CONSTRAINT "ConversationTurn_pkey" PRIMARY KEY ("id")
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

-- AddForeignKey
ALTER TABLE "Conversation" ADD CONSTRAINT "Conversation_companyId_agentId_fkey" FOREIGN KEY ("companyId", "agentId") REFERENCES "Agent"("companyId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ConversationTurn" ADD CONSTRAINT "ConversationTurn_companyId_conversationId_fkey" FOREIGN KEY ("companyId", "conversationId") REFERENCES "Conversation"("companyId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
