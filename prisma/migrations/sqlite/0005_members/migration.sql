-- CreateTable
CREATE TABLE "Invitation" (
    "companyId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "issuerId" TEXT,
    "expiresAt" DATETIME NOT NULL,

    PRIMARY KEY ("companyId", "memberId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Invitation_tokenHash_key" ON "Invitation"("tokenHash");
