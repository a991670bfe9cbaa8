-- CreateTable
CREATE TABLE "TariffLine" (
    "id" TEXT NOT NULL,
    "companyId" TEXT NOT NULL,
    "edition" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "subheading" TEXT,
    "mfnRate" TEXT,
    "generalRate" TEXT,
    "provisionalRate" TEXT,
    "vatRate" TEXT,
    "consumptionTaxRate" TEXT,
    "exportRebateRate" TEXT,
    "supervision" TEXT,
    "unit" TEXT,
    "declarationElements" TEXT,
    "extra" JSONB,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "TariffLine_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TariffChoice" (
    "companyId" TEXT NOT NULL,
    "edition" TEXT NOT NULL,

    CONSTRAINT "TariffChoice_pkey" PRIMARY KEY ("companyId")
);

-- CreateTable
CREATE TABLE "TariffAlias" (
    "companyId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "term" TEXT NOT NULL,
    "codes" TEXT NOT NULL,

    CONSTRAINT "TariffAlias_pkey" PRIMARY KEY ("companyId","key")
);

-- CreateIndex
CREATE INDEX "TariffLine_companyId_id_idx" ON "TariffLine"("companyId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "TariffLine_companyId_edition_code_key" ON "TariffLine"("companyId", "edition", "code");
