import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf, json, lockKey } from '../../platform/database/database';
import { invalid } from '../../platform/errors';
import { requireMayDirect } from '../alerts/reading';
import type { BrandImage } from './images';
import { getLedOrganisation } from './queries';
import type { BrandUpdate, CompanySettings, DetailsUpdate } from './schemas';
import type { StoredOrganisation } from './tables';

async function lockOrganisation(scope: Scope, uuid: string): Promise<StoredOrganisation> {
  await lockKey(scope.db, `organisation:${uuid}`);
  return getLedOrganisation(scope, uuid);
}

function auditChange(
  scope: Scope,
  { uuid, master_company_uuid: companyUuid }: StoredOrganisation,
  action: string,
  changes: object,
): Promise<void> {
  return audit(scope, { companyUuid, action, subjectUuids: [uuid], changes });
}

export async function updateOrganisation(
  scope: Scope,
  uuid: string,
  changes: DetailsUpdate & Partial<CompanySettings>,
): Promise<StoredOrganisation> {
  const before = await lockOrganisation(scope, uuid);
  if (changes.forwards_email_notifications || changes.notifications_email_address)
    requireMayDirect(scope.actor);
  const after = await scope.db
    .updateTable('organisations')
    .set({ name: before.name, ...changes })
    .where('uuid', '=', uuid)
    .returningAll()
    .executeTakeFirstOrThrow();
  if (after.forwards_email_notifications && !after.notifications_email_address)
    throw invalid('notifications_email_address', 'Enter the address to forward notifications to.');
  await auditChange(scope, after, 'organisation.updated', changes);
  return after;
}

/** A new image gets a new address, so browsers may keep the old one for good. */
export async function updateBrand(
  scope: Scope,
  uuid: string,
  { remove = [], ...colours }: BrandUpdate,
  added: readonly BrandImage[] = [],
): Promise<StoredOrganisation> {
  const { db } = scope;
  const before = await lockOrganisation(scope, uuid);
  const changed = [...remove, ...added.map(({ kind }) => kind)];
  const replaced = changed.flatMap((kind) => before.images[kind] ?? []);
  await db.deleteFrom('organisation_images').where(isAnyOf('uuid', replaced)).execute();
  const images = { ...before.images };
  for (const kind of remove) images[kind] = undefined;
  for (const { kind, ...image } of added) {
    const stored = await db
      .insertInto('organisation_images')
      .values({ ...image, company_uuid: before.master_company_uuid })
      .returning('uuid')
      .executeTakeFirstOrThrow();
    images[kind] = stored.uuid;
  }
  const after = await db
    .updateTable('organisations')
    .set({ ...colours, images: json(images) })
    .where('uuid', '=', uuid)
    .returningAll()
    .executeTakeFirstOrThrow();
  await auditChange(scope, after, 'organisation.brand_changed', { ...colours, images: changed });
  return after;
}

export async function updateProvider(scope: Scope, changes: DetailsUpdate): Promise<void> {
  requireStaff(scope.actor);
  if (Object.keys(changes).length === 0) return;
  await scope.db.updateTable('provider').set(changes).execute();
  await audit(scope, { companyUuid: null, action: 'provider.updated', subjectUuids: [], changes });
}
