-- CreateTable
CREATE TABLE "KnowledgeCategory" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "companyId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "sample" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "KnowledgeEntry" (
    "companyId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "question" TEXT NOT NULL,
    "questionKey" TEXT NOT NULL,
    "similar" TEXT NOT NULL,
    "answer" TEXT NOT NULL,
    "categoryId" TEXT,
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "vector" BLOB,
    "vectorModel" TEXT,
    "revision" INTEGER NOT NULL,
    "updatedAt" DATETIME NOT NULL,

    PRIMARY KEY ("companyId", "id")
);

-- CreateTable
CREATE TABLE "KnowledgeRemoval" (
    "companyId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "id" TEXT NOT NULL,

    PRIMARY KEY ("companyId", "revision", "id")
);

-- CreateTable
CREATE TABLE "KnowledgeTuning" (
    "companyId" TEXT NOT NULL,
    "vectorModel" TEXT NOT NULL,
    "baseline" REAL,
    "blend" REAL,
    "measurement" JSONB,
    "problem" TEXT,

    PRIMARY KEY ("companyId", "vectorModel")
);

-- CreateTable
CREATE TABLE "MissedQuery" (
    "companyId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "query" TEXT NOT NULL,
    "times" INTEGER NOT NULL,
    "lastAt" DATETIME NOT NULL,

    PRIMARY KEY ("companyId", "id")
);

-- CreateIndex
CREATE UNIQUE INDEX "KnowledgeCategory_companyId_nameKey_key" ON "KnowledgeCategory"("companyId", "nameKey");

-- CreateIndex
CREATE INDEX "KnowledgeEntry_companyId_revision_id_idx" ON "KnowledgeEntry"("companyId", "revision", "id");

-- CreateIndex
CREATE INDEX "KnowledgeEntry_companyId_questionKey_idx" ON "KnowledgeEntry"("companyId", "questionKey");

-- CreateIndex
CREATE INDEX "KnowledgeEntry_companyId_sample_categoryId_idx" ON "KnowledgeEntry"("companyId", "sample", "categoryId");
