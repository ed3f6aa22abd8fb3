import type { Scope } from '../../platform/access/scope';
import { invalid } from '../../platform/errors';
import { lockInventory } from '../assets/service';
import { requireCompany } from '../companies/selection';
import { accepted, recordScopeChange } from './entries';
import { readFilter } from './filter-input';
import { getFilter } from './queries';
import type { AssetFilter } from './schemas';

export async function addFilter(
  scope: Scope,
  input: { company_uuid?: string; value: string; reason?: string },
): Promise<AssetFilter> {
  const companyUuid = await requireCompany(scope, input.company_uuid);
  const filter = { ...accepted(readFilter(input.value)), reason: input.reason };
  await lockInventory(scope, companyUuid);
  const added = await scope.db
    .insertInto('asset_filters')
    .values({ company_uuid: companyUuid, ...filter })
    .onConflict((conflict) => conflict.doNothing())
    .returning('uuid')
    .executeTakeFirst();
  if (!added) throw invalid('value', 'This asset filter already exists.');
  await recordScopeChange(scope, 'narrows', {
    companyUuid,
    action: 'asset_filter.added',
    subjectUuids: [added.uuid],
    changes: filter,
  });
  return getFilter(scope, added.uuid);
}
