-- DropIndex
DROP INDEX "Manifest_companyId_id_idx";

-- CreateIndex
CREATE INDEX "Manifest_search" ON "Manifest"("companyId", "id", "sample", "direction", "masterKey", "houseKey", "containerKey", "customerCode");

-- CreateIndex
CREATE INDEX "ShipmentOrder_search" ON "ShipmentOrder"("companyId", "id", "sample", "jobKey", "masterKey", "houseKey", "referenceKey", "customerCode");
