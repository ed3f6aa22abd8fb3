import type { Scope } from '../../platform/access/scope';
import { insertMany, updateMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import { assetsByValue, lockInventory, newAsset } from '../assets/service';
import type { Relation, StoredAsset } from '../assets/tables';
import { logChanges, type AssetChange, type Occasion } from './changes';
import type { Finds, Report, Sighted } from './finds';
import { recordDns } from './record-dns';
import { recordLinks } from './record-links';

/** The target is a part of the subject, and not just something that the subject points to. */
const PARTS: Relation[] = ['open_port', 'serves', 'runs', 'repository'];

const LEARNT = ['facts', 'service', 'fingerprint', 'is_absent', 'last_seen_at'] as const;

function examined(
  subject: StoredAsset,
  { facts, records, isAbsent }: Finds,
  at: string,
): StoredAsset {
  const hasRecords = Object.values(records ?? {}).some(({ length }) => length > 0);
  return {
    ...subject,
    facts: { ...subject.facts, ...facts },
    is_absent: isAbsent ?? (subject.is_absent && !hasRecords),
    last_seen_at: hasRecords ? at : subject.last_seen_at,
  };
}

function sighted(asset: StoredAsset, { facts, port, relation }: Sighted, at: string): StoredAsset {
  return {
    ...asset,
    // A mere mention knows less of an asset than the checks that have looked at it.
    facts: PARTS.includes(relation) ? { ...asset.facts, ...facts } : { ...facts, ...asset.facts },
    service: port?.service ?? asset.service,
    fingerprint: port?.fingerprint ?? asset.fingerprint,
    // A name was looked up before it got here. A bucket is only mentioned, and may not exist.
    is_absent: asset.is_absent && asset.type === 'storage_bucket',
    last_seen_at: at,
  };
}

const WATCHED: Record<string, (asset: StoredAsset) => string | null | undefined> = {
  'Its service changed.': ({ service, fingerprint }) => fingerprint ?? service,
  'Its version changed.': ({ facts }) => facts.software?.version,
  'Its access changed.': ({ facts }) => {
    const isPrivate = facts.bucket?.is_private ?? null;
    return isPrivate === null ? null : isPrivate ? 'Private' : 'Listable by anyone';
  },
};

function differences(stored: StoredAsset, current: StoredAsset): AssetChange[] {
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
  const { companyUuid, at } = occasion;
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
  const valueOf = new Map(subjects.map(({ uuid, value }) => [uuid, value]));

  const assets = new Map(stored);
  for (const { subjectUuid, checkKey, finds } of reports) {
    const subject = assets.get(valueOf.get(subjectUuid) ?? '');
    if (subject) assets.set(subject.value, examined(subject, finds, at));
    for (const find of finds.found) {
      const asset =
        assets.get(find.value) ??
        newAsset({
          company_uuid: companyUuid,
          type: find.type,
          value: find.value,
          parent_uuid: PARTS.includes(find.relation) ? subjectUuid : null,
          port: find.port?.number ?? null,
          protocol: find.port?.protocol ?? null,
          source: checkKey,
          first_seen_at: at,
        });
      assets.set(find.value, sighted(asset, find, at));
    }
  }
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
  // A closed port is gone even if a file once listed it.
  const closed = ended
    .filter(({ relation }) => relation === 'open_port')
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
