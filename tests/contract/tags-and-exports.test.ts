import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { describeDemo } from '../harness/demo';
import { addCompany } from './support/accounts';
import { dataOf, graphOf, namesIn, outcomeOf } from './support/replies';
import { nucleiFile } from './support/scan-files';

const FORMULAS = ['=1+1', '+1+1', '-1+1', '@SUM(A1)', '=HYPERLINK("https://a.example","x")'];
const MARKUP = '<img src=x onerror="alert(1)"> &amp; **bold**';

async function csvOf(client, path: string) {
  const reply = await client.get(path);
  expect(reply.status, reply.text).toBe(200);
  expect(reply.headers.get('content-disposition')).toMatch(/^attachment/);
  return parse(reply.text, { bom: true, columns: true });
}

describeDemo('tags and exports', (demo) => {
  it('keeps tag names unique within a company, whatever their case', async () => {
    const { admin } = await addCompany(demo);
    await dataOf(admin.post('/v1/tags', { name: 'Production' }));
    const other = await dataOf(admin.post('/v1/company-tags', { name: 'Staging' }));
    const taken = { name: ['This value already exists'] };
    expect((await admin.post('/v1/tags', { name: 'PRODUCTION' })).body.fields).toEqual(taken);
    const renamed = await admin.put(`/v1/tags/${other.uuid}`, { name: 'production' });
    expect(renamed.body.fields).toEqual(taken);
    await dataOf(admin.put('/v1/tags', { uuids: [other.uuid], category: 'Stage' }));
    expect(namesIn(await admin.read('/v1/tags?category=Stage'))).toEqual(['Staging']);
  });

  it('lets everyone use a global tag, and only staff change it', async () => {
    const { admin } = await addCompany(demo);
    const fields = { name: 'Everywhere', is_global: true };
    expect(await outcomeOf(admin.post('/v1/tags', fields))).toBe('403 FORBIDDEN');
    const path = `/v1/tags/${(await dataOf(demo.staff.post('/v1/tags', fields))).uuid}`;
    expect(await outcomeOf(admin.put(path, { name: 'Mine' }))).toBe('403 FORBIDDEN');
    expect(await outcomeOf(admin.delete(path))).toBe('403 FORBIDDEN');
    expect(await admin.read('/v1/company-tags')).toEqual([]);

    await admin.importFile(nucleiFile([{ name: 'Flaw', host: 'a.test.example' }]));
    const [[risk], [tag]] = [await admin.read('/v1/risks'), await admin.read('/v1/tags')];
    await dataOf(admin.put(`/v1/vulnerabilities/${risk.uuid}`, { tag_uuids: [tag.uuid] }));
    expect(await admin.read(path)).toMatchObject({ in_use: true });
    expect(await demo.globexAdmin.read(path)).toMatchObject({ in_use: false });
    await dataOf(demo.staff.delete(path));
    expect(await admin.read(`/v1/risks/${risk.uuid}`)).toMatchObject({ tags: [] });
  });

  it('reads its own export of tags back unchanged', async () => {
    const [from, to] = [await addCompany(demo), await addCompany(demo)];
    for (const name of [...FORMULAS, 'a,"b"', 'Zürich']) {
      await dataOf(from.admin.post('/v1/tags', { name, category: 'Odd; ones' }));
    }
    const { text } = await from.admin.get('/v1/tags/csv');
    const upload = () => dataOf(to.admin.upload('/v1/tags/csv', text));
    expect(await upload()).toEqual({ created: 7, unchanged: 0 });
    expect(await upload()).toEqual({ created: 0, unchanged: 7 });
    const tagsOf = async ({ admin }) =>
      (await admin.read('/v1/company-tags')).map(({ name, category }) => [name, category]);
    expect(await tagsOf(to)).toEqual(await tagsOf(from));
  });

  it.each([
    ['Name,Category\nGood,A\n,B\n', /Row 3/],
    ['Label\nGood\n', /name/i],
    ['Name\n', /no rows/],
    ['', /empty/],
    [`Name\n${'x'.repeat(1024 * 1024)}`, /larger than the limit of 1 MB/],
  ])('adds no tag from faulty file %#, and names the cause', async (text, cause) => {
    const before = await demo.freeAdmin.read('/v1/company-tags');
    expect((await demo.freeAdmin.upload('/v1/tags/csv', text)).body.message).toMatch(cause);
    expect(await demo.freeAdmin.read('/v1/company-tags')).toEqual(before);
  });

  it('exports a formula as text, in every export', async () => {
    const { admin } = await addCompany(demo, { name: FORMULAS[0] });
    const host = 'a.test.example';
    await admin.importFile(
      nucleiFile(FORMULAS.map((name, i) => ({ name, host, template: `t${i}`, description: name }))),
    );
    await dataOf(admin.post('/v1/risks/all/resolve', { resolved_comment: '\t=2+2' }));
    await dataOf(admin.post('/v1/tags', { name: FORMULAS[1] }));
    const risks = await csvOf(admin, '/v1/risks/csv');
    expect(risks.map((row) => row.Name).sort()).toEqual(FORMULAS.map((text) => `'${text}`).sort());
    for (const row of risks) {
      expect(row).toMatchObject({
        Description: row.Name,
        Company: "'=1+1",
        'Resolved Comment': "'\t=2+2",
      });
    }
    expect(await csvOf(admin, '/v1/tags/csv')).toMatchObject([{ Name: "'+1+1" }]);
    expect(await csvOf(admin, '/v1/companies/export/csv')).toMatchObject([{ Name: "'=1+1" }]);
  });

  it('exports every page of the filtered risks, to a paying licence only', async () => {
    const { admin } = await addCompany(demo);
    const findings = Array.from({ length: 1010 }, (_, index) => ({
      name: `Flaw ${index % 101}`,
      host: `h${index % 10}.test.example`,
      severity: index < 5 ? 'high' : 'low',
    }));
    await admin.importFile(nucleiFile(findings));
    const rows = await csvOf(admin, '/v1/risks/csv?severity=low');
    expect([rows.length, new Set(rows.map((row) => row.UUID)).size]).toEqual([1005, 1005]);
    expect(await outcomeOf(demo.freeAdmin.get('/v1/risks/csv'))).toBe('403 UPGRADE_REQUIRED');
  });

  it('returns markup in a finding or a comment as the text that it was', async () => {
    const { admin } = await addCompany(demo);
    await admin.importFile(
      nucleiFile([{ name: MARKUP, host: 'a.test.example', description: MARKUP }]),
    );
    const [{ uuid }] = await admin.read('/v1/risks');
    const { headers } = await admin.post(`/v1/risks/${uuid}/comments`, { comment: MARKUP });
    expect(headers.get('content-type')).toMatch(/^application\/json/);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    const query =
      '{ risks { nodes { name details { description } comments { nodes { body } } } } }';
    expect((await graphOf(admin, query)).risks.nodes).toEqual([
      { name: MARKUP, details: { description: MARKUP }, comments: { nodes: [{ body: MARKUP }] } },
    ]);
  });
});
