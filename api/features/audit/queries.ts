import { sql, type RawBuilder, type Selectable, type SelectQueryBuilder } from 'kysely';
import { z } from 'zod';
import { can } from '../../platform/access/actor';
import type { Permission } from '../../platform/access/permissions';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { describeBrowser } from '../auth/browsers';
import { LOGIN_OUTCOMES } from '../auth/login';
import { inCompanies, selectCompanies, type CompanyQuery } from '../companies/selection';
import { isReadable } from '../risks/filters';
import type { ActivityQuery, AuditEntry, LoginAudit, LoginQuery, TrailQuery } from './schemas';
import { detailsOf, inWords, nameIn } from './wording';

const LOGIN_ACTIONS = LOGIN_OUTCOMES.map((outcome) => `login.${outcome}`);
const SORTS = { created_at: [sql`created_at`] };

/** Where the present name of an entry's subject is, for an entry that kept none. */
const NAMED_IN: [table: string, column: string, needs: Permission][] = [
  ['risks', 'name', 'risks:viewAny'],
  ['assets', 'value', 'assets:viewAny'],
  ['people', 'name', 'people:viewAny'],
  ['takedowns', 'host', 'takedowns:viewAny'],
  ['attack_vectors', 'name', 'attackVectors:viewAny'],
  ['suppliers', 'name', 'suppliers:viewAny'],
  ['tags', 'name', 'tags:viewAny'],
];

type Row = Selectable<Tables['audit_log']> & {
  company_name: string | null;
  address: string | null;
};

/** Staff also see what belongs to no company, and keep an archived company's trail. */
async function inTrail(scope: Scope, query: CompanyQuery): Promise<RawBuilder<boolean>> {
  const companies = await selectCompanies(scope, query);
  return companies ? inCompanies(companies) : sql`true`;
}

/** A risk that is not published is for reviewers only, and so is what was done to it. */
function isActivity({ actor }: Scope): RawBuilder<boolean> {
  const isNoLogin = sql<boolean>`not (${isAnyOf('action', LOGIN_ACTIONS)})`;
  if (can(actor, 'risks:approve')) return isNoLogin;
  return sql`${isNoLogin} and (subject_uuids = '{}' or exists (
    select from unnest(subject_uuids) as subject
    where subject not in (select uuid from risks where review <> 'approved')))`;
}

/** An outsider is known by name only. */
function addressFor({ actor }: Scope): RawBuilder<string | null> {
  return sql`case when ${actor.isStaff} or (impersonator_uuid is null
    and ${isAnyOf('user_company_uuid', actor.companyUuids)}) then ip_address end`;
}

function trail(
  scope: Scope,
  query: TrailQuery,
  reach: RawBuilder<boolean>,
): SelectQueryBuilder<Tables, 'audit_log', Row> {
  let rows = scope.db
    .selectFrom('audit_log')
    .selectAll()
    .select(
      sql<string | null>`(select name from companies where uuid = audit_log.company_uuid)`.as(
        'company_name',
      ),
    )
    .select(addressFor(scope).as('address'))
    .where(reach);
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.user_uuid) rows = rows.where('user_uuid', '=', query.user_uuid);
  if (query.date_from) rows = rows.where('created_at', '>=', `${query.date_from}T00:00:00Z`);
  if (query.date_to) rows = rows.where('created_at', '<', `${query.date_to}T24:00:00Z`);
  if (query.search) {
    const text = sql`concat_ws(' ', user_name, impersonator_name, translate(action, '._', '  '), ${addressFor(scope)},
      changes ->> 'email', changes ->> 'name', changes ->> 'value', changes ->> 'domain', request_id)`;
    rows = rows.where(text, 'ilike', containing(query.search));
  }
  return rows;
}

async function namesOf(scope: Scope, uuids: string[]): Promise<Map<string, string>> {
  const { db, actor } = scope;
  const lookups = NAMED_IN.filter(([, , needs]) => can(actor, needs)).map(
    ([table, column]) =>
      sql`select uuid, ${sql.ref(column)} as name from ${sql.table(table)}
        where ${table === 'risks' ? isReadable(scope, uuids) : isAnyOf('uuid', uuids)}`,
  );
  if (lookups.length === 0) return new Map();
  const { rows } = await sql<{
    uuid: string;
    name: string;
  }>`${sql.join(lookups, sql` union all `)}`.execute(db);
  return new Map(rows.map(({ uuid, name }) => [uuid, name]));
}

export async function listActivity(scope: Scope, query: ActivityQuery): Promise<Page<AuditEntry>> {
  let rows = trail(scope, query, await inTrail(scope, query)).where(isActivity(scope));
  if (query.event) rows = rows.where(isAnyOf('action', query.event));
  if (query.by_people !== undefined)
    rows = rows.where('user_uuid', query.by_people ? 'is not' : 'is', null);
  const page = await paginate(scope.db, rows, query, { sorts: SORTS });
  const names = await namesOf(
    scope,
    page.data.flatMap((row) => row.subject_uuids.slice(0, 1)),
  );
  return mapPage(page, (row) => ({
    ...row,
    ip_address: row.address,
    event: row.action,
    description: inWords(row.action),
    subject: names.get(row.subject_uuids[0] ?? '') ?? nameIn(row.changes) ?? null,
    subject_count: row.subject_uuids.length,
    details: detailsOf(row.changes),
    via_token: row.credential_uuid !== null,
  }));
}

export async function listEventTypes(
  scope: Scope,
  query: CompanyQuery,
): Promise<{ event: string; description: string }[]> {
  const rows = await scope.db
    .selectFrom('audit_log')
    .select('action')
    .distinct()
    .where(await inTrail(scope, query))
    .where(isActivity(scope))
    .orderBy('action')
    .execute();
  return rows.map(({ action }) => ({ event: action, description: inWords(action) }));
}

const recordedLogin = z.object({
  email: z.string().default(''),
  method: z.string().default('password'),
  reason: z.string().nullable().default(null),
  user_agent: z.string().nullish(),
});

export async function listLogins(scope: Scope, query: LoginQuery): Promise<Page<LoginAudit>> {
  const actions = query.outcome?.map((outcome) => `login.${outcome}`) ?? LOGIN_ACTIONS;
  const rows = trail(scope, query, await inTrail(scope, query)).where(isAnyOf('action', actions));
  return mapPage(await paginate(scope.db, rows, query, { sorts: SORTS }), (row) => {
    const recorded = recordedLogin.parse(row.changes);
    return {
      ...row,
      ...recorded,
      ip_address: row.address,
      outcome: LOGIN_OUTCOMES.find((outcome) => row.action === `login.${outcome}`) ?? 'failed',
      browser: describeBrowser(recorded.user_agent),
    };
  });
}
