import { gzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { readReport, type Report } from '../../tests/fixtures/reading';
import * as output from '../../tests/fixtures/scanner-output';
import { scratchFiles } from '../../tests/fixtures/scratch-files';
import { workbookOf } from '../../tests/fixtures/workbooks';
import { assetValue } from '../features/assets/hosts';
import { fingerprintOf } from '../features/risks/observation';
import { FORMATS, TABLE_FORMATS } from './formats';
import { readImportFile } from './read-file';
import { UnreadableFile } from './report';

const save = scratchFiles();
const read = (content: string | Uint8Array) => readReport(save(content));
const { FLAWS, SCANNED_AT } = output;

const findingsIn = ({ observations }: Report) =>
  observations.map(({ host, port, severity, name, cves }) =>
    `${assetValue(host, port)} ${severity} ${name} ${cves.join()}`.trim(),
  );
const assetsIn = ({ hosts, aliases }: Report) =>
  [...hosts, ...aliases].flatMap(({ host, ports }) => [
    host,
    ...ports.map((port) => assetValue(host, port)),
  ]);

const SCANS = [
  ['nessus', 'XML', output.nessusXml()],
  ['nessus', 'CSV', stringify(output.nessusRows())],
  ['nessus', "Security Center's CSV", output.securityCenterCsv()],
  ['openvas', 'XML', output.openvasXml()],
  ['openvas', 'CSV', output.openvasCsv()],
  ['zap', 'XML', output.zapXml()],
  ['zap', 'JSON', output.zapJson()],
];
const TLS_SCANS = [
  ['testssl', 'CSV', output.testsslCsv()],
  ['testssl', 'JSON', output.testsslJson()],
  ['testssl', 'pretty JSON', output.testsslPrettyJson()],
];
const LOOK_ALIKES = [
  ['dnstwist', 'JSON', output.DNSTWIST],
  ['dnstwist', 'CSV', output.DNSTWIST_CSV],
];
const APP = ['app.acme.example', '192.0.2.30'];
const DISCOVERIES = [
  ['httpx', 'JSON', output.HTTPX, ['app.acme.example', 'app.acme.example:8443', '192.0.2.30']],
  ['subfinder', 'JSON', output.SUBFINDER, ['app.acme.example', 'dev.acme.example', '192.0.2.30']],
  ['amass', 'JSON', output.AMASS, APP],
  ['amass', 'text', output.AMASS_TEXT, ['acme.example', ...APP]],
  [
    'bbot',
    'JSON',
    output.BBOT,
    ['app.acme.example', 'app.acme.example:22', 'app.acme.example:443', '192.0.2.30'],
  ],
  [
    'zone',
    'text',
    output.ZONE,
    ['acme.example', 'www.acme.example', 'dev.acme.example', '192.0.2.20', '2001:db8::20'],
  ],
  [
    'host-list',
    'text',
    '# Found\na.acme.example\nhttps://b.acme.example [200]\n',
    ['a.acme.example', 'b.acme.example', 'b.acme.example:443'],
  ],
] as const;
const ALL = [...SCANS, ...TLS_SCANS, ...LOOK_ALIKES, ...DISCOVERIES];

it('has a file for every format that has no suite of its own', () => {
  const names = [...FORMATS, ...TABLE_FORMATS].map(({ name }) => name);
  const untested = names.filter((name) => !ALL.some(([format]) => format === name));
  expect(untested).toEqual(['nmap', 'nuclei', 'tsunami']);
});

describe('vulnerability scanners', () => {
  it.each(SCANS)('reads %s %s', async (format, _, text) => {
    const report = await read(text);
    expect(report).toMatchObject({ format, rejected: [] });
    expect(findingsIn(report)).toEqual([
      '192.0.2.10:443 high Gateway Path Traversal CVE-2024-1001',
      '192.0.2.10:443 medium Café Server < 2.4 CVE-2023-2001,CVE-2023-2002',
      '192.0.2.11:8080 low Directory Listing',
    ]);
    expect(report.observations.map(({ writeUp }) => writeUp.solution)).toEqual(
      Array(3).fill('Apply the update.'),
    );
  });

  it("gives a finding one identity in all of a tool's formats, and a CVE one in all tools", async () => {
    const identities = await Promise.all(
      SCANS.map(async ([, , text]) => (await read(text)).observations.map(fingerprintOf)),
    );
    expect(new Set(identities.map(([first]) => first)).size).toBe(1);
    expect(new Set(identities.map((all) => all.join())).size).toBe(3);
  });

  it("reads Nessus's CSV after a spreadsheet has sorted and saved it", async () => {
    const [header, ...rows] = output.nessusRows();
    const sorted = [['Weekly scan'], [], header, rows[1], rows[0], rows[3], rows[2]];
    const clean = findingsIn(await read(stringify(output.nessusRows()))).sort();
    for (const saved of [
      workbookOf({ Scan: sorted }),
      iconv.encode(stringify(sorted, { delimiter: ';' }), 'windows-1252'),
    ])
      expect(findingsIn(await read(saved)).sort()).toEqual(clean);
  });

  it('leaves out what the tool found absent, or took for a false positive', async () => {
    const passed = output
      .nessusXml()
      .replace('<description>', '<cm:compliance-result>PASSED</cm:compliance-result>$&');
    const overridden = output.openvasXml().replace('7.5', '-1.0');
    const dismissed = output.zapXml().replace('<confidence>2', '<confidence>0');
    for (const text of [passed, overridden, dismissed]) {
      const { records, observations } = await read(text);
      expect([records, observations.flatMap(({ cves }) => cves)]).toEqual([3, FLAWS[1].cves]);
    }
  });

  it('rejects a row with its reason, and then proves nothing', async () => {
    expect(await read(output.nessusXml().replace('port="8080"', 'port="99999"'))).toMatchObject({
      rejected: [{ row: 3, reason: '"99999" is not a port.' }],
      coverage: [],
    });
    const { rejected } = await read(`${stringify(output.nessusRows())}104,,High,192.0.2.12`);
    expect(rejected).toEqual([{ row: 7, reason: 'It has 4 of the 10 columns.' }]);
  });

  it('covers only what a finished, unfiltered run tested', async () => {
    const coverageOf = async (text: string) => (await read(text)).coverage;
    expect(await coverageOf(output.nessusXml(FLAWS, SCANNED_AT, '1-1024'))).toMatchObject(
      Array(2).fill({ ports: [{ from: 1, to: 1024 }] }),
    );
    expect(await coverageOf(output.openvasXml(FLAWS, SCANNED_AT, 'levels=h'))).toMatchObject(
      Array(2).fill({ severities: ['critical', 'high'] }),
    );
    expect(await coverageOf(output.zapJson())).toMatchObject(
      [443, 8080].map((from) => ({ scannedAt: SCANNED_AT, ports: [{ from }] })),
    );
    const unproven = [
      output.nessusXml().replaceAll('HOST_END_TIMESTAMP', 'other'),
      output.openvasXml().replace('Done', 'Stopped'),
      output.openvasXml(FLAWS, SCANNED_AT, 'rows=3'),
      output.openvasXml(FLAWS, SCANNED_AT, 'severity>5 rows=-1'),
      ...ALL.filter(([, encoding]) => encoding.endsWith('CSV')).map(([, , text]) => text),
    ];
    for (const text of unproven) expect(await coverageOf(text)).toEqual([]);
  });

  it('keeps every finding of a file that outgrows a batch, with its repeats', async () => {
    const many = Array.from({ length: 2500 }, (_, id) => ({
      ...FLAWS[2],
      id: id + 1,
      output: 'first',
    }));
    const { observations } = await read(
      output.nessusXml([...many, { ...many[0], level: 4, output: 'again' }]),
    );
    expect(observations).toHaveLength(2500);
    expect(observations[0]).toMatchObject({
      severity: 'critical',
      evidence: { module_output: 'first\n\nagain' },
    });
  });
});

describe('testssl', () => {
  it.each(TLS_SCANS)('reads %s %s, without the CVE that it found absent', async (_, __, text) => {
    expect(findingsIn(await read(text))).toEqual([
      'www.acme.example:443 low TLS 1.0 Is Offered',
      'www.acme.example:443 medium BREACH CVE-2013-3587',
      'www.acme.example:443 critical Certificate Chain Is Not Trusted',
    ]);
  });

  it('covers only the tests that passed', async () => {
    expect((await read(output.testsslJson())).coverage).toMatchObject([
      { ports: [], openPorts: [{ number: 443, checkNames: ['heartbleed'] }] },
    ]);
  });

  it('makes no asset of a port that it could not reach', async () => {
    const report = await read(output.testsslJson([['scanProblem', 'FATAL', "Can't connect"]]));
    expect(report).toMatchObject({ hosts: [], coverage: [], mentioned: [{ ports: [443] }] });
  });
});

describe('discovery tools', () => {
  it.each(DISCOVERIES)(
    "makes assets of what %s %s shows to be the target's",
    async (format, _, text, assets) => {
      const report = await read(text);
      expect(report).toMatchObject({ format, rejected: [], coverage: [] });
      expect(assetsIn(report)).toEqual(assets);
    },
  );

  it("reads BBOT's findings, old and new", async () => {
    expect(findingsIn(await read(output.BBOT))).toEqual([
      'app.acme.example:443 high template: [CVE-2024-1001] CVE-2024-1001',
      'app.acme.example medium Exposed .git folder',
    ]);
  });

  it.each(LOOK_ALIKES)(
    'makes risks, and no assets, of what %s %s found registered',
    async (_, __, text) => {
      const report = await read(text);
      expect(assetsIn(report)).toEqual([]);
      expect(findingsIn(report)).toEqual([
        'acmes.example low Typo Squatting',
        'acmes.example medium Typo Squatting MX Records',
        'acne.example informational Typo Squatting',
      ]);
    },
  );

  it('names what a zone file lacks, and follows no include', async () => {
    await expect(read('www IN A 192.0.2.1\n')).rejects.toThrow(/Line 1 .*\$ORIGIN/);
    await expect(read(output.ZONE.slice(0, 100))).rejects.toThrow(/bracket on line 4/);
    const { rejected } = await read(`${output.ZONE}$INCLUDE other.zone\nbad A 192.0.2\n`);
    expect(rejected.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('not followed'),
      '"192.0.2" is not an IPv4 address.',
    ]);
  });
});

