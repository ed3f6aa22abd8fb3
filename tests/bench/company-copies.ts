import pLimit from 'p-limit';
import type { Pool } from 'pg';

/** What an import and its triage fill, in the order of their references. The change feed is left out. */
const TABLES = [
  'imports',
  'assets',
  'asset_counts',
  'risks',
  'risk_details',
  'risk_rollups',
  'risk_days',
  'risk_reads',
  'comments',
  'attack_vectors',
  'threat_scores',
  'threat_score_snapshots',
  'events',
  'notifications',
  'audit_log',
];

export interface BenchCompany {
  uuid: string;
  users: string[];
}

/** The original's company and users become the copy's. Any other uuid becomes a new one. */
function moved(value: string) {
  return `coalesce((copy.known)[array_position(copy.original, ${value})], md5(${value}::text || copy.known[1])::uuid)`;
}

function copied({ name, type }: { name: string; type: string }) {
  const value = `source."${name}"`;
  if (type === '_uuid') return `array(select ${moved('one')} from unnest(${value}) as one)`;
  return type === 'uuid' && name !== 'risk_type_uuid' ? moved(value) : value;
}

/** Gives empty companies a filled one's rows, many times sooner than importing them into each. */
export async function copyCompany(pool: Pool, original: BenchCompany, copies: BenchCompany[]) {
  const uuidsOf = ({ uuid, users }: BenchCompany) => [uuid, ...users];
  for (const table of TABLES) {
    const { rows: columns } = await pool.query(
      `select column_name as name, udt_name as type from information_schema.columns
      where table_schema = 'public' and table_name = $1 and is_identity = 'NO'`,
      [table],
    );
    await pool.query(`alter table ${table} disable trigger user`);
    const copy = async (company: BenchCompany) => {
      await pool.query(`delete from ${table} where company_uuid = $1`, [company.uuid]);
      await pool.query(
        `insert into ${table} (${columns.map(({ name }) => `"${name}"`)}) select ${columns.map(copied)}
        from ${table} as source, (select $2::uuid[] as original, $3::uuid[] as known) as copy
        where source.company_uuid = $1`,
        [original.uuid, uuidsOf(original), uuidsOf(company)],
      );
    };
    await pLimit(2).map(copies, copy);
    await pool.query(`alter table ${table} enable trigger user; analyze ${table}`);
  }
  await pool.query(
    `update companies set last_risk_number = (select max(last_risk_number) from companies);
    update overall_rollups set risk_count = risk_count * ${copies.length + 1}`,
  );
}
