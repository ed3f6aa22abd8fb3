import { createReadStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import type { z } from 'zod';
import { MIGRATIONS, unknownMigration } from '../platform/database/migrate';
import { codeOf, messageOf } from '../platform/error-codes';
import { Checksum } from './checksum';
import {
  BackupError,
  FORMAT_VERSION,
  label,
  MANIFEST,
  manifest as manifestShape,
  MEDIA_ENTRY,
  ROWS_ENTRY,
  SUMMARY,
  summary as summaryShape,
  type Entry,
  type Manifest,
  type Totals,
} from './format';

/** An entry is held in memory. Ours are a few megabytes, or one row, or one upload. */
const MAX_ENTRY_BYTES = 500 * 2 ** 20;
const GZIP = '\x1f\x8b';
const NEWLINE = 10;
const OTHER_KINDS: [start: RegExp, cause: string][] = [
  [/^$/, 'it is empty'],
  [/^(PGDMP|--\s+-- PostgreSQL)/, 'it is from pg_dump, so restore it with pg_restore or psql'],
  [/^PK/, 'it is a ZIP archive'],
  [/^manifest\.json\0/, 'it has been uncompressed, so compress it with gzip again'],
];

function foreign(path: string, cause: string): BackupError {
  return new BackupError(`${path} is not a Parapet backup: ${cause}.`);
}

function damaged(path: string, cause: string): BackupError {
  return new BackupError(`${path} is damaged: ${cause}.`);
}

function unreadable(path: string, error: unknown): BackupError {
  const cause = codeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error);
  return new BackupError(`Cannot read ${path}: ${cause}.`);
}

async function startOf(path: string): Promise<string> {
  // A restore reads it twice, which a pipe would not allow.
  if (!(await stat(path)).isFile()) throw new Error('it is not a regular file');
  const file = await open(path);
  const read = await file.read(Buffer.alloc(32)).finally(() => file.close());
  return read.buffer.toString('latin1', 0, read.bytesRead);
}

async function requireGzip(path: string): Promise<void> {
  const start = await startOf(path).catch((error: unknown) => {
    throw unreadable(path, error);
  });
  if (start.startsWith(GZIP)) return;
  const kind = OTHER_KINDS.find(([pattern]) => pattern.test(start));
  throw foreign(path, kind?.[1] ?? 'it does not start as a gzip file does');
}

function readingFailure(path: string, error: unknown, hasBegun: boolean): BackupError {
  if (error instanceof BackupError) return error;
  if (error instanceof Error && 'syscall' in error) return unreadable(path, error);
  if (codeOf(error) === 'Z_BUF_ERROR') return damaged(path, 'it is cut off before its end');
  if (codeOf(error).startsWith('Z_'))
    return damaged(path, `its compressed data is corrupt (${messageOf(error)})`);
  return hasBegun
    ? damaged(path, `its archive is corrupt (${messageOf(error)})`)
    : foreign(path, 'it holds no tar archive');
}

async function* entriesOf(path: string): AsyncGenerator<Entry, undefined> {
  await requireGzip(path);
  const file = createReadStream(path);
  const tar = extract();
  let failure: unknown;
  const gunzip = createGunzip({ chunkSize: 2 ** 18 });
  for (const stream of [file, gunzip]) stream.on('error', (error: Error) => (failure ??= error));
  pipeline(file, gunzip, tar, () => undefined);
  let hasBegun = false;
  try {
    for await (const entry of tar) {
      const { name, size = 0 } = entry.header;
      if (!hasBegun && name !== MANIFEST) throw foreign(path, `it does not start with ${MANIFEST}`);
      if (size > MAX_ENTRY_BYTES) throw damaged(path, 'one of its entries is too large');
      hasBegun = true;
      yield { name, bytes: await buffer(entry) };
    }
  } catch (error) {
    throw readingFailure(path, failure ?? error, hasBegun);
  } finally {
    file.destroy();
  }
  if (failure) throw readingFailure(path, failure, hasBegun);
}

