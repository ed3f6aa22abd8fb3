import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { strFromU8 } from 'fflate';
import { expect, it } from 'vitest';
import { EXPORTED, LEFT_OUT } from '../../api/features/offboarding/contents';
import { purgeScheduleJob } from '../../api/features/offboarding/purge';
import type { Client } from '../harness/client';
import { ENGINES } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import {
  addDraft,
  addMember,
  addPartner,
  addSentQuote,
  FORBIDDEN,
  FULL,
  INVALID,
  licenceOf,
  NOT_FOUND,
  RESTRICTED,
  setAddon,
  setBlocks,
  share,
  SIGNER,
} from './support/commerce';
import { tokenOf } from './support/credentials';
import { FURNISHING_VARIABLES } from './support/furnished-scope';
import { furnishedTenant } from './support/furnished-tenant';
import { furnishSales } from './support/furnishings/commerce';
import { runJob } from './support/jobs';
import { credential, leak } from './support/people';
import { dataOf, outcomeOf, textsInZip, totalOf } from './support/replies';
import { addReport, MONTHLY } from './support/reports';
import { daysAgo, nucleiFile } from './support/scan-files';
import { scansEnded } from './support/scans';
import { openTakedown } from './support/takedowns';
import { tablesOf, tenantRows } from './support/tenant-rows';

const EXPORTED_TABLES = EXPORTED.flatMap(([, tables]) => tables);

async function exportOf(client: Client, company: string) {
  const { status, bytes, text } = await client.get(`/v1/companies/${company}/export`);
  expect(status, status === 200 ? '' : text).toBe(200);
  const files = textsInZip(bytes);
  const rowsIn = (table: string) =>
    files[`data/${table}.jsonl`]
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return {
    files,
    rowsIn,
    manifest: JSON.parse(files['manifest.json']),
    text: Object.values(files).join('\n'),
  };
}

