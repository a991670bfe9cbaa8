-- CreateTable
CREATE TABLE "ManifestNumber" (
    "companyId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "partKey" TEXT NOT NULL,
    "manifestId" TEXT NOT NULL,

    PRIMARY KEY ("companyId", "kind", "partKey", "manifestId"),
    CONSTRAINT "ManifestNumber_manifestId_fkey" FOREIGN KEY ("manifestId") REFERENCES "Manifest" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "OrderNumber" (
    "companyId" TEXT NOT NULL,
    "partKey" TEXT NOT NULL,
    "orderId" TEXT NOT NULL,

    PRIMARY KEY ("companyId", "partKey", "orderId"),
    CONSTRAINT "OrderNumber_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "ShipmentOrder" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "ManifestNumber_manifestId_idx" ON "ManifestNumber"("manifestId");

-- CreateIndex
CREATE INDEX "OrderNumber_orderId_idx" ON "OrderNumber"("orderId");

-- Stored cells are divided as partKeys in lib/features/shipments/numbers.ts divides new ones.
CREATE TEMPORARY TABLE "found_parts" AS
WITH RECURSIVE "cells" ("companyId", "id", "kind", "cell", "whole") AS (
    SELECT "companyId", "id", 'order', "masterBill", "masterKey" FROM "ShipmentOrder"
    UNION ALL SELECT "companyId", "id", 'order', "houseBill", "houseKey" FROM "ShipmentOrder"
    UNION ALL SELECT "companyId", "id", 'order', "referenceNo", "referenceKey" FROM "ShipmentOrder"
    UNION ALL SELECT "companyId", "id", 'bill', "masterBill", "masterKey" FROM "Manifest"
    UNION ALL SELECT "companyId", "id", 'bill', "houseBill", "houseKey" FROM "Manifest"
    UNION ALL SELECT "companyId", "id", 'container', "container", "containerKey" FROM "Manifest"
), "entries" ("companyId", "id", "kind", "whole", "entry", "rest") AS (
    SELECT "companyId", "id", "kind", "whole", '', replace(replace(replace(replace("cell", ';', ','), '、', ','), '|', ','), char(10), ',') || ','
    FROM "cells" WHERE "cell" GLOB ('*[,;、|/ ' || char(10) || ']*')
    UNION ALL SELECT "companyId", "id", "kind", "whole", substr("rest", 1, instr("rest", ',') - 1), substr("rest", instr("rest", ',') + 1)
    FROM "entries" WHERE "rest" <> ''
), "pieces" ("companyId", "id", "kind", "whole", "entry", "mark", "piece", "rest") AS (
    SELECT "companyId", "id", "kind", "whole", "entry", "mark", '', "entry" || "mark"
    FROM "entries", (SELECT ',' AS "mark" UNION ALL SELECT '/' UNION ALL SELECT ' ') AS "marks" WHERE "entry" <> ''
    UNION ALL SELECT "companyId", "id", "kind", "whole", "entry", "mark", substr("rest", 1, instr("rest", "mark") - 1), substr("rest", instr("rest", "mark") + 1)
    FROM "pieces" WHERE "rest" <> ''
), "keys" AS (
    SELECT "companyId", "id", "kind", "whole", "entry", "mark", replace(replace(replace(replace(replace(replace(replace(replace(replace(upper("piece"), ' ', ''), '-', ''), char(9), ''), char(8208), ''), char(8211), ''), char(8212), ''), char(8722), ''), char(8203), ''), char(65279), '') AS "key" FROM "pieces"
), "judged" AS (
    SELECT *, MIN(CASE WHEN "key" GLOB '*[0-9]*' THEN 1 ELSE 0 END) OVER "siblings" = 1 AND (
        MIN(CASE WHEN "key" GLOB '*[^0-9]*' OR length("key") >= 5 THEN 1 ELSE 0 END) OVER "siblings" = 1
        OR (length("key") >= 3 AND MIN(length("key")) OVER "siblings" = MAX(length("key")) OVER "siblings")
    ) AS "standsAlone"
    FROM "keys" WHERE "key" <> '' WINDOW "siblings" AS (PARTITION BY "id", "entry", "mark")
)
SELECT DISTINCT "companyId", "kind", "key", "id" FROM "judged" WHERE "key" <> "whole" AND ("mark" = ',' OR "standsAlone");

INSERT INTO "OrderNumber" SELECT "companyId", "key", "id" FROM "found_parts" WHERE "kind" = 'order';
INSERT INTO "ManifestNumber" SELECT * FROM "found_parts" WHERE "kind" <> 'order';
DROP TABLE "found_parts";
