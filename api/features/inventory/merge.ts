import { newAsset } from '../assets/service';
import type { Relation, StoredAsset } from '../assets/tables';
import type { Occasion } from './changes';
import type { Finds, Report, Sighted } from './finds';

/** The target is a part of the subject, and not just something that the subject points to. */
const PARTS: Relation[] = ['open_port', 'serves', 'runs', 'repository'];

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

/** The known assets with what the reports say of them, and the new ones, all by value. */
export function mergeFinds(
  known: Iterable<StoredAsset>,
  reports: readonly Report[],
  { companyUuid, at }: Omit<Occasion, 'scanUuid'>,
): Map<string, StoredAsset> {
  const assets = new Map([...known].map((asset) => [asset.value, asset]));
  const valueOf = new Map([...assets.values()].map(({ uuid, value }) => [uuid, value]));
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
  return assets;
}
