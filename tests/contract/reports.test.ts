import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { weeklyReportJob } from '../../api/features/reports/jobs';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import {
  addMember,
  addPartner,
  FORBIDDEN,
  INVALID,
  NOT_FOUND,
  RESTRICTED,
  share,
} from './support/commerce';
import { runJob } from './support/jobs';
import { expectTidy, HAS_POPPLER, pdfAt } from './support/pdf';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import { addReport, MONTHLY, untilReady } from './support/reports';
import { nucleiFile } from './support/scan-files';
import { imageOf } from './support/takedowns';

const TYPES = ['executive', 'technical', 'supplier', 'vip'];
const UPGRADE = '403 UPGRADE_REQUIRED';

describe.skipIf(!HAS_POPPLER)('read with poppler-utils', () => {
  describeDemo('reports', (demo) => {
    it("has the dashboard's numbers, and every section", async () => {
      const { score, risks_count, severities } = await demo.acmeAdmin.read('/v1/risks-overview');
      const { download } = await addReport(demo.acmeAdmin, { type: 'executive' });
      const { text, boxes } = await pdfAt(demo.acmeUser, download);
      expect(text).toContain(`The score is ${score} out of 1000`);
      expect(text).toContain(`with ${risks_count} active risks`);
      for (const { severity, count } of severities)
        expect(text).toMatch(new RegExp(`^${severity} +${count}$`, 'im'));
      for (const heading of [
        'What changed',
        'Top risks',
        'Fix:',
        'due dates',
        'Takedowns',
        'Suppliers',
        'not be checked',
      ])
        expect(text).toContain(heading);
      expectTidy(boxes);
    });

    it('keeps its figures when the risks and the commentary change', async () => {
      const { admin } = await addCompany(demo);
      await admin.importFile(nucleiFile([{ host: 'a.example', name: 'First', severity: 'high' }]));
      const report = await addReport(admin, { type: 'technical', commentary: 'Early words' });
      await admin.importFile(
        nucleiFile([{ host: 'a.example', name: 'Second', severity: 'critical' }]),
      );
      await dataOf(admin.put(report.path, { commentary: '<b>Later</b> (words)' }));
      const { text } = await pdfAt(admin, (await untilReady(admin, report)).download);
      expect(text).toContain('<b>Later</b> (words)');
      expect(text).toContain('The score is 300');
      expect(text).not.toMatch(/Second|Early/);
    });

    it('lays out long names and other scripts, on the cover of its organisation', async () => {
      const partner = await addPartner(demo);
      const brand = new FormData();
      brand.set('report_cover', new Blob([await imageOf(620, 877).png().toBuffer()]), 'cover.png');
      await dataOf(
        partner.admin.post(`/v1/organisations/${partner.organisationUuid}/brand`, brand),
      );
      const { admin } = await addMember(demo, partner, { name: `株式会社 ${'W'.repeat(240)}` });
      const names = ['W'.repeat(255), 'Уязвимость сервера', '脆弱性が見つかりました', 'ثغرة أمنية'];
      const description = 'A long description. '.repeat(500);
      await admin.importFile(
        nucleiFile(
          names.map((name, index) => ({
            name,
            template: `t${index}`,
            host: 'a.example',
            description,
          })),
        ),
      );
      const { download } = await addReport(admin, { type: 'technical', title: 'M'.repeat(255) });
      const { text, boxes, bytes } = await pdfAt(admin, download);
      for (const name of names.slice(1, 3)) expect(text).toContain(name);
      expectTidy(boxes);
      const images = execFileSync('pdfimages', ['-list', '-'], { input: bytes }).toString();
      expect(images).toMatch(/^ +1 +0 image +620 +877/m);
    });

    it('holds nothing guarded or locked, even when staff make it', async () => {
      const { Acme, Initech } = demo.companies;
      const guarded = await rowsOf(
        demo,
        `select secret, secret in (select name from people) as is_name
        from risk_details, lateral (values (veiled ->> 'subject'), (veiled ->> 'name'),
          (write_up ->> 'description')) as texts (secret)
        where veiled is not null and secret <> '' and secret not in (select name from risk_types
          union select unnest(array[name, coalesce(write_up ->> 'description', '')])
            from risks join risk_details on risk_uuid = uuid where person_uuid is null)`,
      );
      const locked = await rowsOf(
        demo,
        `select name as secret from risks where company_uuid = $1 and found_by = any(pro_finders())
          and name not in (select name from risk_types)`,
        [Initech],
      );
      for (const [company_uuid, secrets] of [
        [Acme, guarded],
        [Initech, locked],
      ]) {
        expect(secrets.length).toBeGreaterThan(0);
        for (const type of TYPES) {
          const { uuid } = await dataOf(demo.staff.post('/v1/report', { type, company_uuid }));
          const [{ snapshot }] = await rowsOf(
            demo,
            'select snapshot::text from report_contents where report_uuid = $1',
            [uuid],
          );
          const shown = secrets.filter(({ secret }) =>
            snapshot.includes(JSON.stringify(secret).slice(1, -1)),
          );
          // A VIP's name is also a search term of theirs, and the VIP report lists every VIP.
          expect(shown.filter((one) => !(type === 'vip' && one.is_name))).toEqual([]);
        }
      }
    });

    it('refuses the free licence, a VIP, another tenant and a partner without a grant', async () => {
      const { freeAdmin, acmeVip, acmeUser, globexAdmin } = demo;
      for (const path of ['', '/weeks', '/schedule', '/preview?type=vip'])
        expect(await outcomeOf(freeAdmin.get(`/v1/report${path}`))).toBe(UPGRADE);
      expect(await outcomeOf(freeAdmin.post('/v1/report', { type: 'vip' }))).toBe(UPGRADE);
      const schedule = { ...MONTHLY, recipients: ['a@b.example'] };
      expect(await outcomeOf(freeAdmin.post('/v1/report/schedule', schedule))).toBe(UPGRADE);
      const withheld = await addReport(demo.staff, {
        type: 'vip',
        company_uuid: demo.companies.Initech,
      });
      expect(await outcomeOf(freeAdmin.get(withheld.download))).toBe(NOT_FOUND);
      expect(await outcomeOf(acmeVip.get('/v1/report'))).toBe(FORBIDDEN);
      expect(await outcomeOf(acmeUser.post('/v1/report', { type: 'vip' }))).toBe(FORBIDDEN);

      const partner = await addPartner(demo);
      const member = await addMember(demo, partner);
      const { download } = await addReport(member.admin, { type: 'executive' });
      const asked = { type: 'vip', company_uuid: member.uuid };
      expect(await outcomeOf(globexAdmin.get(download))).toBe(NOT_FOUND);
      expect(await outcomeOf(partner.admin.get(download))).toBe(NOT_FOUND);
      expect(await outcomeOf(partner.admin.post('/v1/report', asked))).toBe(RESTRICTED);
      await share(member, true);
      expect((await pdfAt(partner.admin, download)).text).toContain('Not rated');
    });

    it('is hidden from a role that may not read one of its sections', async () => {
      const permissions = ['reports', 'suppliers'].map((resource) => ({ resource, action: '*' }));
      await rowsOf(
        demo,
        `insert into roles (name, reach, permissions) values ('buyer', 'company', $1)`,
        [JSON.stringify(permissions)],
      );
      const { client } = await addUser(demo, demo.companies.Acme, 'buyer');
      const vips = await addReport(demo.acmeAdmin, { type: 'vip' });
      expect(await outcomeOf(client.get(vips.download))).toBe(NOT_FOUND);
      expect(await outcomeOf(client.post('/v1/report', { type: 'vip' }))).toBe(FORBIDDEN);
      const own = await dataOf(client.post('/v1/report', { type: 'executive' }));
      expect(own.sections).toEqual(['suppliers']);
    });

    it('previews without keeping anything, and refuses a wrong outline', async () => {
      const { admin } = await addCompany(demo);
      const { text } = await pdfAt(admin, '/v1/report/preview?type=executive&sections=takedowns');
      expect(text).toMatch(/Draft: Executive report[^]*Takedowns/);
      expect(text).not.toContain('Threat score');
      for (const wrong of [
        { sections: ['vips'] },
        { sections: [] },
        { date_to: '2999-01-01' },
        { date_from: '2026-02-02', date_to: '2026-02-01' },
      ])
        expect(await outcomeOf(admin.post('/v1/report', { type: 'executive', ...wrong }))).toBe(
          INVALID,
        );
      expect(await admin.read('/v1/report')).toEqual([]);
    });

    it('makes one report for each whole week', async () => {
      const { admin, uuid } = await addCompany(demo);
      await admin.importFile(nucleiFile([{ host: 'a.example', name: 'First' }]));
      await rowsOf(
        demo,
        `update companies set terms_disabled = true, created_at = now() - interval '30 days' where uuid = $1`,
        [uuid],
      );
      await runJob(demo, weeklyReportJob);
      await runJob(demo, weeklyReportJob);
      const [report, ...others] = await admin.read('/v1/report');
      expect(others).toEqual([]);
      const [last, before] = await admin.read('/v1/report/weeks');
      expect([last.report_uuid, before.report_uuid]).toEqual([report.uuid, null]);
      expect((await dataOf(admin.post('/v1/report/weeks', {}))).uuid).toBe(report.uuid);
      for (const week of ['2025-W53', '2099-W01'])
        expect(await outcomeOf(admin.post('/v1/report/weeks', { week }))).toBe(INVALID);
    });

    it('is in the graph, with the files', async () => {
      const { reports, files } = await graphOf(
        demo.acmeUser,
        `{ reports(filter: { search: "Board" }) { nodes { downloadUrl creator { name } sections { key bars { tone } } } }
          files(filter: { resource: COMPANY }) { nodes { fileName } } }`,
      );
      const [{ creator, sections }] = reports.nodes;
      expect([creator.name, sections[0].key, sections[0].bars[0].tone]).toEqual([
        'Acme Admin',
        'SCORE',
        'CRITICAL',
      ]);
      expect(files.nodes).toEqual([{ fileName: 'Incident contacts.csv' }]);
    });

    it("gives staff the master company's alone when they name an organisation", async () => {
      const title = 'Board of the master';
      await dataOf(demo.partnerAdmin.post('/v1/report', { type: 'executive', title }));
      const [{ uuid }] = await demo.partnerAdmin.read('/v1/organisations');
      const { reports, files, unknown } = await graphOf(
        demo.staff,
        `{ reports(filter: { search: "Board", masterOf: "${uuid}" }) { nodes { title } }
          files(filter: { search: "Incident", masterOf: "${uuid}" }) { totalCount }
          unknown: reportSchedules(masterOf: "${crypto.randomUUID()}") { totalCount } }`,
      );
      expect([reports.nodes, files.totalCount, unknown]).toEqual([[{ title }], 0, null]);
    });

    it('goes when a person whom it names is erased', async () => {
      const { path, download } = await addReport(demo.acmeAdmin, { type: 'vip' });
      const [vip] = await demo.acmeAdmin.read('/v1/vip-profiles');
      expect((await pdfAt(demo.acmeAdmin, download)).text).toContain(vip.name);
      await dataOf(demo.acmeAdmin.delete(`/v1/people/${vip.person_uuid}`));
      expect(await outcomeOf(demo.acmeAdmin.get(path))).toBe(NOT_FOUND);
    });
  });
});