describe.each(ALL)('%s %s', (_, __, text) => {
  it('reads the same gzipped, in UTF-16 and with other line ends', async () => {
    const clean = await read(text);
    const windows = iconv.encode(text.replaceAll('\n', '\r\n'), 'utf-16le', { addBOM: true });
    for (const saved of [gzipSync(text), windows]) expect(await read(saved)).toEqual(clean);
  });

  it('is read or refused with a cause, however it is cut or changed', async () => {
    const bytes = Buffer.from(text);
    const changes = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { maxLength: 4 });
    const property = fc.asyncProperty(
      changes,
      fc.option(fc.nat(bytes.length), { freq: 2 }),
      async (pairs, cut) => {
        const damaged = Buffer.from(bytes);
        for (const [index, byte] of pairs) damaged[index] = byte;
        const outcome = await readImportFile(save(damaged.subarray(0, cut ?? undefined))).then(
          (content) =>
            JSON.stringify([
              content.rejected,
              'findings' in content ? content.findings.toArray() : content.rows.toArray(),
            ]),
          (error) => (error instanceof UnreadableFile ? error.message : Promise.reject(error)),
        );
        expect(outcome).not.toMatch(/\\u0000|\\ud[89a-f]/);
      },
    );
    await fc.assert(property, { seed: 20250506, numRuns: 100 });
  });
});
