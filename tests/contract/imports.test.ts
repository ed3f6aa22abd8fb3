import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { MAX_IMPORT_BYTES } from '../../api/importers/report';
import { describeDemo } from '../harness/demo';
import { addCompany } from './support/accounts';
import { dataOf, outcomeOf, totalOf } from './support/replies';
import { daysAgo, nmapFile, nucleiFile } from './support/scan-files';
import { tenantRows } from './support/tenant-rows';

const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const NMAP = fixture('nmap.xml');
const NUCLEI = fixture('nuclei.jsonl');
const UNDATED = nucleiFile(['A', 'B', 'C'].map((name) => ({ name, host: 'a.test.example' })));
const RESOLVING = { resolve_missing: 'true' };

const TELNET = { port: 23, service: 'telnet' };
const REDIS = { port: 6379, service: 'redis' };

function countsOf({ created, updated, reopened, unchanged, resolved, rejected }) {
  return { created, updated, reopened, unchanged, resolved, rejected };
}

describeDemo('imports', (demo) => {
  /** All of a company's rows but the records that a file was sent, and that matching then ran. */
  async function inventoryOf(companyUuid: string) {
    const {
      imports: _imports,
      import_notes: _notes,
      audit_log: _log,
      company_checks: _checks,
      events,
      changes,
      ...rows
    } = await tenantRows(demo, companyUuid);
    return {
      ...rows,
      events: events.filter(({ in_feed: inFeed }) => inFeed),
      changes: changes.filter(({ type }) => type !== 'import'),
    };
  }

  async function resolvedIn(client) {
    const risks = await client.read('/v1/risks?status=resolved&sort_by=affectable_name');
    return risks.map((risk) => risk.affectable_name);
  }

  it('turns an Nmap file into assets, ports and risks', async () => {
    const { admin } = await addCompany(demo);
    const scan = await admin.importFile(NMAP);
    expect(scan).toMatchObject({ status: 'complete', format: 'nmap', progress: 1, rejected: 0 });
    expect(scan).toMatchObject({ hosts: 3, ports: 9, created: 7 });
    expect(await totalOf(admin, '/v1/assets?type=port')).toBe(9);
    const risks = await admin.read('/v1/risks?sort_by=affectable_name');
    expect(risks.map((risk) => risk.affectable_name.replace('203.0.113', ''))).toEqual([
      ...['.10:21', '.10:22', '.20:1433', '.20:3389', '.20:6379', '.30:23', '.30:3389'],
    ]);
  });

  it('merges repeated results, and lists the rows that it rejects', async () => {
    const { admin } = await addCompany(demo);
    const faulty = nucleiFile([{ name: 'D', host: 'a.test.example', severity: 'dire' }]);
    expect(await admin.importFile(UNDATED + faulty + UNDATED)).toMatchObject({
      format: 'nuclei',
      records: 7,
      created: 3,
      rejected: 1,
      rejected_rows: [{ row: 4, reason: expect.stringContaining('dire') }],
    });
    expect(await totalOf(admin, '/v1/risks')).toBe(3);
  });

  it.each([
    ['an Nmap file', NMAP],
    ['a Nuclei file', NUCLEI],
    ['a file with no times', UNDATED],
  ])('changes nothing and keeps the triage when %s is imported twice', async (_, file) => {
    const { admin, adminUuid, uuid } = await addCompany(demo);
    const { created } = await admin.importFile(file);
    const [first, second, third] = await admin.read('/v1/risks');
    await dataOf(admin.post(`/v1/risks/${first.uuid}/resolve`));
    await dataOf(admin.put(`/v1/risks/${second.uuid}/status`, { status: 'ignored' }));
    const decision = { severity_uuid: 'informational', assigned_uuid: adminUuid };
    await dataOf(admin.put('/v1/risks', { uuids: [third.uuid], ...decision }));
    const before = await inventoryOf(uuid);

    const again = await admin.importFile(file, RESOLVING);
    expect(again).toMatchObject({ created: 0, updated: 0, resolved: 0, unchanged: created });
    expect(await inventoryOf(uuid)).toEqual(before);
  });

  it('makes each risk once when one file is sent several times at once', async () => {
    const { admin } = await addCompany(demo);
    const scans = await Promise.all([1, 2, 3].map(() => admin.importFile(UNDATED)));
    expect(scans.map(({ created }) => created).sort()).toEqual([0, 0, 3]);
    expect(await totalOf(admin, '/v1/risks')).toBe(3);
  });

  it('predicts the real counts in a dry run, which changes nothing', async () => {
    const { admin, uuid } = await addCompany(demo);
    const host = 'a.test.example';
    const old = daysAgo(9);
    const names = ['Same', 'Later', 'Back', 'Gone'];
    const timeOf = (name: string) => (name === 'Gone' ? daysAgo(10) : old);
    await admin.importFile(nucleiFile(names.map((name) => ({ name, host, at: timeOf(name) }))));
    const [back] = await admin.read('/v1/risks?name=Back');
    await dataOf(admin.post(`/v1/risks/${back.uuid}/resolve`));
    const file = nucleiFile([
      { name: 'Same', host, at: old },
      ...['Later', 'Back', 'New'].map((name) => ({ name, host, at: daysAgo(0) })),
    ]);
    const before = await inventoryOf(uuid);

    const dryRun = await admin.importFile(file, { ...RESOLVING, dry_run: 'true' });
    expect(await inventoryOf(uuid)).toEqual(before);
    expect(await totalOf(admin, '/v1/imports')).toBe(1);
    expect(dryRun.preview.map(({ name, outcome }) => `${name} ${outcome}`)).toEqual([
      ...['Gone resolved', 'Back reopened', 'New created', 'Later updated', 'Same unchanged'],
    ]);
    const expected = {
      created: 1,
      updated: 2,
      reopened: 1,
      unchanged: 1,
      resolved: 1,
      rejected: 0,
    };
    expect(countsOf(dryRun)).toEqual(expected);
    expect(countsOf(await admin.importFile(file, RESOLVING))).toEqual(expected);
  });

  it('resolves only when asked, and only what the same tool covered later', async () => {
    const { admin } = await addCompany(demo);
    const [covered, skipped] = ['192.0.2.1', '192.0.2.2'];
    const cve = 'CVE-2021-41773';
    const shared = { port: 443, service: 'https', cve };
    await admin.importFile(
      nmapFile({ [covered]: [TELNET, shared, REDIS], [skipped]: [TELNET] }, daysAgo(5)),
    );
    const at = daysAgo(5);
    const seenByNuclei = [{ name: 'Own' }, { name: 'Shared', cve }];
    await admin.importFile(nucleiFile(seenByNuclei.map((f) => ({ ...f, host: covered, at }))));

    const silent = (when: string) => nmapFile({ [covered]: [] }, when, 1000);
    await admin.importFile(silent(daysAgo(2)));
    await admin.importFile(silent(daysAgo(6)), RESOLVING);
    await admin.importFile(silent(daysAgo(2)).replace('exit="success"', 'exit="error"'), RESOLVING);
    await admin.importFile('[]', RESOLVING);
    expect(await resolvedIn(admin)).toEqual([]);

    expect(await admin.importFile(silent(daysAgo(2)), RESOLVING)).toMatchObject({ resolved: 1 });
    expect(await resolvedIn(admin)).toEqual([`${covered}:23`]);
    const [risk] = await admin.read('/v1/risks?status=resolved');
    expect(risk.resolved_comment).toContain('Absent from the nmap scan');

    const back = await admin.importFile(nmapFile({ [covered]: [TELNET] }, daysAgo(1)));
    expect(back).toMatchObject({ reopened: 1, resolved: 0 });
  });

  it('lets an old file neither reopen nor resolve over a later decision', async () => {
    const { admin } = await addCompany(demo);
    const host = '192.0.2.1';
    const [found, gone] = [
      nmapFile({ [host]: [TELNET] }, daysAgo(5)),
      nmapFile({ [host]: [] }, daysAgo(3)),
    ];
    await admin.importFile(found);
    await admin.importFile(gone, RESOLVING);
    expect(await admin.importFile(found)).toMatchObject({ reopened: 0 });
    const [risk] = await admin.read('/v1/risks?status=resolved');
    await dataOf(admin.post(`/v1/risks/${risk.uuid}/unresolve`));
    expect(await admin.importFile(gone, RESOLVING)).toMatchObject({ resolved: 0 });
  });

  const ENTITIES = '<!DOCTYPE nmaprun [<!ENTITY name "expanded.example">]>';
  it.each([
    ['a truncated XML file', () => NMAP.slice(0, NMAP.indexOf('<runstats')), /truncated/],
    ['a truncated JSON file', () => NUCLEI.slice(0, -40), /truncated/],
    ['an empty file', () => '', /empty/],
    ['an unknown format', () => 'Dear all, the scan is done.', /not recognised.*Nmap/],
    [
      'a file that declares entities',
      () => NMAP.replace('<!DOCTYPE nmaprun>', ENTITIES),
      /entities/,
    ],
    ['an oversized file', () => new Uint8Array(MAX_IMPORT_BYTES + 1), /larger than .* 200 MB/],
  ])('refuses %s, names the cause and changes nothing', async (_, content, cause) => {
    const before = await tenantRows(demo, demo.companies.Globex);
    const { status, body } = await demo.globexAdmin.upload('/v1/imports', content(), RESOLVING);
    expect([413, 422]).toContain(status);
    expect(body.fields).toEqual({ file: [expect.stringMatching(cause)] });
    expect(await tenantRows(demo, demo.companies.Globex)).toEqual(before);
  });

  it('needs a file, known options, the right to create and, from staff, a company', async () => {
    const upload = (client, fields = {}) => client.upload('/v1/imports', UNDATED, fields);
    const refusedFields = async (request) => Object.keys((await request).body.fields);
    expect(await refusedFields(demo.acmeAdmin.post('/v1/imports', {}))).toEqual(['file']);
    expect(await refusedFields(upload(demo.acmeAdmin, { dryrun: 'true' }))).toEqual(['dryrun']);
    expect(await refusedFields(upload(demo.staff))).toEqual(['company_uuid']);
    expect(await outcomeOf(upload(demo.acmeUser))).toBe('403 FORBIDDEN');
  });
});
