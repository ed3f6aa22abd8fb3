import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { addDays, dayOf, now } from '../../platform/time';
import { assetValue } from '../assets/hosts';
import { insertImport } from '../imports/records';
import { Tally } from '../imports/tally';
import { recordObservations } from '../risks/sightings';
import { demoObservation, FINDING_KEYS, type FindingKey } from './findings';

/** A host is an address, or a label under the company's domain (empty for the domain itself). */
export type DemoScan = { daysAgo: number } & Partial<Record<FindingKey, string[]>>;

export const ACME_SCANS: DemoScan[] = [
  {
    daysAgo: 75,
    banner: ['', 'www', 'shop', 'api', 'blog'],
    hsts: ['www', 'shop', 'blog', 'careers', 'status', 'legacy'],
    tls: ['legacy', 'mail', 'vpn'],
  },
  { daysAgo: 44, desktop: ['192.0.2.14', '192.0.2.15'], cookie: ['shop', 'portal'] },
  { daysAgo: 19, listing: ['blog', 'legacy'], git: ['staging', 'careers'], login: ['metrics'] },
  { daysAgo: 9, redirect: ['www'], database: ['192.0.2.40'], traversal: ['legacy'] },
  { daysAgo: 2, log4shell: ['portal'] },
];

export const GLOBEX_SCANS: DemoScan[] = [
  { daysAgo: 60, banner: ['', 'www'], hsts: ['www', 'store', 'docs'] },
  { daysAgo: 21, tls: ['mail', 'store'], cookie: ['store'] },
  { daysAgo: 4, database: ['198.51.100.7'], listing: ['docs'] },
];

export const NORTHWIND_SCANS: DemoScan[] = [
  { daysAgo: 50, banner: ['', 'www'], hsts: ['www'] },
  { daysAgo: 12, tls: ['mail'], cookie: ['clients'] },
];

export const INITECH_SCANS: DemoScan[] = [
  { daysAgo: 35, hsts: ['', 'www'], tls: ['www'], desktop: ['203.0.113.9'] },
  { daysAgo: 6, git: ['www'], traversal: ['intranet'] },
];

/** Replays scans in order, and gives the days since each the score that it led to. */
export async function replayScans(
  scope: Scope,
  company: { uuid: string; domain: string },
  scans: DemoScan[],
): Promise<void> {
  for (const { daysAgo, ...found } of scans) {
    const seenAt = addDays(now(), -daysAgo);
    const observations = FINDING_KEYS.flatMap((key) =>
      (found[key] ?? []).map((host) => {
        const name = /^\d/.test(host) ? host : [host, company.domain].filter(Boolean).join('.');
        return demoObservation(key, name, seenAt);
      }),
    );
    const origin = { companyUuid: company.uuid, source: 'demo', seenAt };
    const cause = { action: 'risk.imported', quiet: daysAgo > 14 };
    const tally = new Tally().count(await recordObservations(scope, origin, observations, cause));
    const fileName = `scan-${dayOf(seenAt)}.demo`;
    await insertImport(scope, {
      ...{ ...tally.counts, findings: tally.findings, records: observations.length, rejected: 0 },
      ...{ company_uuid: company.uuid, file_name: fileName, file_hash: fileName, format: 'demo' },
      ...{ status: 'complete', dry_run: false, resolve_missing: false, preview: [] },
      hosts: new Set(observations.map(({ host }) => host)).size,
      ports: new Set(observations.flatMap(({ host, port }) => (port ? assetValue(host, port) : [])))
        .size,
      created_at: seenAt,
      finished_at: seenAt,
    });
    await sql`insert into threat_score_snapshots (company_uuid, day, score, formula_version, counts)
      select company_uuid, ${dayOf(seenAt)}::date + offset_days, score, formula_version, counts
      from threat_scores, generate_series(0, ${daysAgo - 1}::integer) as offset_days
      where company_uuid = ${company.uuid}
      on conflict (company_uuid, day) do update set score = excluded.score, counts = excluded.counts`.execute(
      scope.db,
    );
  }
}
