-- CreateTable
CREATE TABLE "SearchDocument" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "companyId" TEXT NOT NULL,
    "ref" TEXT NOT NULL,
    "terms" TEXT NOT NULL
);

-- Terms arrive ready-made, so the tokenizer only has to split at spaces.
CREATE VIRTUAL TABLE "SearchIndex" USING fts5(terms, content='SearchDocument', content_rowid='id', tokenize='ascii', detail=none, columnsize=0);

CREATE TRIGGER "SearchDocument_insert" AFTER INSERT ON "SearchDocument" BEGIN
    INSERT INTO "SearchIndex" (rowid, terms) VALUES (new."id", new."terms");
END;

CREATE TRIGGER "SearchDocument_delete" AFTER DELETE ON "SearchDocument" BEGIN
    INSERT INTO "SearchIndex" ("SearchIndex", rowid, terms) VALUES ('delete', old."id", old."terms");
END;
