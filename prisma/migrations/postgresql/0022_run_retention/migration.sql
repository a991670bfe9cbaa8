-- AlterTable
ALTER TABLE "Company" ADD COLUMN     "runRetentionDays" INTEGER;

-- CreateIndex
CREATE INDEX "SearchDocument_ref_idx" ON "SearchDocument"("ref");

-- CreateIndex
CREATE INDEX "AgentSession_companyId_executionId_lastActiveAt_idx" ON "AgentSession"("companyId", "executionId", "lastActiveAt");