function parsed<Value>(shape: z.ZodType<Value>, entry: Entry | undefined): Value | undefined {
  try {
    return shape.parse(JSON.parse(entry?.bytes.toString() ?? ''));
  } catch {
    return undefined;
  }
}

function manifestIn(path: string, entry: Entry | undefined): Manifest {
  const found = parsed(label, entry);
  if (!found) throw foreign(path, `it has no ${MANIFEST} of Parapet's`);
  const newer = (cause: string): BackupError =>
    new BackupError(
      `${path} is from a newer release of Parapet (${found.release}): ${cause}. Restore it with that release or a later one.`,
    );
  if (found.format_version > FORMAT_VERSION)
    throw newer(`its format is version ${found.format_version}`);
  const manifest = parsed(manifestShape, entry);
  if (!manifest) throw damaged(path, `its ${MANIFEST} is incomplete`);
  const unknown = unknownMigration(manifest.migrations);
  if (unknown) throw newer(`it has had the migration ${unknown}`);
  const known = Object.keys(MIGRATIONS);
  if (manifest.migrations.some((name, index) => name !== known[index]))
    throw damaged(path, 'its list of migrations has a gap');
  return manifest;
}

/** Whether a file starts as a backup does, of any release, sound or not. */
export async function looksLikeBackup(path: string): Promise<boolean> {
  try {
    for await (const entry of entriesOf(path)) return parsed(label, entry) !== undefined;
  } catch (error) {
    if (!(error instanceof BackupError)) throw error;
  }
  return false;
}

function linesIn(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) count += 1;
  return count;
}

export interface Receiver {
  rows(table: string, lines: Buffer): Promise<void>;
  file(key: string, bytes: Buffer): Promise<void>;
}

export interface Contents {
  manifest: Manifest;
  totals: Totals;
  sha256: string;
}

/** Reads a backup to its end. What `receiver` was given is sound only once this has resolved. */
export async function readArchive(
  path: string,
  signal: AbortSignal,
  receiver?: Receiver,
): Promise<Contents> {
  const checksum = new Checksum();
  const rows = new Map<string, number>();
  let files = 0;
  let manifest: Manifest | undefined;
  let last: Entry | undefined;
  for await (const entry of entriesOf(path)) {
    signal.throwIfAborted();
    if (last) throw damaged(path, `something follows its ${SUMMARY}`);
    if (entry.name === SUMMARY) {
      last = entry;
      continue;
    }
    checksum.add(entry);
    const table = ROWS_ENTRY.exec(entry.name)?.[1];
    const key = MEDIA_ENTRY.exec(entry.name)?.[1];
    if (!manifest) {
      manifest = manifestIn(path, entry);
      for (const { name } of manifest.tables) rows.set(name, 0);
    } else if (table && rows.has(table)) {
      rows.set(table, (rows.get(table) ?? 0) + linesIn(entry.bytes));
      await receiver?.rows(table, entry.bytes);
    } else if (key) {
      files += 1;
      await receiver?.file(key, entry.bytes);
    } else {
      throw damaged(path, `it has an entry that does not belong, ${JSON.stringify(entry.name)}`);
    }
  }

  if (!manifest) throw foreign(path, 'its archive is empty');
  const summary = parsed(summaryShape, last);
  if (!summary) throw damaged(path, `it does not end with its ${SUMMARY}`);
  const { sha256, ...totals } = summary;
  for (const [table, count] of rows) {
    const expected = totals.rows[table] ?? 0;
    if (count !== expected)
      throw damaged(path, `it has ${count} rows of ${JSON.stringify(table)}, not ${expected}`);
  }
  if (files !== totals.files) throw damaged(path, `it has ${files} files, not ${totals.files}`);
  if (sha256 !== checksum.finish()) throw damaged(path, 'its contents do not match its checksum');
  return { manifest, totals, sha256 };
}
