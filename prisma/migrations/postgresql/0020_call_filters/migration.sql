-- AlterTable
ALTER TABLE "CallTotal" DROP COLUMN "crashes",
DROP COLUMN "timeouts";

-- CreateIndex
CREATE INDEX "CallTotal_companyId_keyId_hour_tool_source_idx" ON "CallTotal"("companyId", "keyId", "hour", "tool", "source");

-- CreateIndex
CREATE INDEX "CallTotal_companyId_memberId_hour_idx" ON "CallTotal"("companyId", "memberId", "hour");

-- CreateIndex
CREATE INDEX "CallTotal_companyId_tool_hour_source_idx" ON "CallTotal"("companyId", "tool", "hour", "source");

-- CreateIndex
CREATE INDEX "CallTotal_companyId_source_hour_idx" ON "CallTotal"("companyId", "source", "hour");

-- Partial, so that a call that succeeds at the top level pays for neither.
CREATE INDEX "Call_unsuccessful_idx" ON "Call"("companyId", "status", "id") WHERE "status" <> 'success';
CREATE INDEX "Call_children_idx" ON "Call"("companyId", "parentCallId", "id") WHERE "parentCallId" IS NOT NULL;
