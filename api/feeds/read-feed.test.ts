import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { fixturePath, scratchFiles } from '../../tests/fixtures/scratch-files';
import { readJsonMembers } from './json-members';
import { openFeed } from './read-feed';

const save = scratchFiles();

async function rowsOf(content: string | object) {
  const feed = await openFeed(
    save(typeof content === 'string' ? content : JSON.stringify(content, null, 1)),
  );
  const rows = [];
  for await (const row of feed.rows) rows.push('entry' in row ? row.entry : row);
  return rows;
}

const nvdPage = (cve: object) => ({
  resultsPerPage: 1,
  totalResults: 1,
  format: 'NVD_CVE',
  vulnerabilities: [{ cve: { id: 'CVE-2099-0001', ...cve } }],
});
const cpe = (rest: string, more = {}) => ({
  vulnerable: true,
  criteria: `cpe:2.3:a:${rest}:*:*:*:*:*:*`,
  ...more,
});

it("reads NVD's ranges, with their bounds and conditions, and its own score first", async () => {
  const score = (type: string, baseScore: number) => ({
    type,
    cvssData: { version: '3.1', baseScore },
  });
  const [entry] = await rowsOf(
    nvdPage({
      published: '2099-01-02T03:04:05.678',
      metrics: {
        cvssMetricV2: [score('Primary', 4)],
        cvssMetricV31: [score('Secondary', 9.8), score('Primary', 7.5)],
      },
      configurations: [
        {
          nodes: [
            {
              cpeMatch: [
                cpe('lamp:wick:*:*', { versionStartIncluding: '1.0', versionEndExcluding: '1.4' }),
                cpe('lamp:wick\\:pro:2.0:p1'),
                cpe('lamp:wick:-:*'),
              ],
            },
            { negate: true, cpeMatch: [cpe('lamp:glass:*:*')] },
          ],
        },
        {
          operator: 'AND',
          nodes: [
            { cpeMatch: [cpe('lamp:oil:*:*')] },
            { cpeMatch: [cpe('lamp:stand:1:*', { vulnerable: false })] },
          ],
        },
      ],
    }),
  );
  expect(entry).toMatchObject({ publishedAt: '2099-01-02T03:04:05.678Z', cvss: { score: 7.5 } });
  expect(entry.ranges).toEqual([
    {
      vendor: 'lamp',
      product: 'wick',
      from: { version: '1.0', isIncluded: true },
      to: { version: '1.4', isIncluded: false },
      isConditional: false,
    },
    {
      vendor: 'lamp',
      product: 'wick:pro',
      exactly: { version: '2.0', update: 'p1' },
      isConditional: false,
    },
    { vendor: 'lamp', product: 'oil', isConditional: true },
  ]);
});

it("reads a CVE record's ranges from whoever gave a CPE, and no sentence as a version", async () => {
  const versions = [
    { status: 'affected', version: '0', lessThanOrEqual: '3.1' },
    { status: 'affected', version: 'all builds before June' },
    { status: 'unaffected', version: '3.2' },
  ];
  const [entry] = await rowsOf({
    dataType: 'CVE_RECORD',
    cveMetadata: { cveId: 'cve-2099-0002' },
    containers: {
      cna: { affected: [{ versions }] },
      adp: [{ affected: [{ cpes: [cpe('lamp:wick:*:*').criteria], versions }] }],
    },
  });
  expect(entry).toMatchObject({ cve: 'CVE-2099-0002', cvss: null });
  expect(entry.ranges).toEqual([
    {
      vendor: 'lamp',
      product: 'wick',
      to: { version: '3.1', isIncluded: true },
      isConditional: false,
    },
  ]);
});

it('keeps only the words of a breach description', async () => {
  const Description =
    'A <a href="javascript:x()">shop</a> &amp; more<script>alert(1)</script><img src=x onerror=x()>&#0;';
  const [entry] = await rowsOf([
    { Name: 'Shop', BreachDate: '2099-01-01', PwnCount: 1, Description },
  ]);
  expect(entry.description).toBe('A shop & more\ufffd');
});

