import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { FLAWS, nessusXml } from '../fixtures/scanner-output';
import { workbookOf } from '../fixtures/workbooks';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { tokenOf } from './support/credentials';
import { stateOf } from './support/importing';
import { csvOf, watchedCompany } from './support/leaks';
import { dataOf, namesIn, outcomeOf, totalOf } from './support/replies';
import { daysAgo } from './support/scan-files';

const DRY = { dry_run: 'true' };
const recordsIn = (text: string) => parse(text, { columns: true, bom: true });
const countsOf = ({ created, updated, unchanged, rejected }) => ({
  created,
  updated,
  unchanged,
  rejected,
});

describeDemo('importing spreadsheets', (demo) => {
  it("keeps a risk's status, assignee and dates, and leaves later triage alone", async () => {
    const { uuid, admin } = await addCompany(demo);
    const analyst = await addUser(demo, uuid, 'standardUser', {
      first_name: 'Night',
      last_name: 'Shift',
    });
    const file = workbookOf({
      Register: [
        ['Title', 'Severity', 'Status', 'Host', 'Assigned To', 'First Seen', 'Resolved', 'Tags'],
        [
          'Old VPN',
          'High',
          'In progress',
          'vpn.move.example:443',
          'night shift',
          new Date('2021-02-03'),
          null,
          'Edge, PCI',
        ],
        [
          'Open bucket',
          'Medium',
          'Closed',
          'Marketing storage',
          'Former Colleague',
          new Date('2020-01-01'),
          new Date('2020-06-01'),
        ],
      ],
    });
    expect(await admin.importFile(file)).toMatchObject({
      ...{ format: 'spreadsheet', kind: 'risks', created: 2, rejected: 0 },
      warning_rows: [{ row: 3, reason: expect.stringContaining('Former Colleague') }],
    });
    const [vpn, bucket] = await admin.read('/v1/risks?sort_by=name');
    expect(await admin.read(`/v1/risks/${vpn.uuid}`)).toMatchObject({
      ...{
        status: 'mitigating',
        assigned_to: { uuid: analyst.uuid },
        affectable_name: 'vpn.move.example:443',
      },
      ...{
        first_seen_at: '2021-02-03T00:00:00.000Z',
        due_at: '2021-03-05T00:00:00.000Z',
        tags: [{ name: 'Edge' }, { name: 'PCI' }],
      },
    });
    expect(await admin.read(`/v1/risks/${bucket.uuid}`)).toMatchObject({
      status: 'resolved',
      resolved_at: '2020-06-01T00:00:00.000Z',
      assigned_to: null,
    });

    await dataOf(admin.post(`/v1/risks/${vpn.uuid}/resolve`, { resolved_comment: 'Replaced.' }));
    expect(await admin.importFile(file)).toMatchObject({ created: 0, updated: 0, unchanged: 2 });
    expect(await totalOf(admin, '/v1/risks?status=resolved')).toBe(2);
  });

  it("joins a row to the scanner's risk for the same CVE, which the scanner can still resolve", async () => {
    const { admin } = await addCompany(demo);
    await admin.importFile(nessusXml(FLAWS, daysAgo(5)));
    const sheet =
      'Name,Severity,Status,Asset,CVE,First Seen\nTraversal,high,investigating,192.0.2.10:443,CVE-2024-1001,2024-01-02\n';
    expect(await admin.importFile(sheet)).toMatchObject({ created: 0, updated: 1 });
    const [risk] = await admin.read('/v1/risks?status=investigating');
    expect(await admin.read(`/v1/risks/${risk.uuid}`)).toMatchObject({
      sources: ['nessus', 'spreadsheet'],
      first_seen_at: '2024-01-02T00:00:00.000Z',
    });
    expect(
      await admin.importFile(nessusXml(FLAWS.slice(1), daysAgo(1)), { resolve_missing: 'true' }),
    ).toMatchObject({ resolved: 1 });
  });

  it.each([
    ['risks', '/v1/risks/csv'],
    ['domains', '/v1/profiles/domains/csv'],
    ['ip-ranges', '/v1/ip-ranges/csv'],
    ['people', '/v1/people/csv'],
    ['suppliers', '/v1/suppliers/csv'],
  ])('takes its own export of %s back, and changes nothing', async (kind, path) => {
    const before = await stateOf(demo, demo.companies.Acme);
    const { bytes, text } = await demo.acmeAdmin.get(path);
    const unchanged = recordsIn(text).length;
    expect(unchanged).toBeGreaterThan(0);
    expect(await demo.acmeAdmin.importFile(bytes)).toMatchObject({
      kind,
      created: 0,
      updated: 0,
      unchanged,
      rejected_rows: [],
    });
    expect(await stateOf(demo, demo.companies.Acme)).toEqual(before);
  });

  it('takes back an export with odd names and several lines, and changes nothing', async () => {
    const { uuid, admin } = await addCompany(demo, { license: 'pro' });
    const [name, lines] = ['=Two  spaces; "quoted"', '-One\r\nTwo '];
    await dataOf(admin.post('/v1/people', { name, department: name, emails: ['a@odd.example'] }));
    await dataOf(admin.post('/v1/suppliers', { name, domain: 'odd.example', notes: lines }));
    await admin.importFile('Name,Severity\nA,low\n');
    const [risk] = await admin.read('/v1/risks');
    await dataOf(admin.post(`/v1/risks/${risk.uuid}/resolve`, { resolved_comment: lines }));
    const before = await stateOf(demo, uuid);
    for (const kind of ['people', 'suppliers', 'risks']) {
      const done = await admin.importFile((await admin.get(`/v1/${kind}/csv`)).bytes);
      expect(done).toMatchObject({ kind, updated: 0, unchanged: 1 });
    }
    expect(await stateOf(demo, uuid)).toEqual(before);
  });

  it('tells namesakes apart by their CVE or their ID, in any order', async () => {
    const { admin } = await addCompany(demo);
    const cves = csvOf(
      'Name,Severity,Asset,CVE',
      ['Old,low,a.example,CVE-2024-1001'],
      ['Old,low,a.example,CVE-2024-1002'],
    );
    expect(await admin.importFile(cves)).toMatchObject({ created: 2, rejected: 0 });
    const rows = [['Weak,low,resolved,T-1'], ['Weak,high,open,T-2']];
    const header = 'Name,Severity,Status,Key';
    await admin.importFile(csvOf(header, ...rows));
    for (const later of [rows.toReversed(), rows.slice(1)]) {
      expect(await admin.importFile(csvOf(header, ...later))).toMatchObject({
        unchanged: later.length,
      });
    }
  });

  it("neither publishes nor keeps a VIP's private address", async () => {
    const { admin, adminUuid, personal, uuid } = await watchedCompany(demo);
    const risks = csvOf(
      'Name,Severity,Asset',
      ['Fine,low,'],
      ['Phished,low', personal],
      ['Odd,huge', personal],
    );
    const people = csvOf('Name,Email', ['Fine,fine@home.example'], [`Director,${personal} none`]);
    for (const [file, fields] of [
      [risks, DRY],
      [risks, {}],
      [people, {}],
    ] as const) {
      const done = await admin.importFile(file, fields);
      expect(done).toMatchObject({ created: 1, company_uuid: uuid, user_uuid: adminUuid });
      const { text } = await admin.get(`/v1/imports/${done.uuid}/rejected/csv`);
      expect(text).toContain('is private');
      expect(text + JSON.stringify(done)).not.toContain(personal);
    }
  });

  it('leaves an unpublished risk alone', async () => {
    const { admin } = await addCompany(demo);
    await admin.importFile('Name,Severity\nWithdrawn,low\n');
    const [{ uuid }] = await admin.read('/v1/risks');
    await dataOf(demo.staff.post(`/v1/risks/${uuid}/reject`));
    await admin.importFile('Name,Severity,Status\nWithdrawn,high,ignored\n');
    expect(await rowsOf(demo, 'select status from risks where uuid = $1', [uuid])).toEqual([
      { status: 'open' },
    ]);
  });

  it('adds no tag for one who may not', async () => {
    const { admin } = await addCompany(demo);
    const role = await dataOf(
      demo.staff.post('/v1/acl-roles', {
        name: 'riskImporter',
        reach: 'company',
        permissions: [{ resource: 'risks', action: '*' }],
      }),
    );
    const tag = await dataOf(admin.post('/v1/tags', { name: 'Known' }));
    const { client } = await addUser(demo, tag.company_uuid, role.name);
    expect(await client.importFile('Name,Severity,Tags\nA,low,"known, New"\n')).toMatchObject({
      created: 1,
      warnings: 1,
    });
    const [risk] = await admin.read('/v1/risks');
    expect(namesIn((await admin.read(`/v1/risks/${risk.uuid}`)).tags)).toEqual(['Known']);
    const people = await admin.importFile('Name,Email\nA,a@tag.example\nB,none\n');
    expect(await outcomeOf(client.get(`/v1/imports/${people.uuid}/rejected/csv`))).toBe(
      '403 FORBIDDEN',
    );
  });

  it('rejects the one row whose asset is too long to store', async () => {
    const { admin } = await addCompany(demo);
    const phrase = String.fromCodePoint(
      ...Array.from({ length: 2000 }, (_, at) => 0x4e00 + ((at * 7919) % 20_000)),
    );
    expect(
      await admin.importFile(`Name,Severity,Asset\nA,low,\nB,low,a ${phrase}\n`),
    ).toMatchObject({ status: 'complete', created: 1, rejected: 1 });
  });

  it('moves an export of risks to another company, which exports the same', async () => {
    const { admin } = await addCompany(demo);
    const exported = await demo.acmeAdmin.get('/v1/risks/csv');
    await admin.importFile(exported.bytes);
    const kept = [
      'Name',
      'Severity',
      'Status',
      'Risk Type',
      'Check Type',
      'CVEs',
      'Tags',
      'First Seen',
      'Last Seen',
      'Resolved',
      'Resolved Comment',
      'Description',
      'Solution',
    ];
    const essence = (text: string) =>
      recordsIn(text)
        .map((row) => kept.map((column) => row[column]).join('|'))
        .sort();
    expect(essence((await admin.get('/v1/risks/csv')).text)).toEqual(essence(exported.text));
    expect(await admin.importFile(exported.bytes)).toMatchObject({ created: 0, updated: 0 });
  });

  it("takes only a company's own rows from an export of several, and stores nothing of the others", async () => {
    const { bytes } = await demo.staff.get('/v1/risks/csv');
    const done = await demo.staff.importFile(bytes, { company_uuid: demo.companies.Globex });
    expect(done).toMatchObject({
      created: 0,
      unchanged: await totalOf(demo.globexAdmin, '/v1/risks'),
    });
    expect(done.rejected).toBeGreaterThan(0);
    expect((await demo.globexAdmin.get(`/v1/imports/${done.uuid}/rejected/csv`)).text).not.toMatch(
      /acme/i,
    );
  });

  it('previews a list up to the licence, changes nothing by it, and starts no scan', async () => {
    const { uuid, admin } = await addCompany(demo, { license: 'trial' });
    const list = [
      'Domain,Verified',
      ...['a', 'b', 'a', 'c', 'd'].map((name) => `${name}.list.example,yes`),
    ].join('\n');
    const before = await stateOf(demo, uuid);
    const preview = await admin.importFile(list, DRY);
    expect(await stateOf(demo, uuid)).toEqual(before);
    expect(preview).toMatchObject({
      created: 3,
      rejected_rows: [{ row: 4 }, { row: 6 }],
      preview: Array(3).fill({ outcome: 'created' }),
    });
    expect(countsOf(await admin.importFile(list))).toEqual(countsOf(preview));
    expect(await admin.read('/v1/profiles/domains')).toMatchObject(
      Array(3).fill({ is_verified: false }),
    );
    expect(await admin.read('/v1/scans')).toEqual([]);
  });

  it('gives the rejected rows as a file that imports once it is mended', async () => {
    const { admin } = await addCompany(demo);
    const done = await admin.importFile(
      'Risk name;Severity;Secret\nFine;low;a\n=cmd();huge;hunter2\n',
    );
    const { text } = await admin.get(`/v1/imports/${done.uuid}/rejected/csv`);
    expect(recordsIn(text)).toEqual([
      {
        Row: '3',
        Outcome: 'rejected',
        Reason: expect.stringContaining('"huge"'),
        Name: "'=cmd()",
        Severity: 'huge',
      },
    ]);
    await admin.importFile(text.replace(/huge\r\n$/, 'high'));
    expect(namesIn(await admin.read('/v1/risks?sort_by=severity'))).toEqual(['=cmd()', 'Fine']);
  });

  it('asks about columns and dates, and takes the answers', async () => {
    const { admin } = await addCompany(demo);
    const file = 'Titel;Schwere;Datum\nOffener Port;high;03/04/2024\n';
    expect(await outcomeOf(admin.upload('/v1/imports', file))).toBe('422 COLUMNS_UNCLEAR');
    expect(await dataOf(admin.upload('/v1/imports/layout', file))).toMatchObject({
      kind: null,
      header_row: 1,
      columns: [{ heading: 'Titel', examples: ['Offener Port'] }, {}, {}],
    });
    const mapped = {
      kind: 'risks',
      columns: JSON.stringify(['name', 'severity', 'first_seen_at']),
    };
    expect(await outcomeOf(admin.upload('/v1/imports', file, mapped))).toBe('422 DATE_AMBIGUOUS');
    expect(await outcomeOf(admin.upload('/v1/imports', file, { ...mapped, columns: '[' }))).toMatch(
      /^422/,
    );
    expect(await admin.importFile(file, { ...mapped, date_order: 'day-first' })).toMatchObject({
      created: 1,
      date_order: 'day-first',
    });
    const otherWay = { ...mapped, date_order: 'month-first' };
    expect(await admin.importFile(file, otherWay)).toMatchObject({ updated: 1 });
    const template = await admin.get('/v1/imports/template?kind=people');
    expect(await admin.importFile(template.bytes)).toMatchObject({ kind: 'people', created: 1 });
  });

  it('adds companies with the rights of whoever imports them', async () => {
    const own = await demo.partnerAdmin.importFile(
      'Company,Licence\nList One,trial\nList Two,enterprise\nAcme,pro\n',
    );
    expect(own).toMatchObject({
      created: 1,
      unchanged: 1,
      rejected_rows: [{ row: 3 }],
      company_uuid: demo.companies.Northwind,
    });
    const byStaff = await demo.staff.importFile(
      'Name,Licence,Organisation\nMember,pro,Leader\nLeader,partner,Leader\nStray,pro,Nobody\n',
    );
    expect(byStaff).toMatchObject({ created: 2, rejected_rows: [{ row: 4 }], company_uuid: null });
    expect(await demo.staff.read('/v1/companies?search=Member')).toMatchObject([
      { organisation: { name: 'Leader' } },
    ]);
    expect(await outcomeOf(demo.partnerAdmin.get(`/v1/imports/${byStaff.uuid}`))).toBe(
      '404 NOT_FOUND',
    );
    const exported = await demo.staff.get('/v1/companies/export/csv');
    expect(await demo.staff.importFile(exported.bytes)).toMatchObject({
      created: 0,
      updated: 0,
      rejected: 0,
    });
    expect(await outcomeOf(demo.acmeAdmin.upload('/v1/imports', exported.bytes))).toBe(
      '403 FORBIDDEN',
    );
  });

  it('holds a token to its scopes, and ranges to what may be scanned', async () => {
    const { admin } = await addCompany(demo);
    const { client } = await tokenOf(admin, { scopes: ['risks:write'] });
    expect(await outcomeOf(client.upload('/v1/imports', 'Domain\ntoken.example\n'))).toBe(
      '403 FORBIDDEN',
    );
    expect(await client.importFile('Name,Severity\nBy token,low\n')).toMatchObject({ created: 1 });
    expect(await admin.importFile('CIDR\n10.0.0.0/24\n')).toMatchObject({
      created: 0,
      rejected_rows: [{ reason: expect.stringContaining('ALLOW_CIDRS') }],
    });
  });
});
