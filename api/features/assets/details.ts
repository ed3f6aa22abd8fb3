import { z } from 'zod';
import { CHECKS } from '../../checks/checks';
import { eventsOf, subjectOf } from '../../checks/engine/events';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { groupedBy } from '../../platform/grouping';
import { storedTime, storedUuid } from '../../platform/http/fields';
import type { Settings } from '../../platform/settings/settings';
import { inReach } from '../companies/selection';
import { pluginsHiddenFrom } from '../plugins/controls';
import { assetLink, loadChains } from './links';
import { dnsRecord } from './records';
import { CHECK_OUTCOMES, type StoredAsset } from './tables';

const assetCheck = z
  .object({
    key: z.string(),
    name: z.string(),
    outcome: z.enum(CHECK_OUTCOMES).nullable().describe('Null for a check that has never run.'),
    note: z.string().nullable().describe('Why it is not complete.'),
    checked_at: storedTime.nullable(),
  })
  .meta({ id: 'AssetCheck' });

export const assetDetails = z
  .object({
    uuid: storedUuid,
    chain: z.array(assetLink).describe('From the seed to the asset.'),
    records: z.array(dnsRecord),
    checks: z.array(assetCheck),
  })
  .meta({ id: 'AssetDetails' });

/** The checks that have run on an asset, and those that apply to it and have not. */
function checksOf(
  asset: StoredAsset,
  outcomes: Tables['asset_checks'][],
  settings: Settings,
): z.infer<typeof assetCheck>[] {
  const events = eventsOf(asset);
  return CHECKS.flatMap((check) => {
    const { key, name, watches } = check;
    const last = outcomes.find((outcome) => outcome.check_key === key);
    const applies =
      watches.some((event) => events.includes(event)) &&
      check.accepts?.(subjectOf(asset), settings) !== false;
    return last || applies
      ? [{ key, name, outcome: null, note: null, checked_at: null, ...last }]
      : [];
  });
}

export async function loadDetails(
  scope: Scope,
  settings: Settings,
  asked: string[],
): Promise<z.infer<typeof assetDetails>[]> {
  const { db } = scope;
  const assets = await db
    .selectFrom('assets')
    .selectAll()
    .where(isAnyOf('uuid', asked))
    .where(inReach(scope))
    .orderBy('uuid')
    .execute();
  const uuids = assets.map(({ uuid }) => uuid);
  const owned = isAnyOf('company_uuid', [...new Set(assets.map((asset) => asset.company_uuid))]);
  const chains = await loadChains(scope, uuids);
  const records = await db
    .selectFrom('dns_records')
    .selectAll()
    .where(owned)
    .where(isAnyOf('asset_uuid', uuids))
    .orderBy('type')
    .orderBy('value')
    .execute();
  const outcomes = await db
    .selectFrom('asset_checks')
    .selectAll()
    .where(owned)
    .where(isAnyOf('asset_uuid', uuids))
    .execute();
  const hidden = await pluginsHiddenFrom(scope);
  const recordsOf = groupedBy(records, (record) => record.asset_uuid);
  const outcomesOf = groupedBy(outcomes, (outcome) => outcome.asset_uuid);
  return assets.map((asset) => ({
    uuid: asset.uuid,
    chain: chains.get(asset.uuid) ?? [],
    records: recordsOf.get(asset.uuid) ?? [],
    checks: checksOf(asset, outcomesOf.get(asset.uuid) ?? [], settings).filter(
      ({ key }) => !hidden.has(key),
    ),
  }));
}
