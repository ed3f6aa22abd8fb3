import { describe, expect, it } from 'vitest';
import { readReport } from '../../tests/fixtures/reading';
import * as output from '../../tests/fixtures/scanner-output';
import { scratchFiles } from '../../tests/fixtures/scratch-files';
import { workbookOf } from '../../tests/fixtures/workbooks';
import { covers } from '../features/risks/observation';
import { openFeed } from '../feeds/read-feed';
import { readImportFile } from './read-file';

const save = scratchFiles();
const scan = (text: string) => readReport(save(text));
const hostsIn = async (text: string) => (await scan(text)).hosts.map(({ host }) => host);
const tcp = (number: number) => ({ number, protocol: 'tcp' as const });

async function sheet(content: string | Uint8Array) {
  const read = await readImportFile(save(content));
  return { ...read, rows: 'rows' in read ? read.rows.toArray() : [] };
}

describe("other versions of a tool's output", () => {
  it.each(['', '$ORIGIN acme.example.\n'])("reads Cloudflare's zone after %j", async (origin) => {
    const zone =
      'acme.example\t3600\tIN\tSOA\tns.example. dns.example. 1 2 3 4 5\nwww.acme.example.\t1\tIN\tA\t192.0.2.1\n';
    expect(await hostsIn(origin + zone)).toEqual(['acme.example', 'www.acme.example']);
  });

  it("reads Tenable's dotted headings, and whole numbers with a point", async () => {
    const { observations, rejected } = await scan(
      'asset.display_ipv4_address,definition.id,definition.name,definition.cve,port,protocol,severity,state\n' +
        '192.0.2.1,101.0,Flaw,CVE-2024-1001,443.0,TCP,High,ACTIVE\n192.0.2.1,102,Gone,,443,TCP,High,FIXED\n192.0.2.1,103,Odd,,443,TPC,High,NEW\n',
    );
    expect(observations).toMatchObject([
      { host: '192.0.2.1', port: tcp(443), rule: 'nessus:101', cves: ['CVE-2024-1001'] },
    ]);
    expect(rejected).toEqual([{ row: 4, reason: '"TPC" is not a protocol.' }]);
  });

  it('knows httpx when it has stored a long response', async () => {
    const probe = {
      url: 'https://a.acme.example',
      input: 'a.acme.example',
      scheme: 'https',
      body: 'x'.repeat(90_000),
      status_code: 200,
    };
    expect(await hostsIn(JSON.stringify(probe))).toEqual(['a.acme.example']);
  });

  it("keeps a target of Amass's that another target points at", async () => {
    const text =
      'acme.example (FQDN) --> ns_record --> ns.host.example (FQDN)\nwww.shop.example (FQDN) --> cname_record --> acme.example (FQDN)\n';
    expect(await hostsIn(text)).toEqual(['acme.example', 'www.shop.example']);
  });
});

describe('a narrower scan proves less', () => {
  it('Nessus with a few plugins', async () => {
    const text = output
      .nessusXml()
      .replace(
        '<preference>',
        '<preference><name>plugin_set</name><value>101;10180;</value></preference>$&',
      );
    const [coverage] = (await scan(text)).coverage;
    expect([
      covers(coverage, tcp(443), '101'),
      covers(coverage, tcp(443), '102'),
      covers(coverage, null, '102'),
    ]).toEqual([true, false, false]);
  });

  it('Nessus on a web application', async () => {
    const [coverage] = (await scan(output.nessusXml().replace('name="192', 'name="https://192')))
      .coverage;
    expect([443, 22].map((port) => covers(coverage, tcp(port), '1'))).toEqual([true, false]);
  });

  it('Greenbone without its critical level, or with a page of unknown size', async () => {
    const filtered = (filter: string) => output.openvasXml(output.FLAWS, output.SCANNED_AT, filter);
    const counted = filtered('levels=h').replace(
      '<results>',
      '<result_count><critical/></result_count>$&',
    );
    expect((await scan(counted)).coverage[0].severities).toEqual(['high']);
    expect((await scan(filtered('rows=-2'))).coverage).toEqual([]);
  });

  it('testssl when it was interrupted', async () => {
    const text = JSON.stringify({
      ...JSON.parse(output.testsslPrettyJson()),
      scanTime: 'Scan interrupted',
    });
    expect((await scan(text)).coverage).toEqual([]);
  });
});

