import { randomUUID } from 'node:crypto';
import type { Db } from '../../platform/database/database';

/** The name's words, and a random ending if another row of the table has just those. */
export async function freeSlug(
  db: Db,
  table: 'app_document_versions' | 'app_document_categories',
  name: string,
): Promise<string> {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  const slug = words?.join('-') ?? 'untitled';
  const taken = await db
    .selectFrom(table)
    .select('uuid')
    .where('slug', '=', slug)
    .executeTakeFirst();
  return taken ? `${slug}-${randomUUID().slice(0, 8)}` : slug;
}