it('tells revoked from deprecated, and passes over objects of no use', async () => {
  const group = (id: string, more: object) => ({
    type: 'intrusion-set',
    id: `intrusion-set--${id}`,
    name: id,
    ...more,
  });
  const rows = await rowsOf({
    objects: [
      group('a', {
        revoked: true,
        description: '[A](https://a.example/) spies.(Citation: B 2099)',
      }),
      group('b', { x_mitre_deprecated: true }),
      {
        type: 'relationship',
        relationship_type: 'revoked-by',
        source_ref: 'intrusion-set--a',
        target_ref: 'intrusion-set--b',
      },
      { type: 'course-of-action' },
      { type: 'malware', id: 'malware--c' },
    ],
  });
  expect(rows).toMatchObject([
    { state: 'revoked', description: 'A spies.' },
    { state: 'deprecated' },
    { relation: 'replaced_by' },
    null,
    { row: 5, reason: 'name is missing, or of the wrong type.' },
  ]);
});

it('rejects a bad row with its line and cause, and reads the rest', async () => {
  expect(
    await rowsOf(
      '#model\r\ncve;epss;percentile\r\nCVE-2099-0001;7e-05;0,5\r\nCVE-2099-0002;12;0\r\n\r\nnone;0;0\r\nCVE-2099-0003;0.1',
    ),
  ).toEqual([
    {
      type: 'forecast',
      cve: 'CVE-2099-0001',
      probability: 0.00007,
      percentile: 0.5,
      scoredAt: null,
    },
    { row: 4, reason: 'epss is not a number from 0 to 1.' },
    { row: 6, reason: 'cve is not a CVE id.' },
    { row: 7, reason: 'It has 2 of the 3 columns.' },
  ]);
});

it('refuses a feed that is cut short anywhere, and takes no scanner file for one', async () => {
  const whole = JSON.stringify(nvdPage({}));
  for (const cut of [1, 2, 3, 10])
    await expect(rowsOf(whole.slice(0, -cut))).rejects.toThrow(/truncated/);
  await expect(
    rowsOf('# id,dateadded,url,threat,tags\n"1","2099-01-01","http://a.exam'),
  ).rejects.toThrow(/cut short/);
  expect(await openFeed(fixturePath('nuclei.jsonl'))).toBeUndefined();
});

it('finds an array by its key however the text is split, and not within strings or deeper objects', async () => {
  const text = JSON.stringify({
    note: '"items": [1] \\',
    inner: { items: [2] },
    other: [3],
    items: [{ a: ']"' }, [4]],
    last: 'items',
  });
  for (const size of [1, 7, text.length]) {
    const file = {
      head: text,
      chunks: async function* () {
        yield* text.match(new RegExp(`.{1,${size}}`, 'g'));
      },
    };
    const values = [];
    for await (const { value } of readJsonMembers(file, 'items')) values.push(value);
    expect(values).toEqual([{ a: ']"' }, [4]]);
  }
});

it("refuses a spreadsheet's ambiguous date, and keeps an exploited CVE that has no name", async () => {
  expect(
    await rowsOf(
      'id,dateadded,url,threat,tags\n1,01/03/2024,http://a.example/,t,\n2,2024/03/01 10:00,http://a.example/,t,',
    ),
  ).toMatchObject([
    { row: 2, reason: 'dateadded is not a date such as 2024-03-31.' },
    { firstSeenAt: '2024-03-01T10:00:00.000Z' },
  ]);
  const vulnerabilities = [{ cveID: 'CVE-2099-0001', dateAdded: '2024-03-01' }];
  expect(await rowsOf({ catalogVersion: '1', vulnerabilities })).toMatchObject([
    { cve: 'CVE-2099-0001', title: '' },
  ]);
});

it('bounds what a gzipped file unpacks to', async () => {
  const path = save(gzipSync(`cve,epss,percentile\n${'\n'.repeat(2 * 1024 ** 2)}`));
  await expect(openFeed(path, 1024 ** 2)).rejects.toThrow('The file unpacks to more than 1 MB.');
});
