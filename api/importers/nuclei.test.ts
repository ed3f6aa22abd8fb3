import { describe, expect, it, vi } from 'vitest';
import { readReport, type Report } from '../../tests/fixtures/reading';
import { fixturePath, scratchFiles } from '../../tests/fixtures/scratch-files';
import { LIMITS } from './storable';

// Some of these read a lot, and must not fail because the machine is busy.
vi.setConfig({ testTimeout: 60_000 });

const save = scratchFiles();
const BASE = {
  'template-id': 'probe',
  info: { name: 'Probe', severity: 'low' },
  type: 'http',
  host: 'https://a.example',
};

/** An object overrides a plain result. A string is written as it is. */
function read(...rows: (object | string)[]): Promise<Report> {
  const lines = rows.map((row) =>
    typeof row === 'string' ? row : JSON.stringify({ ...BASE, ...row }),
  );
  return readReport(save(lines.join('\n')));
}

describe('a Nuclei result', () => {
  it('becomes an observation with its write-up and evidence', async () => {
    const report = await readReport(fixturePath('nuclei.jsonl'));
    expect(report).toMatchObject({ format: 'nuclei', records: 8, aliases: [], rejected: [] });
    expect(report.observations[0]).toMatchObject({
      host: 'shop.acme.example',
      port: { number: 443, protocol: 'tcp' },
      rule: 'nuclei:CVE-2021-42013',
      cves: ['CVE-2021-42013'],
      severity: 'critical',
      seenAt: '2025-06-02T10:10:07.412Z',
      writeUp: {
        solution: 'Upgrade Apache HTTP Server to 2.4.51 or later.',
        additional_information: expect.arrayContaining([
          { label: 'CVSS score', value: '9.8' },
          { label: 'CWE', value: 'CWE-22' },
        ]),
      },
      evidence: {
        module_output: expect.stringContaining('Address: 203.0.113.40'),
        requests_responses: [{ response: expect.stringContaining('root:x:0:0') }],
      },
    });
    expect(report.observations.map(({ riskType }) => riskType)).toEqual([
      'known-vulnerability',
      'weak-credentials',
      'information-exposure',
      'information-exposure',
      'misconfiguration',
      'misconfiguration',
      'reconnaissance',
    ]);
  });

  it('is read with the keys of 2021', async () => {
    const { observations } = await read({
      'template-id': undefined,
      templateID: 'old-panel',
      info: { tags: 'admin,panel', reference: '- https://b.example/1\n- https://b.example/2\n' },
      matched: 'a.example:8443',
      matcher_name: 'title',
      extracted_results: ['v1'],
    });
    expect(observations).toMatchObject([
      {
        name: 'old-panel',
        port: { number: 8443 },
        severity: 'informational',
        riskType: 'exposed-service',
        writeUp: {
          solution: expect.stringContaining('general advice'),
          external_links: ['https://b.example/1', 'https://b.example/2'],
        },
        evidence: { module_output: 'Matched "title" at a.example:8443\nExtracted: v1' },
      },
    ]);
  });

  it.each([
    [{ host: 'HTTP://user:pw@A.example./path' }, 'a.example', 80],
    [{ host: 'a.example', port: '8080' }, 'a.example', 8080],
    [{ host: 'a.example', port: '80', 'matched-at': 'a.example:22' }, 'a.example', 22],
    [{ host: 'a.example', url: 'https://a.example' }, 'a.example', 443],
    [{ 'matched-at': 'https://third-party.example:8443/a.example' }, 'a.example', 443],
    [{ host: '[2001:DB8::1]:8443' }, '2001:db8::1', 8443],
    [{ host: '2001:db8::80' }, '2001:db8::80', undefined],
    [{ type: 'dns' }, 'a.example', undefined],
  ])('is placed: %j', async (row, host, port) => {
    const [observation] = (await read(row)).observations;
    expect([observation?.host, observation?.port?.number]).toEqual([host, port]);
  });

  it.each(['0001-01-01T00:00:00Z', '2025-06-02T10:00:00', '03/04/2025', 17])(
    'has no time when it says %j',
    async (timestamp) => {
      expect((await read({ timestamp })).observations).toMatchObject([{ seenAt: null }]);
    },
  );

  it('is no finding, and shows no open port, when it did not match', async () => {
    expect(await read({ 'template-id': 'CVE-2020-1234', 'matcher-status': false })).toMatchObject({
      records: 1,
      hosts: [{ host: 'a.example', ports: [] }],
      observations: [],
    });
  });

  it('is made fit to store', async () => {
    const reference = ['javascript:alert(1)', `https://b.example/${'a'.repeat(2048)}`, 'http://b'];
    const report = await read({
      info: { name: `\u001b[32m<b>\0${'😀'.repeat(200)}`, description: 'half \ud800', reference },
      response: `\0${'x'.repeat(100_000)}`,
    });
    const [observation] = report.observations;
    expect(JSON.stringify(report)).not.toMatch(/\\u0000|\\ud[89a-f]/);
    expect(observation?.name).toMatch(/^<b> 😀.*…$/);
    expect(observation?.name).toHaveLength(255);
    expect(observation?.writeUp.external_links).toEqual(['http://b']);
    const response = observation?.evidence.requests_responses[0]?.response;
    expect(response).toHaveLength(LIMITS.response);
    expect(response).toContain('[Cut');
  });
});

