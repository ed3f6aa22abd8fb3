import { sql } from 'kysely';
import { beforeAll, expect, it } from 'vitest';
import { loadStanding } from '../../api/features/auth/standing';
import { settleChanges } from '../../api/features/change-feed/settling';
import { ENGINES } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { rowsOf } from './support/accounts';
import { FURNISHING_VARIABLES } from './support/furnished-scope';
import { furnishedTenant, type Tenant } from './support/furnished-tenant';
import { dataOf, uuidsIn } from './support/replies';
import { tablesOf, tenantRows } from './support/tenant-rows';

/** Tables without a policy, and why that is safe. */
const EXEMPT = {
  kysely_migration: 'Closed to the application role.',
  kysely_migration_lock: 'Closed to the application role.',
  login_attempts: 'Closed to the application role: sign-in reads it before there is a caller.',
  pending_changes: 'Closed to the application role: triggers write it, and the owner empties it.',
  sessions: 'Closed to the application role: sign-in reads it before there is a caller.',
  setup_tokens: 'Closed to the application role: set-up reads it before there is a user.',
  ...Object.fromEntries(
    ['account_links', 'identities', 'second_factors', 'spent_captchas'].map((table) => [
      table,
      'Closed to the application role: sign-in reads it before there is a caller.',
    ]),
  ),
};

/** Tenant tables that a VIP reads as any other user of the company does, and why. */
const OPEN_TO_VIPS = {
  collaborators: 'Lets a comment name its author.',
  data_access_grants: "Part of the VIP's own company record.",
  risk_reads: 'Each user sees only their own flags.',
  term_acceptances: 'A VIP too may accept the terms for their company.',
  users: 'Names of assignees and authors. The routes that list users need a permission.',
};

