import { randomUUID } from 'node:crypto';
import type { Scope } from '../../platform/access/scope';
import { insertMany, updateMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import type { StoredAsset, StoredLink } from '../assets/tables';
import type { Occasion } from './changes';
import type { Report } from './finds';

/** Adds, renews and ends the links from each report's subject. It returns those that it ended. */
export async function recordLinks(
  { db }: Scope,
  { companyUuid, at }: Occasion,
  reports: readonly Report[],
  assets: ReadonlyMap<string, StoredAsset>,
): Promise<StoredLink[]> {
  const stored = await db
    .selectFrom('asset_links as link')
    .innerJoin('assets as target', 'target.uuid', 'link.to_uuid')
    .selectAll('link')
    .select('target.value')
    .where('link.company_uuid', '=', companyUuid)
    .where(isAnyOf('link.from_uuid', [...new Set(reports.map((report) => report.subjectUuid))]))
    .execute();
  const keyOf = (...parts: string[]): string => parts.join(' ');
  const unseen = new Map(
    stored.map((link) => [keyOf(link.from_uuid, link.check_key, link.relation, link.value), link]),
  );

  const added: StoredLink[] = [];
  const renewed: StoredLink[] = [];
  for (const { subjectUuid, checkKey, finds } of reports) {
    for (const { value, relation, claim, evidence } of finds.found) {
      const key = keyOf(subjectUuid, checkKey, relation, value);
      const known = unseen.get(key);
      const target = assets.get(value);
      const seen = { claim, evidence, last_seen_at: at, ended_at: null };
      unseen.delete(key);
      if (known) renewed.push({ ...known, ...seen });
      else if (target) {
        const ends = { from_uuid: subjectUuid, to_uuid: target.uuid };
        added.push({
          uuid: randomUUID(),
          company_uuid: companyUuid,
          ...ends,
          check_key: checkKey,
          relation,
          first_seen_at: at,
          ...seen,
        });
      }
    }
  }

  const findsOf = new Map(
    reports.map((report) => [keyOf(report.subjectUuid, report.checkKey), report.finds]),
  );
  const ended = [...unseen.values()]
    .filter(({ from_uuid, check_key, value, ended_at }) => {
      const finds = findsOf.get(keyOf(from_uuid, check_key));
      if (!finds || ended_at || finds.unsure.has(value)) return false;
      return finds.isExhaustive || finds.disproved.has(value);
    })
    .map((link) => ({ ...link, ended_at: at }));
  await insertMany(db, 'asset_links', added);
  await updateMany(
    db,
    'asset_links',
    ['claim', 'evidence', 'last_seen_at', 'ended_at'],
    [...renewed, ...ended],
  );
  return ended;
}
