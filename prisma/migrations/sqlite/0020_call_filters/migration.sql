-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_CallTotal" (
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
    "firstId" TEXT NOT NULL,
    "lastId" TEXT NOT NULL,

    PRIMARY KEY ("companyId", "hour", "keyId", "memberId", "tool", "source")
);
INSERT INTO "new_CallTotal" ("calls", "companyId", "errors", "firstId", "hour", "keyId", "lastId", "maxMs", "memberId", "points", "running", "source", "tokens", "tool", "totalMs") SELECT "calls", "companyId", "errors", "firstId", "hour", "keyId", "lastId", "maxMs", "memberId", "points", "running", "source", "tokens", "tool", "totalMs" FROM "CallTotal";
DROP TABLE "CallTotal";
ALTER TABLE "new_CallTotal" RENAME TO "CallTotal";
CREATE INDEX "CallTotal_companyId_keyId_hour_tool_source_idx" ON "CallTotal"("companyId", "keyId", "hour", "tool", "source");
CREATE INDEX "CallTotal_companyId_memberId_hour_idx" ON "CallTotal"("companyId", "memberId", "hour");
CREATE INDEX "CallTotal_companyId_tool_hour_source_idx" ON "CallTotal"("companyId", "tool", "hour", "source");
CREATE INDEX "CallTotal_companyId_source_hour_idx" ON "CallTotal"("companyId", "source", "hour");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- Partial, so that a call that succeeds at the top level pays for neither.
CREATE INDEX "Call_unsuccessful_idx" ON "Call"("companyId", "status", "id") WHERE "status" <> 'success';
CREATE INDEX "Call_children_idx" ON "Call"("companyId", "parentCallId", "id") WHERE "parentCallId" IS NOT NULL;