describeDemo(
  'offboarding',
  (demo) => {
    const archive = (client: Client, uuid: string) =>
      dataOf(client.delete(`/v1/companies/${uuid}`));
    const askToPurge = (client: Client, uuid: string, name: string) =>
      outcomeOf(client.post(`/v1/archived-companies/${uuid}/purge`, { name }));
    const purged = (uuid: string) =>
      expect
        .poll(() => rowsOf(demo, 'select from companies where uuid = $1', [uuid]), {
          timeout: 30_000,
        })
        .toEqual([]);
    async function purge(client: Client, uuid: string, name: string) {
      expect(await askToPurge(client, uuid, name)).toBe('204');
      await purged(uuid);
    }

    /** Where any of the texts is: in a row of any table of any schema, or in a stored file or its path. */
    async function placesOf(...texts: string[]) {
      const tables = await rowsOf(
        demo,
        `select oid::regclass::text as name from pg_class where relkind = 'r'
        and relnamespace::regnamespace::text not in ('pg_catalog', 'information_schema')`,
      );
      const places = [];
      for (const { name } of tables) {
        const label = name === 'audit_log' ? 'action' : 'row::text';
        const query = `select ${label} as label from ${name} as row where row::text ~* $1`;
        for (const row of await rowsOf(demo, query, [texts.join('|')]))
          places.push(`${name}: ${row.label}`);
      }
      const root = join(demo.services.settings.dataDir, 'media');
      for (const name of await readdir(root, { recursive: true })) {
        const content = await readFile(join(root, name), 'latin1').catch(() => '');
        if (texts.some((text) => (name + content).includes(text))) places.push(`file: ${name}`);
      }
      return places.sort();
    }
    const TWO_ENTRIES = ['audit_log: company.purge_requested', 'audit_log: company.purged'];

    it('frees its blocks on archiving, and brings a company back if there is room', async () => {
      const partner = await addPartner(demo);
      const [member, other] = [await addMember(demo, partner), await addMember(demo, partner)];
      await share(member, true);
      await member.admin.importFile(nucleiFile([{ name: 'Kept', host: 'a.example' }]));
      await dataOf(setBlocks(partner.admin, member.uuid, 5));
      await archive(partner.admin, member.uuid);
      expect((await member.admin.get('/v1/risks')).status).toBe(401);
      expect((await licenceOf(partner.admin, partner.uuid)).pool.handed_out).toBe(1);
      const path = `/v1/archived-companies/${member.uuid}`;
      const { archived_at: from, purge_at: until } = await partner.admin.read(path);
      expect(Math.round((Date.parse(until) - Date.parse(from)) / 86_400_000)).toBe(90);

      const renew = (body = {}) => outcomeOf(partner.admin.post(`${path}/renew`, body));
      await dataOf(setBlocks(partner.admin, other.uuid, 15));
      expect([await renew(), await renew({ license_expires_at: null })]).toEqual([FULL, FORBIDDEN]);
      await dataOf(setBlocks(partner.admin, other.uuid, 14));
      expect([await renew(), await renew()]).toEqual(['200', NOT_FOUND]);
      expect(await totalOf(partner.admin, `/v1/risks?company_uuid=${member.uuid}`)).toBe(1);
      expect((await licenceOf(partner.admin, member.uuid)).block_count).toBe(5);
    });

    it('has decided for every company table whether it is exported', async () => {
      const owned = (await tablesOf(demo))
        .filter((table) => table.has_company)
        .map(({ name }) => name);
      expect([...EXPORTED_TABLES, ...LEFT_OUT].sort()).toEqual(owned.sort());
    });

    it('exports every row and file, over many pages, and no secret', async () => {
      const { admin, values } = await furnishedTenant(demo, { license: 'enterprise' });
      const { company } = values;
      await rowsOf(
        demo,
        `insert into tags (company_uuid, name, category) select $1, 'Tag ' || n, 'Many' from generate_series(1, 1200) as n`,
        [company],
      );
      await rowsOf(
        demo,
        `insert into asset_counts select $1, type, current_date - n, 0 from generate_series(9, 400) as n, unnest('{domain,port}'::text[]) as type`,
        [company],
      );
      await rowsOf(demo, `update quotes set token_hash = uuid || 'hash' where company_uuid = $1`, [
        company,
      ]);
      await leak(
        demo,
        company,
        credential(`staff@${values.mark}.example`, 'Breach', {
          passwords: ['hunter2-secret'],
          hashes: ['5f4dcc3b5aa765d61d8327deb882cf99'],
        }),
      );
      const token = await tokenOf(admin);
      await scansEnded(demo);

      const { files, rowsIn, manifest, text } = await exportOf(admin, company);
      const stored = await tenantRows(demo, company);
      expect(manifest).toMatchObject({
        company: { uuid: company },
        withheld: [],
        missing_files: [],
      });
      for (const table of EXPORTED_TABLES) {
        const lines = new Set(rowsIn(table).map((row) => JSON.stringify(row)));
        expect
          .soft([lines.size, manifest.rows[table]], table)
          .toEqual(Array(2).fill(stored[table].length));
      }
      for (const { uuid, file_name: name } of stored.media)
        expect(files).toHaveProperty([`files/${uuid}/${name}`]);

      const secrets = [
        token.token,
        'hunter2-secret',
        '5f4dcc3b5aa765d61d8327deb882cf99',
        ...stored.passwords.map(({ hash }) => hash),
        ...stored.api_secrets.map(({ hash }) => hash),
        ...[...stored.quotes, ...stored.sessions, ...stored.verification_links].map(
          (row) => row.token_hash,
        ),
        ...stored.profile_domains.map((row) => row.dns_token).filter((dns) => dns !== 'token'),
        ...stored.dark_web_results.flatMap(({ logins }) => logins.map(({ sealed }) => sealed)),
        ...stored.leaked_credentials.flatMap(({ passwords }) =>
          passwords.map(({ sealed }) => sealed),
        ),
      ];
      expect(secrets).not.toContain(undefined);
      expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
    });

    it("exports no internal note, unpublished risk or table beyond the caller's rights", async () => {
      const partner = await addPartner(demo);
      const member = await addMember(demo, partner);
      await share(member, true);
      await member.admin.importFile(
        nucleiFile(['Published', 'Withdrawn'].map((name) => ({ name, host: 'a.example' }))),
      );
      const [published, withdrawn] = await member.admin.read('/v1/risks?sort_by=name');
      await dataOf(
        demo.staff.post(`/v1/risks/${published.uuid}/comments`, {
          comment: 'Between us',
          is_internal: true,
        }),
      );
      await dataOf(
        demo.staff.post(`/v1/risks/${withdrawn.uuid}/comments`, { comment: 'Doubtful' }),
      );
      await dataOf(demo.staff.post(`/v1/risks/${withdrawn.uuid}/reject`));
      await dataOf(
        member.admin.post(`/v1/risks/${published.uuid}/resolve`, { resolved_comment: 'Patched' }),
      );
      expect((await exportOf(member.admin, member.uuid)).rowsIn('risks')).toMatchObject([
        { name: 'Published', resolved_comment: 'Patched' },
      ]);
      const hidden = ['Between us', 'Withdrawn', 'Doubtful'];
      const seenBy = async (client: Client) => {
        const { text } = await exportOf(client, member.uuid);
        return ['Published', ...hidden].filter((word) => text.includes(word));
      };
      expect(await seenBy(demo.staff)).toEqual(['Published', ...hidden]);
      expect(await seenBy(member.admin)).toEqual(['Published']);
      const { client: reseller } = await addUser(demo, partner.uuid, 'resellerAdmin');
      expect(await seenBy(reseller)).toEqual([]);
      expect((await exportOf(reseller, member.uuid)).manifest.withheld).toContain('risks');
      await archive(partner.admin, member.uuid);
      expect(await seenBy(partner.admin)).toEqual(['Published']);
    });

    it('exports the PDFs of the reports that its reader may open, and purges them with their mail', async () => {
      const partner = await addPartner(demo);
      const { admin, uuid } = await addMember(demo, partner);
      await share({ admin, uuid }, true);
      const report = await addReport(admin, { type: 'executive', title: 'Board/pack' });
      const pdf = strFromU8((await admin.get(report.download)).bytes);
      const reportsFor = async (client: Client) => {
        const { files, rowsIn } = await exportOf(client, uuid);
        const pdfs = Object.entries(files).filter(([name]) => name.startsWith('reports/'));
        return [rowsIn('reports').length, ...pdfs.map(([name, text]) => [name, text === pdf])];
      };
      const whole = [1, [expect.stringMatching(`^reports/${report.uuid}/Board pack .*pdf$`), true]];
      expect(await reportsFor(admin)).toEqual(whole);
      const { client: token } = await tokenOf(admin, {
        scopes: ['companies:write', 'reports:read'],
      });
      expect(await reportsFor(token)).toEqual([0]);

      const schedule = await dataOf(
        admin.post('/v1/report/schedule', { ...MONTHLY, recipients: ['chair@purged.example'] }),
      );
      await archive(partner.admin, uuid);
      expect(await reportsFor(partner.admin)).toEqual(whole);
      await dataOf(partner.admin.post(`/v1/archived-companies/${uuid}/renew`, {}));
      await dataOf(admin.post(`/v1/report/schedule/${schedule.uuid}/send`));
      const holders = async () =>
        (await placesOf(report.uuid, 'chair@purged')).map((place) => place.split(':')[0]);
      await expect
        .poll(holders, { timeout: 30_000 })
        .toEqual(
          expect.arrayContaining(['mails', 'report_contents', 'report_schedules', 'reports']),
        );
      await archive(partner.admin, uuid);
      await purge(partner.admin, uuid, 'Test');
      // The queue's finished jobs hold a report's uuid, and nothing else of it.
      expect((await holders()).filter((table) => !table.startsWith('pgboss'))).toEqual([]);
    });

    it('exports a free company once it is archived, and none that gave no grant', async () => {
      const partner = await addPartner(demo);
      const [free, closed] = [
        await addMember(demo, partner, { license: 'free' }),
        await addMember(demo, partner),
      ];
      await share(free, true);
      expect(await outcomeOf(free.admin.get(`/v1/companies/${free.uuid}/export`))).toBe(
        '403 UPGRADE_REQUIRED',
      );
      for (const { uuid } of [free, closed]) await archive(demo.staff, uuid);
      const { rowsIn, manifest } = await exportOf(partner.admin, free.uuid);
      expect(rowsIn('users')).toMatchObject([{ email: free.email }]);
      expect(manifest.withheld).toEqual(['attack_vectors']);
      expect(await outcomeOf(partner.admin.get(`/v1/companies/${closed.uuid}/export`))).toBe(
        RESTRICTED,
      );
      expect(await askToPurge(partner.admin, closed.uuid, 'Test')).toBe(RESTRICTED);
    });

    it('leaves no row or file of a purged member or master, and all of a neighbour', async () => {
      const partner = await furnishedTenant(demo, { license: 'partner' });
      const { company: master, organisation } = partner.values;
      const member = await furnishedTenant(demo, { organisation_uuid: organisation });
      const neighbour = await furnishedTenant(demo, { license: 'enterprise' });
      const { company, mark } = member.values;

      // What the partner keeps about it: a lead, quotes, mail and its token's requests.
      await dataOf(
        partner.admin.put(`/v1/organisations/${organisation}`, {
          sales_email: 'sales@seller.example',
        }),
      );
      await dataOf(member.admin.post('/v1/license/upgrade'));
      await dataOf(
        partner.admin.post(
          `/v1/organisations/${organisation}/companies/${company}/access-requests`,
        ),
      );
      await share({ uuid: company, admin: member.admin }, true);
      const sales = await furnishSales(demo, master, 'prospect');
      const named = {
        customer_name: member.name,
        contact_email: `buyer@${mark}.example`,
        lead_uuid: sales.lead,
      };
      await addDraft(partner.admin, { pro: 1 }, named);
      await rowsOf(
        demo,
        'update leads set child_company_uuid = $2, company_name = $3 where uuid = $1',
        [sales.lead, company, member.name],
      );
      const quote = await addSentQuote(partner.admin, { block: 1 }, named);
      await dataOf(demo.staff.post(`/v1/quotes/${quote.uuid}/accept`, SIGNER));
      const { client: token } = await tokenOf(partner.admin, { organisation_uuid: organisation });
      await token.read(`/v1/companies/${company}`);
      await partner.admin.read('/v1/api-request-logs');
      const sheet = `Name,Active\n${member.name},no\n`;
      const { preview } = await partner.admin.importFile(sheet, {
        kind: 'companies',
        dry_run: 'true',
      });
      expect(JSON.stringify(preview)).toContain(member.name);
      await scansEnded(demo);
      // The press's articles about a company are not its own.
      await rowsOf(demo, 'delete from news_articles');
      const before = await tenantRows(demo, neighbour.values.company);
      const files = await placesOf(neighbour.values.company).then((places) =>
        places.filter((place) => place.startsWith('file')),
      );
      expect(files.length).toBeGreaterThan(1);

      expect(await askToPurge(partner.admin, company, member.name)).toBe(NOT_FOUND);
      await archive(partner.admin, company);
      expect(await askToPurge(partner.admin, company, 'Another')).toBe(INVALID);
      expect((await placesOf(company, mark)).length).toBeGreaterThan(100);
      await purge(partner.admin, company, member.name);
      expect(await placesOf(company, mark, member.name, member.values.user)).toEqual(TWO_ENTRIES);
      expect(await totalOf(partner.admin, '/v1/risks')).toBeGreaterThan(0);

      await archive(demo.staff, master);
      expect(await askToPurge(demo.staff, master, partner.name)).toBe(INVALID);
      const other = await demo.staff.read(
        `/v1/archived-companies/${partner.values.archivedCompany}`,
      );
      await purge(demo.staff, other.uuid, other.name);
      await purge(demo.staff, master, partner.name);
      expect(
        await placesOf(
          master,
          organisation,
          partner.values.mark,
          partner.name,
          partner.values.user,
        ),
      ).toEqual(TWO_ENTRIES);

      expect(await tenantRows(demo, neighbour.values.company)).toEqual(before);
      expect(await placesOf(neighbour.values.company)).toEqual(expect.arrayContaining(files));
    });

    it("gives a purged member's add-ons back to its partner, but for the takedowns that it used", async () => {
      const partner = await addPartner(demo);
      const member = await addMember(demo, partner);
      await share(member, true);
      for (const label of ['takedown', 'user']) {
        await dataOf(setAddon(demo.staff, partner.uuid, label, 5));
        await dataOf(setAddon(partner.admin, member.uuid, label, 3));
      }
      await openTakedown(member.admin, 'hostile.example');
      await archive(partner.admin, member.uuid);
      await purge(partner.admin, member.uuid, 'Test');
      expect((await licenceOf(partner.admin, partner.uuid)).addons).toMatchObject({
        takedown: 4,
        user: 5,
      });
    });

    it('purges by itself after the 90 days, and takes up a purge that was cut off', async () => {
      const [due, cutOff, waiting] = [
        await addCompany(demo),
        await addCompany(demo),
        await addCompany(demo),
      ];
      for (const { uuid } of [due, cutOff, waiting]) await archive(demo.staff, uuid);
      await rowsOf(demo, 'update companies set purge_at = $2 where uuid = $1', [
        due.uuid,
        daysAgo(1),
      ]);
      await rowsOf(demo, 'update companies set is_purging = true where uuid = $1', [cutOff.uuid]);
      const renew = ({ uuid }) =>
        outcomeOf(demo.staff.post(`/v1/archived-companies/${uuid}/renew`));
      expect(await renew(cutOff)).toBe('409 CONFLICT');
      await runJob(demo, purgeScheduleJob);
      for (const { uuid } of [due, cutOff]) await purged(uuid);
      expect(await renew(waiting)).toBe('200');
    });
  },
  ENGINES,
  () => FURNISHING_VARIABLES,
);
