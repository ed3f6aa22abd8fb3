import type { Scope } from '../../platform/access/scope';
import { insertMany, updateMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import { assetsByValue, lockInventory } from '../assets/service';
import type { StoredAsset } from '../assets/tables';
import { logChanges, type AssetChange, type Occasion } from './changes';
import type { Report } from './finds';
import { mergeFinds } from './merge';
import { recordDns } from './record-dns';
import { recordLinks } from './record-links';

const LEARNT = ['facts', 'service', 'fingerprint', 'is_absent', 'last_seen_at'] as const;

const WATCHED: Record<string, (asset: StoredAsset) => string | null | undefined> = {
  'Its service changed.': ({ service, fingerprint }) => fingerprint ?? service,
  'Its version changed.': ({ facts }) => facts.software?.version,
  'Its access changed.': ({ facts }) => {
    const isPrivate = facts.bucket?.is_private ?? null;
    return isPrivate === null ? null : isPrivate ? 'Private' : 'Listable by anyone';
  },
};

function differences(stored: StoredAsset, current: StoredAsset): AssetChange[] {
  // Learning which product a known service is, is no change to the port.
  const isNamedAtLast =
    !stored.fingerprint && current.fingerprint && stored.service === current.service;
  if (isNamedAtLast) return [];
  return Object.entries(WATCHED).flatMap(([description, read]): AssetChange[] => {
    const [before, after] = [read(stored), read(current)];
    return before && after && before !== after
      ? [{ asset_uuid: stored.uuid, kind: 'changed', description, before, after }]
      : [];
  });
}

/**
 * The one way in for what checks learn. It stores assets, facts, records and links, and leaves
 * their standing to `reviseInventory`, which the caller runs in the same transaction.
 */
export async function recordFinds(
  scope: Scope,
  occasion: Occasion,
  reports: readonly Report[],
): Promise<void> {
  if (reports.length === 0) return;
  const { db } = scope;
  const { companyUuid } = occasion;
  await lockInventory(scope, companyUuid);
  const subjects = await db
    .selectFrom('assets')
    .selectAll()
    .where('company_uuid', '=', companyUuid)
    .where(isAnyOf('uuid', [...new Set(reports.map((report) => report.subjectUuid))]))
    .execute();
  const stored = await assetsByValue(
    scope,
    companyUuid,
    reports.flatMap(({ finds }) => finds.found.map(({ value }) => value)),
  );
  for (const subject of subjects) stored.set(subject.value, subject);
  const assets = mergeFinds(stored.values(), reports, occasion);
  await insertMany(
    db,
    'assets',
    [...assets.values()].filter(({ value }) => !stored.has(value)),
  );
  await updateMany(
    db,
    'assets',
    LEARNT,
    [...assets.values()].filter(({ value }) => stored.has(value)),
  );

  const ended = await recordLinks(scope, occasion, reports, assets);
  // A closed port is gone even if a file once listed it, and it takes its risks with it.
  const closed = ended
    .filter(({ relation }) => relation === 'open_port' || relation === 'serves')
    .map((link) => link.to_uuid);
  if (closed.length > 0)
    await db
      .updateTable('assets')
      .set({ is_absent: true })
      .where(isAnyOf('uuid', closed))
      .execute();

  const listed = [...stored.values()].filter(({ standing }) => standing === 'in_scope');
  const isListed = new Set(listed.map(({ uuid }) => uuid));
  const changes = [
    ...listed.flatMap((before) => differences(before, assets.get(before.value) ?? before)),
    ...(await recordDns(scope, occasion, reports)).filter((change) =>
      isListed.has(change.asset_uuid),
    ),
  ];
  await logChanges(scope, occasion, changes);
}
