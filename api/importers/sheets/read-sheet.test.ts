import { gzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { scratchFiles } from '../../../tests/fixtures/scratch-files';
import { workbookOf } from '../../../tests/fixtures/workbooks';
import { readImportFile } from '../read-file';
import { UnreadableFile } from '../report';
import { KIND_NAMES, templateOf } from './kinds';
import type { SheetOptions } from './layout';

const save = scratchFiles();

async function read(content: string | Uint8Array, options?: SheetOptions) {
  const sheet = await readImportFile(save(content), options);
  if (!('kind' in sheet)) return { kind: sheet.format, rows: [], rejected: sheet.rejected };
  const rows = sheet.rows.toArray().map(({ row: _, ...values }) => values);
  return { kind: sheet.kind, rows, rejected: sheet.rejected };
}

const HEADER = ['Name', 'Severity', 'Status', 'Asset', 'Assignee', 'First Seen', 'Description'];
const ROWS = [
  [
    'Café login is exposed',
    'High',
    'In Progress',
    'https://Shop.acme.example/login',
    'a@acme.example',
    '2024-03-25',
    'One, two; "three"\nfour',
  ],
  [
    'CVE-2024-1001 in the gateway',
    'critical',
    'Risk accepted',
    '192.0.2.7:53/udp',
    '',
    '2024-04-03',
    '',
  ],
];
const TABLE = [HEADER, ...ROWS];
const CLEAN = stringify(TABLE);
const dated = (...dates) => [HEADER, ...ROWS.map((row, at) => row.with(5, dates[at]))];

it('understands a sheet of risks', async () => {
  expect(await read(CLEAN)).toMatchObject({
    kind: 'risks',
    rejected: [],
    rows: [
      {
        name: 'Café login is exposed',
        severity: 'high',
        status: 'mitigating',
        host: 'shop.acme.example',
        port: { number: 443 },
        assignee: 'a@acme.example',
        first_seen_at: '2024-03-25T00:00:00.000Z',
        description: ROWS[0][6],
      },
      {
        status: 'ignored',
        host: '192.0.2.7',
        port: { number: 53, protocol: 'udp' },
        cves: ['CVE-2024-1001'],
      },
    ],
  });
});

it.each([
  ['a byte-order mark', `\ufeff${CLEAN}`],
  [
    'UTF-16 with tabs',
    iconv.encode(stringify(TABLE, { delimiter: '\t', record_delimiter: '\r\n' }), 'utf-16le', {
      addBOM: true,
    }),
  ],
  [
    'Windows-1252 with semicolons',
    iconv.encode(stringify(TABLE, { delimiter: ';' }), 'windows-1252'),
  ],
  ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  ['gzip', gzipSync(CLEAN)],
  ['a title that has a heading in it', `Risk register, 2024\nCompany,Acme\n\n${CLEAN}`],
  [
    'empty and comma-only rows',
    stringify([[''], HEADER, Array(7).fill(''), ROWS[0], [''], ROWS[1], Array(9).fill('')]),
  ],
  [
    'other headings in another order',
    stringify(
      [
        ['TITLE', 'severity', 'State', 'host', 'assigned_to', 'Date Found (UTC)', 'Details'],
        ...ROWS,
      ].map((row) => row.toReversed()),
    ),
  ],
  ['spaces around values', stringify(TABLE.map((row) => row.map((cell) => `  ${cell}\u00a0`)))],
  [
    'a huge cell in a column that is not used',
    stringify(TABLE.map((row, at) => [...row, at === 1 ? 'x'.repeat(2_000_000) : 'Log'])),
  ],
  ['the day first', stringify(dated('25/03/2024', '03/04/2024'))],
  ['the month first', stringify(dated('3/25/24', '4/3/24'))],
  ['worded dates', stringify(dated('25 Mar 2024', 'April 3, 2024'))],
  [
    'a workbook',
    workbookOf({
      Notes: [['Read me']],
      Register: [['Our risks'], [], ...dated(new Date('2024-03-25'), new Date('2024-04-03'))],
    }),
  ],
])('gives the same result with %s', async (_, saved) => {
  expect(await read(saved)).toEqual(await read(CLEAN));
});

it.each(KIND_NAMES)('tells the template of %s by itself', async (kind) => {
  expect(await read(stringify(templateOf(kind)))).toMatchObject({ kind, rows: [{}], rejected: [] });
});

it.each([
  ['Website,Notes\nhttps://www.acme.example/a,Shop\n', 'domains', { domain: 'www.acme.example' }],
  [
    'Vendor;Website;Criticality\nPay;www.pay.example;Medium\n',
    'suppliers',
    { domain: 'pay.example', business_impact: 'moderate' },
  ],
  ['192.0.2.9/24\n198.51.100.0/25\n', 'ip-ranges', { range: '192.0.2.0/24' }],
  ['A@acme.example\nb@acme.example\n', 'people', { addresses: ['a@acme.example'] }],
  ['Title,CVSS,Host\nFlaw,"9,8",Payroll server\n', 'risks', { severity: 'critical', host: null }],
])('tells %j to be %s', async (text, kind, first) => {
  const sheet = await read(text);
  expect([sheet.kind, sheet.rows[0]]).toMatchObject([kind, first]);
});

describe('what cannot be told', () => {
  const GERMAN = 'Liste\nTitel;Schwere;Name\nOffener Port;high;Anna\n';
  const TWO_LISTS = workbookOf({
    Ours: [['Domain'], ['a.example']],
    Staff: [['Email'], ['a@a.example']],
  });

  it.each([
    [
      stringify(dated('03/04/2024', '05/06/2024')),
      /"03\/04\/2024" on line 2 is ambiguous/,
      { date_order: 'month-first' },
      { first_seen_at: '2024-03-04T00:00:00.000Z' },
    ],
    [
      'Name,Severity,Date\nA,low,03/04/2024\nB,low,25/04/2024\nC,low,04/25/2024\n',
      /has both/,
      { date_order: 'day-first' },
      { first_seen_at: '2024-04-03T00:00:00.000Z' },
    ],
    [
      'Name,Domain\nPay,pay.example\n',
      /domains or suppliers/,
      { kind: 'suppliers' },
      { name: 'Pay' },
    ],
    [
      GERMAN,
      /not recognised.*Titel/,
      { kind: 'risks', columns: { Titel: 'name', schwere: 'severity' } },
      { name: 'Offener Port' },
    ],
    [
      GERMAN,
      /not recognised/,
      { kind: 'risks', header_row: 2, columns: ['name', 'severity', 'assignee'] },
      { assignee: 'Anna' },
    ],
    [
      'Domain,Domain\na.example,b.example\n',
      /two columns for "Domain"/,
      { columns: [null, 'domain'] },
      { domain: 'b.example' },
    ],
    [
      'Flaw,high\nOther,low\n',
      /not recognised/,
      { kind: 'risks', header_row: 0, columns: ['name', 'severity'] },
      { name: 'Flaw' },
    ],
    [TWO_LISTS, /"Ours" or "Staff"/, { worksheet: 'Staff' }, { addresses: ['a@a.example'] }],
  ])('is asked, and read once it is answered: %#', async (content, question, answer, first) => {
    await expect(read(content)).rejects.toThrow(question);
    expect((await read(content, answer as SheetOptions)).rows[0]).toMatchObject(first);
  });

  it.each([
    [{ columns: { Name: 'title' } }, /"title" is no field of risks/],
    [{ columns: { Titel: 'name' } }, /no column named "Titel"/],
    [{ kind: 'people' }, /no column named "Email"/],
    [{ worksheet: 'Other' }, /no worksheet named "Other"/],
  ])('refuses the answer %j', async (options, cause) => {
    await expect(read(CLEAN, options as SheetOptions)).rejects.toThrow(cause);
  });
});

it('rejects each row that it cannot be sure of, and keeps the rest', async () => {
  const lines = [
    'Name,Severity,Status,First Seen',
    'Fine,low,,',
    ',low,,',
    'A,3,,',
    'B,low,parked,',
    'C,low,,2024',
    'D,low,,2999-01-01',
    'E, and F,low,,2024-01-01',
  ];
  const { rows, rejected } = await read(lines.join('\n'));
  expect(rows).toMatchObject([{ name: 'Fine' }]);
  expect(rejected.map(({ row, reason }) => `${row} ${reason}`)).toEqual(
    [
      /^3 .*no Name/,
      /^4 .*"3"/,
      /^5 .*"parked"/,
      /^6 .*not a date/,
      /^7 .*future/,
      /^8 .*more values/,
    ].map((one) => expect.stringMatching(one)),
  );
});

it('refuses a quotation mark that would swallow the rows after it', async () => {
  await expect(read('Name,Severity\n"A,low\nB,"low"\nC,low\n')).rejects.toThrow(
    /Line 2 has a quotation/,
  );
});

it("does not take a row for the header because a value is a heading's word", async () => {
  const inventory = 'Asset,Type\na.example,domain\nb.example,domain\n';
  await expect(read(inventory)).rejects.toThrow(/not recognised.*"Asset, Type"/);
  const { rows } = await read(inventory, { kind: 'domains', columns: ['domain', null] });
  expect(rows).toEqual([{ domain: 'a.example' }, { domain: 'b.example' }]);
});

it('never takes a list with passwords for people', async () => {
  expect((await read('Name,Email,Password\nA,a@acme.example,invented\n')).kind).toBe('leak-export');
});

it.each([
  ['one that is cut', workbookOf({ Risks: TABLE }).subarray(0, 900), /damaged or cut short/],
  [
    'one far cell',
    workbookOf({ Risks: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
    /too many cells/,
  ],
  ['a bomb', workbookOf({ Risks: ' '.repeat(101 * 2 ** 20) }), /unpacks to more than 100 MB/],
  ['an empty one', workbookOf({ Risks: [] }), /empty/],
])('refuses a workbook: %s', async (_, content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

it('reads or refuses a sheet however it is cut or changed', async () => {
  const bytes = Buffer.from(CLEAN);
  const changes = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { maxLength: 4 });
  const property = fc.asyncProperty(changes, fc.nat(bytes.length * 2), async (pairs, cut) => {
    const damaged = Buffer.from(bytes);
    for (const [index, byte] of pairs) damaged[index] = byte;
    const outcome = await read(damaged.subarray(0, cut)).catch((error) =>
      error instanceof UnreadableFile ? error.message : Promise.reject(error),
    );
    expect(JSON.stringify(outcome)).not.toMatch(/\\u0000|\\ud[89a-f]/);
  });
  await fc.assert(property, { seed: 20250506, numRuns: 300 });
});
