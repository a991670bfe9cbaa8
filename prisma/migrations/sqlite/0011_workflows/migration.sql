-- CreateTable
CREATE TABLE "WorkflowDefinition" (
    "companyId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "source" TEXT NOT NULL,

    PRIMARY KEY ("companyId", "kind", "name")
);

-- CreateTable
CREATE TABLE "WorkflowPin" (
    "companyId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "definitions" TEXT NOT NULL,

    PRIMARY KEY ("companyId", "hash")
);

-- CreateTable
CREATE TABLE "WorkflowExecution" (
    "companyId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "handle" TEXT NOT NULL,
    "workflow" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "stepsTotal" INTEGER NOT NULL,
    "stepsDone" INTEGER NOT NULL,
    "waiting" INTEGER NOT NULL,
    "currentStep" TEXT,
    "deadlineAt" BIGINT,
    "claimableAt" BIGINT,
    "createdAt" BIGINT NOT NULL,
    "updatedAt" BIGINT NOT NULL,
    "durationMs" REAL,
    "startedBy" TEXT NOT NULL,
    "process" TEXT NOT NULL,
    "root" TEXT,
    "tokenBudget" INTEGER,
    "tokens" REAL NOT NULL DEFAULT 0,
    "cost" REAL NOT NULL DEFAULT 0,
    "pinHash" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "starter" TEXT NOT NULL,
    "run" TEXT NOT NULL,
    "task" TEXT NOT NULL,

    PRIMARY KEY ("companyId", "id")
);

-- CreateTable
CREATE TABLE "WorkflowAttempt" (
    "companyId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "executionId" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "workflow" TEXT NOT NULL,
    "step" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "tokenHash" TEXT,
    "startedAt" BIGINT NOT NULL,
    "finishedAt" BIGINT,
    "durationMs" REAL,
    "decidedBy" TEXT,
    "sessionId" TEXT,
    "model" TEXT,
    "tokens" REAL NOT NULL DEFAULT 0,
    "cost" REAL NOT NULL DEFAULT 0,
    "note" TEXT,
    "outputHash" TEXT,
    "briefing" TEXT NOT NULL,
    "standing" TEXT,
    "handoff" TEXT,
    "output" TEXT,

    PRIMARY KEY ("companyId", "id"),
    CONSTRAINT "WorkflowAttempt_companyId_executionId_fkey" FOREIGN KEY ("companyId", "executionId") REFERENCES "WorkflowExecution" ("companyId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "WorkflowArtifact" (
    "companyId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "executionId" TEXT NOT NULL,
    "step" TEXT NOT NULL,
    "attempt" INTEGER NOT NULL,
    "type" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "contentType" TEXT NOT NULL,
    "sizeBytes" INTEGER NOT NULL,
    "createdAt" BIGINT NOT NULL,
    "metadata" TEXT NOT NULL,
    "content" TEXT NOT NULL,

    PRIMARY KEY ("companyId", "id"),
    CONSTRAINT "WorkflowArtifact_companyId_executionId_fkey" FOREIGN KEY ("companyId", "executionId") REFERENCES "WorkflowExecution" ("companyId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "WorkflowEvent" (
    "companyId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "executionId" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "step" TEXT,
    "agent" TEXT,
    "createdAt" BIGINT NOT NULL,
    "metadata" TEXT NOT NULL,

    PRIMARY KEY ("companyId", "id"),
    CONSTRAINT "WorkflowEvent_companyId_executionId_fkey" FOREIGN KEY ("companyId", "executionId") REFERENCES "WorkflowExecution" ("companyId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "WorkflowExecution_companyId_ownerId_id_idx" ON "WorkflowExecution"("companyId", "ownerId", "id");

-- CreateIndex
CREATE INDEX "WorkflowExecution_companyId_state_id_idx" ON "WorkflowExecution"("companyId", "state", "id");

-- CreateIndex
CREATE INDEX "WorkflowExecution_totals_idx" ON "WorkflowExecution"("companyId", "workflow", "createdAt", "state", "durationMs", "ownerId");

-- CreateIndex
CREATE INDEX "WorkflowExecution_companyId_waiting_idx" ON "WorkflowExecution"("companyId", "waiting");

-- CreateIndex
CREATE INDEX "WorkflowExecution_deadlineAt_idx" ON "WorkflowExecution"("deadlineAt");

-- CreateIndex
CREATE INDEX "WorkflowExecution_claimableAt_idx" ON "WorkflowExecution"("claimableAt");

-- CreateIndex
CREATE UNIQUE INDEX "WorkflowExecution_companyId_ownerId_handle_key" ON "WorkflowExecution"("companyId", "ownerId", "handle");

-- CreateIndex
CREATE UNIQUE INDEX "WorkflowAttempt_tokenHash_key" ON "WorkflowAttempt"("tokenHash");

-- CreateIndex
CREATE INDEX "WorkflowAttempt_companyId_executionId_idx" ON "WorkflowAttempt"("companyId", "executionId");

-- CreateIndex
CREATE INDEX "WorkflowAttempt_totals_idx" ON "WorkflowAttempt"("companyId", "workflow", "step", "startedAt", "durationMs", "scope");

-- CreateIndex
CREATE INDEX "WorkflowArtifact_companyId_executionId_id_idx" ON "WorkflowArtifact"("companyId", "executionId", "id");

-- CreateIndex
CREATE INDEX "WorkflowEvent_companyId_executionId_id_idx" ON "WorkflowEvent"("companyId", "executionId", "id");

-- CreateIndex
CREATE INDEX "WorkflowEvent_companyId_scope_id_idx" ON "WorkflowEvent"("companyId", "scope", "id");

-- CreateIndex
CREATE INDEX "WorkflowEvent_companyId_type_id_idx" ON "WorkflowEvent"("companyId", "type", "id");

-- CreateIndex
CREATE INDEX "WorkflowEvent_companyId_scope_type_id_idx" ON "WorkflowEvent"("companyId", "scope", "type", "id");