describeDemo(
  'row-level security',
  (demo) => {
    let victim: Tenant;
    let companyTables: string[];

    beforeAll(async () => {
      const partner = await furnishedTenant(demo, { license: 'partner' });
      victim = await furnishedTenant(demo, { organisation_uuid: partner.values.organisation });
      const access = `/v1/companies/${victim.values.company}/data-access`;
      await dataOf(victim.admin.put(access, { granted: true }));
      await settleChanges(demo.services.database.owner);
      const tables = await tablesOf(demo);
      companyTables = tables
        .filter((table) => table.has_company && !EXEMPT[table.name])
        // It is emptied within moments, and no user reads it. The suite of alerts shows that.
        .filter(({ name }) => name !== 'untold_events')
        .map(({ name }) => name);
    });

    /** Runs a statement that has no tenant filter of its own, as the client's user. */
    async function runAs(client, statement: string) {
      const { uuid } = await client.read('/v1/users/me');
      const { actor } = await loadStanding(demo.services.database.owner, { userUuid: uuid });
      return demo.services.transact(actor, ({ db }) => sql.raw(statement).execute(db));
    }

    async function runWithoutSettings(statement: string) {
      const { rows } = await demo.services.database.owner.transaction().execute(async (db) => {
        await sql`set local role parapet_app`.execute(db);
        return sql.raw(statement).execute(db);
      });
      return rows;
    }

    it('covers every table that is not a listed exemption', async () => {
      const policies = await rowsOf(demo, 'select tablename from pg_policies');
      const covered = (await tablesOf(demo)).map(({ name, is_secured: isSecured }) => ({
        name,
        isCovered: isSecured && policies.some(({ tablename }) => tablename === name),
      }));
      const uncovered = covered.filter(({ isCovered }) => !isCovered).map(({ name }) => name);
      expect(uncovered.sort()).toEqual(Object.keys(EXEMPT).sort());

      const privileges = await rowsOf(
        demo,
        `select name, privilege from unnest($1::text[]) as name,
        unnest(array['select', 'insert', 'update', 'delete', 'truncate']) as privilege
      where has_table_privilege('parapet_app', name, privilege)`,
        [uncovered],
      );
      expect(privileges).toEqual([]);
    });

    it("has no view that reads with its owner's rights, but those of locked risks", async () => {
      const views = await rowsOf(
        demo,
        `select relname from pg_class
      where relnamespace = 'public'::regnamespace and relkind in ('v', 'm')
        and not coalesce('security_invoker=true' = any(reloptions), false)`,
      );
      expect(views.map(({ relname }) => relname).sort()).toEqual([
        'locked_risks',
        'locked_rollups',
      ]);
    });

    it('confines VIPs with a restrictive policy on every other tenant table', async () => {
      const policies = await rowsOf(
        demo,
        `select tablename, permissive from pg_policies where qual like '%app_is_confined%'`,
      );
      expect(new Set(policies.map(({ permissive }) => permissive))).toEqual(
        new Set(['RESTRICTIVE']),
      );
      const open = companyTables.filter((name) => !policies.some((row) => row.tablename === name));
      expect(open.sort()).toEqual(Object.keys(OPEN_TO_VIPS).sort());
    });

    it("shows an unfiltered query only the caller's company", async () => {
      for (const table of companyTables) {
        // A row with no company is from a catalogue that all of them share.
        const owners = `select distinct company_uuid from ${table} where company_uuid is not null`;
        const own = await runAs(victim.admin, owners);
        expect(own.rows, table).toEqual([{ company_uuid: victim.values.company }]);
        const { rows } = await runAs(demo.globexAdmin, owners);
        expect(
          rows.filter((row) => row.company_uuid !== demo.companies.Globex),
          table,
        ).toEqual([]);
      }
      const { rows } = await runAs(demo.globexAdmin, 'select name from companies');
      expect(rows).toEqual([{ name: 'Globex' }]);
      const organisations = await runAs(demo.globexAdmin, 'select name from organisations');
      expect(organisations.rows).toEqual([{ name: 'Globex' }]);
    });

    it("refuses to add, change or delete another company's rows", async () => {
      const { company } = victim.values;
      const { uuid: writer } = await demo.globexAdmin.read('/v1/users/me');
      const before = await tenantRows(demo, company);
      for (const table of companyTables) {
        // Naming the writer gives the row its best chance with the policies on a user's own rows.
        const copy = JSON.stringify({ ...before[table][0], user_uuid: writer });
        const insert = `insert into ${table} overriding system value
        select * from jsonb_populate_record(null::${table}, $copy$${copy}$copy$)`;
        await expect(runAs(demo.globexAdmin, insert), table).rejects.toMatchObject({
          code: '42501',
        });
        for (const change of [
          `update ${table} set company_uuid = company_uuid`,
          `delete from ${table}`,
        ]) {
          const outcome = await runAs(
            demo.globexAdmin,
            `${change} where company_uuid = '${company}'`,
          )
            .then(({ numAffectedRows }) => Number(numAffectedRows))
            .catch(({ code }) => code);
          expect([0, '42501'], change).toContain(outcome);
        }
      }
      expect(await tenantRows(demo, company)).toEqual(before);
    });

    it('shows nothing once the settings of an earlier transaction have been cleared', async () => {
      const { rows } = await runAs(demo.staff, 'select uuid from risks');
      expect(rows.length).toBeGreaterThan(0);
      for (const table of [...companyTables, 'companies', 'organisations']) {
        expect(await runWithoutSettings(`select from ${table}`), table).toEqual([]);
      }
      expect(await runWithoutSettings(`select search_risks('%', null)`)).toEqual([]);
    });

    it('keeps the search function, which runs as the owner, within the same bounds', async () => {
      const search = async (client, companies: string) => {
        const { rows } = await runAs(client, `select search_risks('%', ${companies}) as uuid`);
        return uuidsIn(rows).sort();
      };
      for (const client of [demo.globexAdmin, demo.acmeVip, demo.partnerAdmin]) {
        const visible = uuidsIn((await runAs(client, 'select uuid from risks')).rows).sort();
        expect(visible.length).toBeGreaterThan(0);
        expect(await search(client, 'null')).toEqual(visible);
        expect(await search(client, `'{${victim.values.company}}'`)).toEqual([]);
      }
      const definers = await rowsOf(
        demo,
        // Nobody can call a trigger's function.
        `select proname from pg_proc where prosecdef and prorettype <> 'trigger'::regtype and pronamespace = 'public'::regnamespace`,
      );
      expect(definers.map(({ proname }) => proname).sort()).toEqual([
        'app_free_companies',
        'pro_finders',
        'search_risks',
      ]);
    });

    it('keeps password hashes from the application role, even for staff', async () => {
      const reading = runAs(demo.staff, 'select hash from passwords');
      await expect(reading).rejects.toMatchObject({ code: '42501' });
    });

    it('records who wrote what in an audit log that not even staff can rewrite', async () => {
      const { risk, user, company } = victim.values;
      const headers = { 'x-request-id': 'audited-request' };
      await dataOf(
        victim.admin.send('PUT', '/v1/risks', { uuids: [risk], status: 'ignored' }, headers),
      );
      const entries = await rowsOf(
        demo,
        `select * from audit_log where request_id = 'audited-request'`,
      );
      expect(entries).toMatchObject([
        {
          company_uuid: company,
          user_uuid: user,
          action: 'risk.updated',
          subject_uuids: [risk],
          changes: { status: 'ignored' },
          ip_address: '127.0.0.1',
        },
      ]);
      const actions = (await tenantRows(demo, company)).audit_log.map(({ action }) => action);
      expect(actions).toEqual(
        expect.arrayContaining([
          ...['company.created', 'user.created', 'login.succeeded', 'data_access.granted'],
          ...['import.started', 'risk.imported', 'risk.created', 'tag.created', 'comment.created'],
        ]),
      );
      for (const statement of [
        `update audit_log set action = 'forged'`,
        'delete from audit_log',
        'truncate audit_log',
      ]) {
        await expect(runAs(demo.staff, statement)).rejects.toMatchObject({ code: '42501' });
      }
    });
  },
  ENGINES,
  () => FURNISHING_VARIABLES,
);
