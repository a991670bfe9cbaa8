-- CreateTable
CREATE TABLE "Upstream" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "companyId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "headerNames" JSONB NOT NULL,
    "target" TEXT NOT NULL,
    "roleIds" JSONB NOT NULL,
    "checkedAt" DATETIME NOT NULL,
    "latencyMs" REAL,
    "problem" JSONB,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "UpstreamTool" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "companyId" TEXT NOT NULL,
    "upstreamId" TEXT NOT NULL,
    "remoteName" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "pinned" TEXT NOT NULL,
    "changed" TEXT,
    "gone" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "UpstreamTool_companyId_upstreamId_fkey" FOREIGN KEY ("companyId", "upstreamId") REFERENCES "Upstream" ("companyId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Upstream_companyId_id_key" ON "Upstream"("companyId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Upstream_companyId_name_key" ON "Upstream"("companyId", "name");

-- CreateIndex
CREATE UNIQUE INDEX "UpstreamTool_companyId_name_key" ON "UpstreamTool"("companyId", "name");

-- CreateIndex
CREATE UNIQUE INDEX "UpstreamTool_upstreamId_remoteName_key" ON "UpstreamTool"("upstreamId", "remoteName");
