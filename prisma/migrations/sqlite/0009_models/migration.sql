-- CreateTable
CREATE TABLE "LanguageModel" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "companyId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "provider" TEXT NOT NULL,
    "modelId" TEXT NOT NULL,
    "baseUrl" TEXT,
    "sealedKey" TEXT,
    "contextTokens" INTEGER NOT NULL,
    "streaming" BOOLEAN NOT NULL,
    "extraBody" JSONB NOT NULL,
    "fallback" TEXT,
    "inputPrice" REAL,
    "outputPrice" REAL,
    "isDefault" BOOLEAN NOT NULL
);

-- CreateTable
CREATE TABLE "ModelUsage" (
    "companyId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "keyId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "requests" INTEGER NOT NULL,
    "inputTokens" BIGINT NOT NULL,
    "outputTokens" BIGINT NOT NULL,
    "cost" REAL NOT NULL,

    PRIMARY KEY ("companyId", "day", "keyId", "memberId", "model")
);

-- CreateIndex
CREATE UNIQUE INDEX "LanguageModel_companyId_name_key" ON "LanguageModel"("companyId", "name");
