-- CreateTable
CREATE TABLE "SearchDocument" (
    "id" SERIAL NOT NULL,
    "companyId" TEXT NOT NULL,
    "ref" TEXT NOT NULL,
    "terms" TEXT NOT NULL,

    CONSTRAINT "SearchDocument_pkey" PRIMARY KEY ("id")
);

-- Terms arrive ready-made, so no parser or dictionary is involved.
ALTER TABLE "SearchDocument" ADD COLUMN "vector" tsvector GENERATED ALWAYS AS (array_to_tsvector(string_to_array("terms", ' '))) STORED;

CREATE INDEX "SearchDocument_vector_idx" ON "SearchDocument" USING GIN ("vector");
