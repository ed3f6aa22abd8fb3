import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { invalid } from '../../platform/errors';
import { MAX_BULK } from '../../platform/http/fields';
import { containing } from '../../platform/http/list';
import type { Tier } from '../licences/tiers';
import type { Action } from './actions';
import type { BulkRequest } from './schemas';

export interface Target {
  uuid: string;
  name: string;
  licence_tier: Tier;
  organisation_uuid: string | null;
  obstacle: string | null;
}

type Selection = Pick<BulkRequest, 'company_uuids' | 'search' | 'licenses' | 'organisation_uuid'>;

/** The companies that are selected now, in the order in which they are worked on. */
export async function targetsOf(
  { db }: Scope,
  selection: Selection,
  action: Action,
): Promise<Target[]> {
  const { company_uuids: uuids, search, licenses, organisation_uuid: organisationUuid } = selection;
  let rows = db
    .selectFrom('companies')
    .select(['uuid', 'name', 'licence_tier', 'organisation_uuid', action.obstacle.as('obstacle')])
    .where('archived_at', 'is', null);
  if (uuids) rows = rows.where(isAnyOf('uuid', uuids));
  if (search) rows = rows.where('name', 'ilike', containing(search));
  if (licenses) rows = rows.where(isAnyOf('licence_tier', licenses));
  if (organisationUuid) rows = rows.where('organisation_uuid', '=', organisationUuid);
  const targets = await rows
    .orderBy(sql`lower(name), uuid`)
    .limit(MAX_BULK + 1)
    .execute();
  if (targets.length <= MAX_BULK) return targets;
  const most = MAX_BULK.toLocaleString('en');
  throw invalid('company_uuids', `More than ${most} companies match. Narrow the selection.`);
}