describe('results with one fingerprint', () => {
  it('merge, keeping the worst, the latest and all the evidence', async () => {
    const { observations } = await read(
      { 'matcher-name': 'one', 'matched-at': 'a.example/1', timestamp: '2025-06-03T00:00:00Z' },
      {
        'matcher-name': 'two',
        'matched-at': 'a.example/2',
        timestamp: '2025-06-01T00:00:00Z',
        info: { severity: 'high', classification: { 'cve-id': 'CVE-2020-1111,cve-2020-2222' } },
      },
    );
    expect(observations).toMatchObject([
      {
        severity: 'high',
        seenAt: '2025-06-03T00:00:00.000Z',
        cves: ['CVE-2020-1111', 'CVE-2020-2222'],
        writeUp: { affected_areas: ['a.example/1', 'a.example/2'] },
        evidence: { module_output: expect.stringMatching(/"one".*"two"/s) },
      },
    ]);
  });

  it('include two templates for one CVE, but not another port', async () => {
    const { observations } = await read(
      { 'template-id': 'CVE-2020-1111' },
      { info: { classification: { 'cve-id': ['cve-2020-1111'] } } },
      { 'template-id': 'CVE-2020-1111', host: 'http://a.example' },
    );
    expect(observations.map(({ port }) => port?.number)).toEqual([443, 80]);
  });

  it('stay within bounds, and say so', async () => {
    const rows = Array.from({ length: 2000 }, (_, index) => ({
      'matched-at': `https://a.example/${index}`,
      request: `GET /${index}`,
    }));
    const [observation] = (await read(...rows)).observations;
    expect(observation?.writeUp.affected_areas).toHaveLength(LIMITS.areas);
    expect(observation?.evidence.requests_responses).toHaveLength(LIMITS.exchanges);
    expect(observation?.evidence.module_output.length).toBeLessThan(LIMITS.output + 100);
    expect(observation?.evidence.module_output).toContain('[Cut');
  });
});

describe('a Nuclei file', () => {
  it('may be a clean run, which covers nothing', async () => {
    expect(await read('[]')).toMatchObject({ format: 'nuclei', records: 0, coverage: [] });
  });

  it('loses only its bad rows, and then covers nothing', async () => {
    const report = await read(
      '[INF] Templates loaded',
      '{"template-id":"broken","info":{"name":"Bro',
      '',
      '{"hello":1}',
      { host: 'not a host' },
      { type: 'file', host: 'secrets.txt' },
      { info: { severity: 'grave' } },
      { response: 'x'.repeat(17 * 1024 * 1024) },
      { 'extracted-results': new Array(60_000).fill('a') },
      {},
    );
    expect(report.rejected.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
      expect.stringMatching(/^1 .*not valid JSON/),
      expect.stringMatching(/^2 .*not valid JSON/),
      expect.stringMatching(/^4 .*not a Nuclei result/),
      expect.stringMatching(/^5 "not a host"/),
      expect.stringMatching(/^6 .*local file/),
      expect.stringMatching(/^7 "grave"/),
      expect.stringMatching(/^8 .*16 MB/),
      expect.stringMatching(/^9 .*50,000 values/),
    ]);
    expect(report).toMatchObject({ records: 9, observations: [{ name: 'Probe' }], coverage: [] });
  });

  it("numbers an array's rows by position", async () => {
    const report = await read(JSON.stringify([BASE, 'a, "b]', null, BASE], null, 2));
    expect(report.rejected.map(({ row }) => row)).toEqual([2, 3]);
  });

  it('covers the hosts that were tested on a port without an error', async () => {
    const { coverage } = await read(
      {},
      { host: 'https://clean.example', 'matcher-status': false },
      { host: 'dns-only.example', type: 'dns' },
      { host: 'https://down.example', 'matcher-status': false, error: 'connection refused' },
    );
    expect(coverage).toMatchObject([
      { host: 'a.example', ports: null },
      { host: 'clean.example', ports: null },
    ]);
  });
});
