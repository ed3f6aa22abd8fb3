import { randomUUID } from 'node:crypto';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { ApiError } from '../../platform/errors';
import type { Storage } from '../../platform/storage/storage';
import { sha256Of, type InspectedFile } from './inspection';
import { presentMedia } from './queries';
import type { Media } from './schemas';

// For the feature that a file belongs to, which has checked the caller's permission itself.

export type MediaOwner = Pick<
  Media,
  'company_uuid' | 'resource' | 'resource_uuid' | 'collection_name'
>;
type MediaKey = Pick<Media, 'company_uuid' | 'uuid'>;
export type Rendition = 'original' | 'thumbnail';

export function keyOf({ company_uuid, uuid }: MediaKey, rendition: Rendition): string {
  return `${company_uuid}/${uuid}.${rendition}`;
}

/** The file is kept only if this transaction commits. */
export async function storeMedia(
  { db, actor, files }: Scope,
  owner: MediaOwner,
  { name, bytes, mimeType, image }: InspectedFile,
): Promise<Media> {
  const row = await db
    .insertInto('media')
    .values({
      ...owner,
      uuid: randomUUID(),
      file_name: name,
      mime_type: mimeType,
      size: bytes.length,
      sha256: sha256Of(bytes),
      width: image?.width,
      height: image?.height,
      uploader_uuid: actor.userUuid,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await files.put(keyOf(row, 'original'), bytes);
  if (image) await files.put(keyOf(row, 'thumbnail'), image.thumbnail);
  return presentMedia(row);
}

/** Reads from a job's or a route's `storage`, or from a scope's `files`. */
export async function readMedia(
  storage: Pick<Storage, 'read'>,
  file: MediaKey,
  rendition: Rendition = 'original',
): Promise<Buffer> {
  const bytes = await storage.read(keyOf(file, rendition));
  if (bytes) return bytes;
  throw new ApiError(410, 'FILE_MISSING', 'This file is no longer in the server’s storage.');
}

/** As opposed to a store that cannot be reached, which must not pass for a lost file. */
export function isMissingFile(error: unknown): boolean {
  return error instanceof ApiError && error.code === 'FILE_MISSING';
}

/** The files go only if this transaction commits. */
export async function removeMedia({ db, files }: Scope, uuids: readonly string[]): Promise<void> {
  const removed = await db
    .deleteFrom('media')
    .where(isAnyOf('uuid', uuids))
    .returning(['company_uuid', 'uuid'])
    .execute();
  for (const row of removed) {
    await files.remove(keyOf(row, 'original'));
    await files.remove(keyOf(row, 'thumbnail'));
  }
}
