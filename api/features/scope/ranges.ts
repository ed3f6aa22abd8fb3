import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { invalid } from '../../platform/errors';
import { now } from '../../platform/time';
import { lockInventory } from '../assets/service';
import { requireCompany } from '../companies/selection';
import { applyScopeChange } from '../scans/service';
import { accepted, recordScopeChange } from './entries';
import { getRange } from './queries';
import { readRange } from './range-input';
import type { ScopeRange } from './schemas';

/** Stores a range as `readRange` gives it. The caller then brings the inventory into line. */
export async function insertRange(
  scope: Scope,
  companyUuid: string,
  value: string,
  label: string | undefined,
): Promise<string> {
  await lockInventory(scope, companyUuid);
  const added = await scope.db
    .insertInto('ip_ranges')
    .values({ company_uuid: companyUuid, value, label })
    .onConflict((conflict) => conflict.doNothing())
    .returning('uuid')
    .executeTakeFirst();
  if (!added) throw invalid('value', `${value} is already in scope.`);
  await audit(scope, {
    companyUuid,
    action: 'ip_range.added',
    subjectUuids: [added.uuid],
    changes: { value },
  });
  return added.uuid;
}

/** `allowCidrs` are the private and reserved ranges that may be added. */
export async function addRange(
  scope: Scope,
  input: { company_uuid?: string; value: string; label?: string },
  allowCidrs: readonly string[],
): Promise<ScopeRange> {
  const companyUuid = await requireCompany(scope, input.company_uuid);
  const uuid = await insertRange(
    scope,
    companyUuid,
    accepted(readRange(input.value, allowCidrs)),
    input.label,
  );
  await applyScopeChange(scope, companyUuid, 'widens');
  return getRange(scope, uuid);
}

export async function relabelRange(
  scope: Scope,
  companyUuid: string,
  uuid: string,
  label: string,
): Promise<void> {
  await scope.db.updateTable('ip_ranges').set({ label }).where('uuid', '=', uuid).execute();
  await audit(scope, {
    companyUuid,
    action: 'ip_range.updated',
    subjectUuids: [uuid],
    changes: { label },
  });
}

/** Records what allows a range to be scanned or, with null, withdraws it. */
export async function setAuthorisation(
  scope: Scope,
  uuid: string,
  note: string | null,
): Promise<ScopeRange> {
  requireStaff(scope.actor, "Only your provider's staff record or withdraw an authorisation.");
  const { company_uuid: companyUuid, value } = await getRange(scope, uuid);
  const isGranted = note !== null;
  await lockInventory(scope, companyUuid);
  await scope.db
    .updateTable('ip_ranges')
    .set({
      authorisation: note,
      authorised_at: isGranted ? now() : null,
      authorised_by_uuid: isGranted ? scope.actor.userUuid : null,
    })
    .where('uuid', '=', uuid)
    .execute();
  await recordScopeChange(scope, isGranted ? 'widens' : 'narrows', {
    companyUuid,
    action: isGranted ? 'ip_range.authorised' : 'ip_range.authorisation_withdrawn',
    subjectUuids: [uuid],
    changes: { value, note },
  });
  return getRange(scope, uuid);
}
