-- CreateTable
CREATE TABLE "Manifest" (
    "id" TEXT NOT NULL,
    "companyId" TEXT NOT NULL,
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "masterBill" TEXT NOT NULL,
    "masterKey" TEXT NOT NULL,
    "houseBill" TEXT,
    "houseKey" TEXT NOT NULL,
    "container" TEXT,
    "containerKey" TEXT NOT NULL,
    "direction" TEXT,
    "customerCode" TEXT,
    "vessel" TEXT,
    "voyage" TEXT,
    "loadPort" TEXT,
    "dischargePort" TEXT,
    "pieces" INTEGER,
    "grossWeight" TEXT,
    "volume" TEXT,
    "containerType" TEXT,
    "seal" TEXT,
    "status" TEXT,
    "statusAt" TEXT,
    "rejection" TEXT,
    "declaredAt" TEXT,
    "declaredRejection" TEXT,
    "arrivedAt" TEXT,
    "arrivedRejection" TEXT,
    "releasedAt" TEXT,
    "releasedRejection" TEXT,
    "loadedAt" TEXT,
    "loadedRejection" TEXT,
    "talliedAt" TEXT,
    "talliedRejection" TEXT,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Manifest_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ShipmentOrder" (
    "id" TEXT NOT NULL,
    "companyId" TEXT NOT NULL,
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "jobNo" TEXT NOT NULL,
    "jobKey" TEXT NOT NULL,
    "masterBill" TEXT,
    "masterKey" TEXT NOT NULL,
    "houseBill" TEXT,
    "houseKey" TEXT NOT NULL,
    "referenceNo" TEXT,
    "referenceKey" TEXT NOT NULL,
    "customerCode" TEXT,
    "businessType" TEXT,
    "pieces" INTEGER,
    "grossWeight" TEXT,
    "url" TEXT,
    "externalId" TEXT,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ShipmentOrder_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "OrderDocument" (
    "id" TEXT NOT NULL,
    "companyId" TEXT NOT NULL,
    "orderId" TEXT,
    "type" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "sha256" TEXT NOT NULL,
    "fileId" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMP(3),

    CONSTRAINT "OrderDocument_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ShipmentSettings" (
    "companyId" TEXT NOT NULL,
    "documentTypes" JSONB NOT NULL,
    "lookupsPerMinute" INTEGER,

    CONSTRAINT "ShipmentSettings_pkey" PRIMARY KEY ("companyId")
);

-- CreateTable
CREATE TABLE "Connector" (
    "companyId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "config" JSONB NOT NULL,
    "secret" TEXT,

    CONSTRAINT "Connector_pkey" PRIMARY KEY ("companyId","kind")
);

-- CreateIndex
CREATE INDEX "Manifest_companyId_houseKey_idx" ON "Manifest"("companyId", "houseKey");

-- CreateIndex
CREATE INDEX "Manifest_companyId_containerKey_idx" ON "Manifest"("companyId", "containerKey");

-- CreateIndex
CREATE INDEX "Manifest_companyId_id_idx" ON "Manifest"("companyId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Manifest_companyId_sample_masterKey_houseKey_containerKey_key" ON "Manifest"("companyId", "sample", "masterKey", "houseKey", "containerKey");

-- CreateIndex
CREATE INDEX "ShipmentOrder_companyId_masterKey_idx" ON "ShipmentOrder"("companyId", "masterKey");

-- CreateIndex
CREATE INDEX "ShipmentOrder_companyId_houseKey_idx" ON "ShipmentOrder"("companyId", "houseKey");

-- CreateIndex
CREATE INDEX "ShipmentOrder_companyId_referenceKey_idx" ON "ShipmentOrder"("companyId", "referenceKey");

-- CreateIndex
CREATE UNIQUE INDEX "ShipmentOrder_companyId_id_key" ON "ShipmentOrder"("companyId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "ShipmentOrder_companyId_sample_jobKey_key" ON "ShipmentOrder"("companyId", "sample", "jobKey");

-- CreateIndex
CREATE INDEX "OrderDocument_companyId_orderId_sha256_idx" ON "OrderDocument"("companyId", "orderId", "sha256");

-- CreateIndex
CREATE INDEX "OrderDocument_expiresAt_idx" ON "OrderDocument"("expiresAt");

-- AddForeignKey
ALTER TABLE "OrderDocument" ADD CONSTRAINT "OrderDocument_companyId_orderId_fkey" FOREIGN KEY ("companyId", "orderId") REFERENCES "ShipmentOrder"("companyId", "id") ON DELETE RESTRICT ON UPDATE CASCADE;
