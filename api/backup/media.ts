import { sql } from 'kysely';
import { keyOf } from '../features/media/service';
import type { Db } from '../platform/database/database';
import type { Storage } from '../platform/storage/storage';

const AT_A_TIME = 1000;

export interface MediaFile {
  /** Of its row. */
  uuid: string;
  key: string;
}

/** Every file that the database has a row for. */
export async function* mediaFiles(db: Db): AsyncGenerator<MediaFile> {
  const table = await sql`select where to_regclass('media') is not null`.execute(db);
  if (table.rows.length === 0) return;
  const all = db.selectFrom('media').select(['company_uuid', 'uuid', 'width']).orderBy('uuid');
  for (let next = all; ;) {
    const rows = await next.limit(AT_A_TIME).execute();
    for (const row of rows) {
      yield { uuid: row.uuid, key: keyOf(row, 'original') };
      if (row.width !== null) yield { uuid: row.uuid, key: keyOf(row, 'thumbnail') };
    }
    const last = rows.at(-1);
    if (!last) return;
    next = all.where('uuid', '>', last.uuid);
  }
}

/** The files of one restore. Those that the target had are removed only once it has committed. */
export class RestoredFiles {
  /** How many were there already, with no row in the target: another database may be using them. */
  shared = 0;
  private readonly added: string[] = [];
  private readonly replaced = new Set<string>();

  constructor(private readonly storage: Storage) {}

  async noteReplaced(db: Db): Promise<void> {
    for await (const { key } of mediaFiles(db)) this.replaced.add(key);
  }

  /** A key always names the same bytes, so one that differs was damaged, and is mended. */
  async put(key: string, bytes: Buffer): Promise<void> {
    const present = await this.storage.read(key);
    if (!present) this.added.push(key);
    else if (!this.replaced.has(key)) this.shared += 1;
    if (!present?.equals(bytes)) await this.storage.put(key, bytes);
  }

  /** By the restored rows, as the target may have a file that the backup lacked. */
  async keepNeeded(db: Db): Promise<void> {
    for await (const { key } of mediaFiles(db)) this.replaced.delete(key);
  }

  /** Gives how many could not be removed. */
  commit(): Promise<number> {
    return this.remove(this.replaced);
  }

  rollBack(): Promise<number> {
    return this.remove(this.added);
  }

  private async remove(keys: Iterable<string>): Promise<number> {
    let left = 0;
    for (const key of keys) await this.storage.remove(key).catch(() => (left += 1));
    return left;
  }
}