describe('one kind of file does not pass for another', () => {
  it.each([
    'Name,Severity,Description\nLogin,high,"It sends\nusername,password\nin clear"\n',
    'Title,Severity,URL,Content\nLogin,high,https://a.acme.example,Form\n',
    'Name,Severity,CVE,EPSS,Percentile\nLogin,high,CVE-2024-1001,0.1,0.2\n',
  ])('reads %j as risks', async (text) => {
    expect(await sheet(text)).toMatchObject({ kind: 'risks', rows: [{ name: 'Login' }] });
    expect(await openFeed(save(text))).toBeUndefined();
  });

  it.each([
    [
      /threat feed/,
      '# id,dateadded,url,url_status,last_online,threat,tags\n1,2025-01-01,http://bad.example/a,online,,malware_download,\n',
    ],
    [/not recognised/, 'Finding,URL\nXSS,https://other.example/\n'],
    [/not recognised/, 'Event type,Event data,IP Address\nDNS_NAME,other.example,192.0.2.1\n'],
    [
      /leak provider/,
      workbookOf({
        Leak: [
          ['Email', 'Password'],
          ['a@acme.example', 'secret'],
        ],
      }),
    ],
  ])('makes no scope or people of results: %s', async (cause, content) => {
    await expect(sheet(content)).rejects.toThrow(cause);
  });

  it("does not take a stealer's logins for subfinder's hosts", async () => {
    const line = { host: 'bank.example', login: 'a@acme.example', pass: 'secret', source: 'Log' };
    expect(await scan(JSON.stringify(line))).toMatchObject({ format: 'leak-export', hosts: [] });
  });
});

describe('lists of risks', () => {
  it('reads a port as people write it, and drops none silently', async () => {
    const text =
      'Name,Severity,Asset,Port\nA,low,a.example,53/udp\nB,low,a.example,N/A\nC,low,a.example:99999,\n';
    expect(await sheet(text)).toMatchObject({
      rows: [{ port: { number: 53, protocol: 'udp' } }, { port: null }],
      rejected: [{ row: 4, reason: '"99999" is not a port.' }],
    });
  });

  const HEADER = ['Name', 'Severity', 'Asset'];

  it('rejects a row whose formula has no result', async () => {
    const rows = [HEADER, ['A', 'low', 1], ['B', 'low', 2], ['C', 'low', 3]];
    const workbook = workbookOf({ Risks: rows }, (xml) =>
      xml
        .replace('><v>1</v>', ' t="e"><v>#N/A</v>')
        .replace('><v>2</v>', ' t="e"><f>X1</f><v>#REF!</v>')
        .replace('<v>3</v>', '<f>A1</f><v></v>'),
    );
    expect(await sheet(workbook)).toMatchObject({
      rows: [{ name: 'A', asset: '' }],
      rejected: [3, 4].map((row) => ({
        row,
        reason: expect.stringContaining('Asset is a formula'),
      })),
    });
  });

  it('fills merged cells, and passes over hidden sheets and charts', async () => {
    const rows = [
      [],
      ...[HEADER, ['A', 'low', 'a.example'], ['B', 'low'], ['C', 'low']].map((row) => [
        null,
        ...row,
      ]),
    ];
    const workbook = workbookOf({ Old: [HEADER, ['Z', 'low']], Chart: '', Risks: rows }, (xml) =>
      xml
        .replace('name="Old"', '$& state="hidden"')
        .replace('worksheet" Target="worksheets/sheet1', 'chartsheet" Target="worksheets/sheet1')
        .replace('</sheetData>', '$&<mergeCells><mergeCell ref="D3:D4"/></mergeCells>'),
    );
    expect((await sheet(workbook)).rows).toMatchObject(
      ['a.example', 'a.example', ''].map((asset) => ({ asset })),
    );
  });
});

it('refuses a list of more lines than the limit, blank ones too', async () => {
  await expect(scan(`a.acme.example${'\n'.repeat(5_100_000)}`)).rejects.toThrow(/5,000,000 lines/);
});

it("reads testssl's CSV with its ports saved as decimals", async () => {
  const clean = output.testsslCsv();
  expect(await scan(clean.replaceAll('"443"', '443.0'))).toEqual(await scan(clean));
});
