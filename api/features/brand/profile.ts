import { randomUUID } from 'node:crypto';
import { pastGuards, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json, lockKey } from '../../platform/database/database';
import { found, invalid } from '../../platform/errors';
import { lockInventory } from '../assets/service';
import { inReach } from '../companies/selection';
import { inspectFile, type InspectedFile } from '../media/inspection';
import { removeMedia, storeMedia } from '../media/service';
import { decodeImage } from './logos/decoding';
import { hashOf, type PerceptualHash } from './logos/perceptual-hash';
import { getBrandImage } from './queries';
import { rejudge } from './record';
import type { Brand } from './schemas';
import { wordsOf } from './sites/page';

/** Of names, and of images. Each is compared with every site. */
const MAX_ENTRIES = 50;

export interface BrandFile {
  file: InspectedFile;
  hash: PerceptualHash;
}

async function requireSpace(
  { db }: Scope,
  companyUuid: string,
  table: 'brands' | 'brand_images',
): Promise<void> {
  await lockKey(db, `${table}:${companyUuid}`);
  const rows = await db
    .selectFrom(table)
    .select('uuid')
    .where('company_uuid', '=', companyUuid)
    .execute();
  if (rows.length < MAX_ENTRIES) return;
  throw invalid(
    table === 'brands' ? 'name' : 'file',
    `A company can have ${MAX_ENTRIES} of these. Delete one first.`,
  );
}

export async function addBrand(scope: Scope, companyUuid: string, name: string): Promise<Brand> {
  if (wordsOf(name).length === 0) throw invalid('name', 'A brand name needs a letter or a digit.');
  await requireSpace(scope, companyUuid, 'brands');
  const added = await scope.db
    .insertInto('brands')
    .values({ company_uuid: companyUuid, name })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!added) throw invalid('name', 'This value already exists');
  await audit(scope, {
    companyUuid,
    action: 'brand.created',
    subjectUuids: [added.uuid],
    changes: { name },
  });
  return added;
}

export async function removeBrand(scope: Scope, uuid: string): Promise<void> {
  const removed = await scope.db
    .deleteFrom('brands')
    .where('uuid', '=', uuid)
    .where(inReach(scope))
    .returningAll()
    .executeTakeFirst();
  const { company_uuid: companyUuid, name } = found(removed, 'Brand');
  await audit(scope, {
    companyUuid,
    action: 'brand.deleted',
    subjectUuids: [uuid],
    changes: { name },
  });
}

/** Decoding takes a moment, so call it before opening a transaction. */
export async function readBrandFile(upload: { name: string; bytes: Buffer }): Promise<BrandFile> {
  const file = await inspectFile(upload, ['jpg', 'png', 'gif', 'webp']);
  const pixels = await decodeImage(file.image?.thumbnail ?? file.bytes);
  const hash = pixels && (await hashOf(pixels));
  if (!hash) throw invalid('file', 'The image is blank, so there is nothing in it to look for.');
  return { file, hash };
}

export async function addBrandImage(
  scope: Scope,
  companyUuid: string,
  { file, hash }: BrandFile,
  given?: string,
): Promise<string> {
  await requireSpace(scope, companyUuid, 'brand_images');
  const twin = await scope.db
    .selectFrom('brand_images')
    .select('label')
    .where('company_uuid', '=', companyUuid)
    .where('hash', '=', json(hash))
    .executeTakeFirst();
  if (twin) throw invalid('file', `This image is already here, as "${twin.label}".`);
  const uuid = randomUUID();
  const label = given ?? (file.name.replace(/\.\w+$/, '') || 'Logo');
  const owner = { company_uuid: companyUuid, resource_uuid: uuid, collection_name: 'brand_images' };
  const media = await storeMedia(scope, { ...owner, resource: 'brand_image' }, file);
  await scope.db
    .insertInto('brand_images')
    .values({ uuid, company_uuid: companyUuid, media_uuid: media.uuid, label, hash: json(hash) })
    .execute();
  await audit(scope, {
    companyUuid,
    action: 'brand_image.created',
    subjectUuids: [uuid],
    changes: { label },
  });
  return uuid;
}

/** Its matches go with it, and so do the risks that rested on them alone. */
export async function removeBrandImage(scope: Scope, uuid: string): Promise<void> {
  const {
    company_uuid: companyUuid,
    media_uuid: mediaUuid,
    label,
  } = await getBrandImage(scope, uuid);
  await lockInventory(scope, companyUuid);
  // The licence may keep the matches from the caller.
  await pastGuards(scope, async (past) => {
    const showing = await past.db
      .selectFrom('look_alikes')
      .innerJoin('logo_matches', 'look_alike_uuid', 'look_alikes.uuid')
      .select(['look_alikes.company_uuid', 'domain'])
      .where('brand_image_uuid', '=', uuid)
      .execute();
    await removeMedia(past, [mediaUuid]);
    for (const lookAlike of showing) await rejudge(past, lookAlike);
  });
  await audit(scope, {
    companyUuid,
    action: 'brand_image.deleted',
    subjectUuids: [uuid],
    changes: { label },
  });
}
