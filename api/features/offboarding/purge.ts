import { sql, type RawBuilder } from 'kysely';
import { z } from 'zod';
import { SYSTEM } from '../../platform/access/actor';
import { asOwner, pastTenants, type JobName, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import type { Db } from '../../platform/database/database';
import { invalid } from '../../platform/errors';
import type { Job, JobContext } from '../../platform/jobs';
import { now } from '../../platform/time';
import { returnAddons } from '../licences/addons';
import { foldOverallRollups } from '../risks/overall';
import { lockArchived } from './archive';
import { requireDataAccess } from './queries';

const purge: JobName<{ uuid: string }> = {
  name: 'company-purge',
  parse: (data) => z.object({ uuid: z.string() }).parse(data),
};

const ROWS_A_STEP = 2000;

/** These can be huge, so they go in steps. Each comes before those that it refers to. */
const LARGE_TABLES = [
  'events',
  'audit_log',
  'api_request_logs',
  'import_notes',
  'risks',
  'asset_changes',
  'asset_checks',
  'asset_links',
  'dns_records',
  'assets',
  'changes',
];

/** An organisation goes with its master company, so its members have to go first. */
const LEADS_OTHERS = sql<boolean>`exists (select from organisations
  join companies as member on member.organisation_uuid = organisations.uuid
  where master_company_uuid = companies.uuid and member.uuid <> companies.uuid)`;

async function beginPurge(scope: Scope, uuid: string): Promise<boolean> {
  const begun = await scope.db
    .updateTable('companies')
    .set({ is_purging: true })
    .where('uuid', '=', uuid)
    .where('archived_at', 'is not', null)
    .where(sql<boolean>`not ${LEADS_OTHERS}`)
    .returning('organisation_uuid')
    .executeTakeFirst();
  if (!begun) return false;
  if (begun.organisation_uuid) await returnAddons(scope, uuid, begun.organisation_uuid);
  await scope.enqueue(purge, { uuid });
  return true;
}

/** Purges an archived company now, and not when its time is up. */
export async function requestPurge(caller: Scope, uuid: string, typedName: string): Promise<void> {
  const company = await lockArchived(caller, uuid);
  requireDataAccess(company);
  if (typedName !== company.name) throw invalid('name', "Type the company's name to confirm.");
  if (company.is_purging) return;
  await pastTenants(caller, async (scope) => {
    if (!(await beginPurge(scope, uuid)))
      throw invalid('uuid', "Purge the organisation's other companies first.");
    // Not in the company's own trail, which goes with it.
    await audit(scope, {
      companyUuid: null,
      action: 'company.purge_requested',
      subjectUuids: [uuid],
    });
  });
}

/** What names the company without a foreign key to it. */
function traces(uuid: string): RawBuilder<unknown>[] {
  const addresses = sql`(select email from users where company_uuid = ${uuid})`;
  const leads = sql`(select uuid from leads where ${uuid} in (company_uuid, child_company_uuid))`;
  const quotes = sql`(select uuid from quotes where ${uuid} in (company_uuid, child_company_uuid)
    or child_company_uuid is null and lead_uuid in ${leads})`;
  const parts = sql`(select ${uuid}::uuid union all ${leads} union all ${quotes})`;
  const name = sql`(select to_jsonb(name) from companies where uuid = ${uuid})`;
  return [
    sql`delete from mails where about_uuid in ${parts} or recipient in ${addresses}
      or uuid in (select mail_uuid from takedown_notices where company_uuid = ${uuid})`,
    sql`delete from quotes where uuid in ${quotes}`,
    // Its organisation's tokens named it in their requests.
    sql`delete from api_request_logs where path like ${`%${uuid}%`}`,
    ...['registration_requests', 'login_attempts', 'account_links', 'support_requests'].map(
      (table) => sql`delete from ${sql.id(table)} where email in ${addresses}`,
    ),
    sql`delete from audit_log where company_uuid is null and action <> 'company.purge_requested'
      and (changes ->> 'email' in ${addresses} or user_company_uuid = ${uuid})`,
    sql`update audit_log set user_uuid = null, user_name = null, user_company_uuid = null, ip_address = null
      where action = 'company.purge_requested' and user_company_uuid = ${uuid}`,
    sql`update imports set preview = (select coalesce(jsonb_agg(line), '[]')
        from jsonb_array_elements(preview) as line
        where ${name} not in (select value from jsonb_each(line)))
      where kind = 'companies'`,
    // A supplier's rating is shared, but one that nobody else follows tells whom this company bought from.
    sql`with own as (delete from suppliers where company_uuid = ${uuid} returning assessment_uuid)
      delete from supplier_assessments where uuid in (select assessment_uuid from own)
        and uuid not in (select assessment_uuid from suppliers where company_uuid <> ${uuid})`,
  ];
}

async function deleteCompany(db: Db, uuid: string): Promise<void> {
  for (const trace of traces(uuid)) await trace.execute(db);
  await db.deleteFrom('companies').where('uuid', '=', uuid).execute();
  await db.deleteFrom('organisations').where('master_company_uuid', '=', uuid).execute();
  await sql`delete from pending_changes where company_uuid = ${uuid}`.execute(db);
  // Until then, the names of its risks are there, with counts that cancel.
  await foldOverallRollups(db);
  for (const table of ['job', 'archive'])
    await sql`delete from ${sql.id('pgboss', table)}
      where data::text like ${`%${uuid}%`}`.execute(db);
}

/** All of a purge but its files, in the caller's transaction. For a company that is known to be small. */
export function eraseCompany(scope: Scope, uuid: string): Promise<void> {
  return asOwner(scope, async (db) => {
    for (const table of LARGE_TABLES)
      await sql`delete from ${sql.id(table)} where company_uuid = ${uuid}`.execute(db);
    await deleteCompany(db, uuid);
  });
}

/** The company's row goes last, so that a purge that was cut off is taken up again. */
async function purgeCompany(
  { database, storage, transact, signal }: JobContext,
  uuid: string,
): Promise<void> {
  const { owner } = database;
  const company = owner.selectFrom('companies').select('uuid').where('uuid', '=', uuid);
  if (!(await company.where('is_purging', '=', true).executeTakeFirst())) return;
  await storage.removeFolder(uuid);
  for (const table of LARGE_TABLES.map((name) => sql.id(name))) {
    const step = sql`delete from ${table} where ctid = any(array(
      select ctid from ${table} where company_uuid = ${uuid} limit ${ROWS_A_STEP}))`;
    while ((await step.execute(owner)).numAffectedRows) signal.throwIfAborted();
  }
  await transact(SYSTEM, async (scope) => {
    await asOwner(scope, (db) => deleteCompany(db, uuid));
    await audit(scope, { companyUuid: null, action: 'company.purged', subjectUuids: [uuid] });
  });
}

const purgeJob: Job<{ uuid: string }> = {
  ...purge,
  deadlineSeconds: 3600,
  run: (context, { uuid }) => purgeCompany(context, uuid),
};

export const purgeScheduleJob: Job = {
  name: 'company-purge-schedule',
  cron: '47 2 * * *',
  deadlineSeconds: 600,
  parse: () => undefined,
  run: ({ transact }) =>
    transact(SYSTEM, async (scope) => {
      const due = await scope.db
        .selectFrom('companies')
        .select('uuid')
        .where((eb) => eb.or([eb('purge_at', '<=', now()), eb('is_purging', '=', true)]))
        // Waits for a renewal that is under way, and then leaves that company out.
        .forNoKeyUpdate()
        .execute();
      for (const { uuid } of due) await beginPurge(scope, uuid);
    }),
};

export const OFFBOARDING_JOBS: Job[] = [purgeJob, purgeScheduleJob];
