import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { groupedBy } from '../../platform/grouping';
import { storedTime, storedUuid } from '../../platform/http/fields';
import { inReach } from '../companies/selection';
import { assetLink, loadChains } from './links';
import { dnsRecord } from './records';
import { CHECK_OUTCOMES } from './tables';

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

export async function loadDetails(
  scope: Scope,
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
    .orderBy('check_key')
    .execute();
  const recordsOf = groupedBy(records, (record) => record.asset_uuid);
  const outcomesOf = groupedBy(outcomes, (outcome) => outcome.asset_uuid);
  return assets.map(({ uuid }) => ({
    uuid,
    chain: chains.get(uuid) ?? [],
    records: recordsOf.get(uuid) ?? [],
    checks: (outcomesOf.get(uuid) ?? []).map((outcome) => ({
      ...outcome,
      key: outcome.check_key,
      name: outcome.check_key,
    })),
  }));
}
