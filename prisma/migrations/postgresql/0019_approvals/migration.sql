-- CreateTable
CREATE TABLE "Approval" (
    "id" TEXT NOT NULL,
    "companyId" TEXT NOT NULL,
    "openFor" TEXT,
    "ownerId" TEXT NOT NULL,
    "memberId" TEXT,
    "caller" TEXT NOT NULL,
    "keyName" TEXT,
    "tool" TEXT NOT NULL,
    "arguments" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "decidedBy" TEXT,
    "decidedAt" TIMESTAMP(3),
    "comment" TEXT,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Approval_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ApprovalSettings" (
    "companyId" TEXT NOT NULL,
    "roomId" TEXT,
    "selfApproval" BOOLEAN NOT NULL DEFAULT false,
    "validMinutes" INTEGER NOT NULL DEFAULT 60,

    CONSTRAINT "ApprovalSettings_pkey" PRIMARY KEY ("companyId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Approval_openFor_key" ON "Approval"("openFor");

-- CreateIndex
CREATE INDEX "Approval_companyId_status_expiresAt_idx" ON "Approval"("companyId", "status", "expiresAt");

-- CreateIndex
CREATE INDEX "Approval_companyId_id_idx" ON "Approval"("companyId", "id");
