// Files live in the database, in chunks, so that a backup holds them and no request holds a whole one in memory.
import { createHash } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Db, sql } from '@/lib/core/db'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { fileMessages } from '@/lib/shared/messages/tables'
import { MEGABYTE } from '@/lib/shared/tables'

const CHUNK_BYTES = MEGABYTE / 2
export const UNKEPT_FILE_MS = 24 * 60 * 60_000

export interface StoredFile {
  id: string
  size: number
  sha256: string
}

type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>

async function* inChunks(source: Bytes, maxBytes: number): AsyncGenerator<Buffer> {
  let chunk = Buffer.allocUnsafe(CHUNK_BYTES)
  let filled = 0
  let size = 0
  for await (const piece of source) {
    size += piece.length
    if (size > maxBytes) fail('payload_too_large', fileMessages.tooLarge, { megabytes: maxBytes / MEGABYTE })
    for (let taken = 0; taken < piece.length;) {
      const part = piece.subarray(taken, taken + CHUNK_BYTES - filled)
      chunk.set(part, filled)
      taken += part.length
      filled += part.length
      if (filled < CHUNK_BYTES) continue
      yield chunk
      chunk = Buffer.allocUnsafe(CHUNK_BYTES)
      filled = 0
    }
  }
  if (filled) yield chunk.subarray(0, filled)
}

/** Call this outside any transaction. The file lasts a day unless `keepFile` follows, so a crash leaves no orphan. */
export async function storeFile(companyId: string, source: Bytes, maxBytes: number): Promise<StoredFile> {
  const id = newId('file')
  await sql.insert({ table: 'StoredFile', rows: [{ id, companyId, expiresAt: new Date(Date.now() + UNKEPT_FILE_MS) }] })
  const hash = createHash('sha256')
  let size = 0
  let position = 0
  try {
    for await (const bytes of inChunks(source, maxBytes)) {
      hash.update(bytes)
      size += bytes.length
      await sql.run('INSERT INTO "FileChunk" ("companyId", "fileId", "position", "bytes") VALUES (?, ?, ?, ?)', [
        companyId,
        id,
        position++,
        bytes,
      ])
      // SQLite answers at once, so a fast upload would otherwise keep both this thread and the write lock.
      await sleep(1)
    }
  } catch (error) {
    await sql.run('UPDATE "StoredFile" SET "expiresAt" = ? WHERE "id" = ?', [new Date(0), id])
    throw error
  }
  return { id, size, sha256: hash.digest('hex') }
}

/** Call this in the transaction that stores the reference to the file. */
export async function keepFile(db: Db, id: string): Promise<void> {
  await db.storedFile.update({ where: { id }, data: { expiresAt: null } })
}

/** The files are unreadable at once. Their space is freed in the background, which keeps the transaction short. */
export async function discardFiles(db: Db, ids: string[]): Promise<void> {
  await db.storedFile.updateMany({ where: { id: { in: ids } }, data: { expiresAt: new Date(0) } })
}

/** Throws, and never just ends early, if the file is missing or is discarded while it is being read. */
export async function* readFile(companyId: string, id: string): AsyncGenerator<Uint8Array> {
  for (let position = 0; ; position++) {
    const [row] = await sql.all<{ bytes: Uint8Array | null }>(
      `SELECT c."bytes" FROM "StoredFile" f
       LEFT JOIN "FileChunk" c ON c."companyId" = f."companyId" AND c."fileId" = f."id" AND c."position" = ?
       WHERE f."companyId" = ? AND f."id" = ? AND (f."expiresAt" IS NULL OR f."expiresAt" > ?)`,
      [position, companyId, id, new Date()],
    )
    if (!row) fail('not_found', fileMessages.gone)
    if (!row.bytes) return
    yield row.bytes
  }
}

/** Frees the space of discarded and abandoned files, a few chunks at a time. */
export async function sweepFiles(stopping?: AbortSignal): Promise<void> {
  const expired = await sql.all<{ id: string; companyId: string }>(
    'SELECT "id", "companyId" FROM "StoredFile" WHERE "expiresAt" <= ? LIMIT 1000',
    [new Date()],
  )
  const ofFile = 'FROM "FileChunk" WHERE "companyId" = ? AND "fileId" = ?'
  for (const { id, companyId } of expired) {
    const someChunks = `DELETE ${ofFile} AND "position" IN (SELECT "position" ${ofFile} LIMIT 4)`
    while (await sql.run(someChunks, [companyId, id, companyId, id])) {
      if (stopping?.aborted) return
      await sleep(5)
    }
    await sql.run('DELETE FROM "StoredFile" WHERE "id" = ?', [id])
  }
}
