import { requireStaff } from '../../platform/access/actor';
import { pastTenants, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { invalid } from '../../platform/errors';
import { storedSettings } from '../../platform/settings/stored';
import { addDays, now } from '../../platform/time';
import { countMembers, getCompany } from '../companies/queries';
import { requireCompany } from '../companies/selection';
import { requireRoomIn } from '../companies/service';
import { licenceOf } from '../licences/limits';
import { lockPool, settlePool } from '../licences/pool';
import { isOrganisationTier } from '../licences/tiers';
import { getArchived, requireIntact } from './queries';
import type { ArchivedCompany, Renewal } from './schemas';

/** Held by whoever renews a company or begins to purge it. */
export async function lockArchived(scope: Scope, uuid: string): Promise<ArchivedCompany> {
  await scope.db
    .selectFrom('companies')
    .select('uuid')
    .where('uuid', '=', uuid)
    .forNoKeyUpdate()
    .execute();
  return getArchived(scope, uuid);
}

/** Deleting archives: the data stays for a while, but nobody reaches it and its users cannot sign in. */
export async function archiveCompany(scope: Scope, uuid: string): Promise<void> {
  await requireCompany(scope, uuid);
  const { is_master: isMaster, organisation_uuid: organisationUuid } = await getCompany(
    scope,
    uuid,
  );
  if (uuid === scope.actor.ownCompanyUuid)
    throw invalid('uuid', 'You cannot delete your own company.');
  if ((await licenceOf(scope, uuid)).is_operator)
    throw invalid('uuid', "The operator's company cannot be deleted, as staff belong to it.");
  if (organisationUuid) await lockPool(scope, organisationUuid);
  if (isMaster && organisationUuid && (await countMembers(scope, organisationUuid)) > 1)
    throw invalid('uuid', "Delete the organisation's other companies first.");
  const { archive_days: keptDays } = await storedSettings(scope.db);
  await scope.db
    .updateTable('companies')
    .set({ archived_at: now(), purge_at: addDays(now(), keptDays) })
    .where('uuid', '=', uuid)
    .execute();
  if (organisationUuid) await settlePool(scope, organisationUuid);
  await audit(scope, { companyUuid: uuid, action: 'company.archived', subjectUuids: [uuid] });
}

/** Brings a company back as it was, if its organisation has room for it. */
export async function renewCompany(caller: Scope, uuid: string, renewal: Renewal): Promise<void> {
  const company = await lockArchived(caller, uuid);
  requireIntact(company);
  if (renewal.license_expires_at !== undefined)
    requireStaff(caller.actor, "Only the provider's staff can change a licence's expiry.");
  const poolUuid = isOrganisationTier(company.acl_name) ? null : company.organisation_uuid;
  await pastTenants(caller, async (scope) => {
    if (poolUuid) await requireRoomIn(scope, poolUuid);
    await scope.db
      .updateTable('companies')
      .set({ archived_at: null, purge_at: null, licence_expires_at: renewal.license_expires_at })
      .where('uuid', '=', uuid)
      .execute();
    if (poolUuid) await settlePool(scope, poolUuid);
    await audit(scope, {
      companyUuid: uuid,
      action: 'company.renewed',
      subjectUuids: [uuid],
      changes: renewal,
    });
  });
}
