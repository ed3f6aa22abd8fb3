import { settleChanges } from '../../../api/features/change-feed/settling';
import type { Demo } from '../../harness/demo';
import { rowsOf } from './accounts';
import { alertsTold } from './alerts';
import { FURNISHINGS } from './furnishings/all';

/** How a table that has no `company_uuid` belongs to the company `$1`. */
const OWNED_THROUGH = {
  api_secrets: 'credential_uuid in (select uuid from api_credentials where company_uuid = $1)',
  companies: 'uuid = $1',
  release_note_reads: 'user_uuid in (select uuid from users where company_uuid = $1)',
  organisations: 'uuid in (select organisation_uuid from companies where uuid = $1)',
  ...Object.fromEntries(
    ['account_links', 'avatars', 'identities', 'passwords', 'second_factors', 'sessions'].map(
      (table) => [table, 'user_uuid in (select uuid from users where company_uuid = $1)'],
    ),
  ),
};

/** Tables whose rows belong to no company. */
const SHARED = [
  'overall_rollups',
  ...FURNISHINGS.flatMap(({ sharedTables = [] }) => sharedTables),
  'industries',
  'kysely_migration',
  'kysely_migration_lock',
  'login_attempts',
  'lost_positions',
  'mails',
  'paces',
  'risk_types',
  'roles',
  'secret_keys',
  'setup_tokens',
  'sources',
  'stream_counts',
  'throttles',
];

export async function tablesOf(demo: Demo) {
  return rowsOf(
    demo,
    `select relname as name, relrowsecurity as is_secured,
      exists (select from pg_attribute where attrelid = pg_class.oid and attname = 'company_uuid')
        as has_company
    from pg_class where relnamespace = 'public'::regnamespace and relkind in ('r', 'p')
    order by relname`,
  );
}

/** Every row of one company, by table. A table that it cannot place is an error. */
export async function tenantRows(demo: Demo, companyUuid: string) {
  await alertsTold(demo);
  await settleChanges(demo.services.database.owner);
  const rows: Record<string, Record<string, unknown>[]> = {};
  for (const { name, has_company: hasCompany } of await tablesOf(demo)) {
    if (SHARED.includes(name)) continue;
    const condition = hasCompany ? 'company_uuid = $1' : OWNED_THROUGH[name];
    if (!condition) throw new Error(`Add the table ${name} to OWNED_THROUGH or to SHARED.`);
    const text = `select * from ${name} as owned where ${condition} order by owned::text`;
    rows[name] = await rowsOf(demo, text, [companyUuid]);
  }
  return rows;
}
