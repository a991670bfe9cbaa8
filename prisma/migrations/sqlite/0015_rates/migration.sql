-- CreateTable
CREATE TABLE "ExchangeRate" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "companyId" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "base" TEXT NOT NULL,
    "quote" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "unit" INTEGER NOT NULL,
    "rate" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "MarketHoliday" (
    "companyId" TEXT NOT NULL,
    "date" TEXT NOT NULL,

    PRIMARY KEY ("companyId", "date")
);

-- CreateTable
CREATE TABLE "RateFeed" (
    "companyId" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "enabled" BOOLEAN NOT NULL DEFAULT false,
    "checkedAt" DATETIME,
    "succeededAt" DATETIME,
    "digest" TEXT,
    "failure" JSONB,

    PRIMARY KEY ("companyId", "source")
);

-- CreateIndex
CREATE INDEX "ExchangeRate_companyId_id_idx" ON "ExchangeRate"("companyId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "ExchangeRate_companyId_source_base_quote_date_key" ON "ExchangeRate"("companyId", "source", "base", "quote", "date");
