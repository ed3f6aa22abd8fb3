import { expect, it } from 'vitest';
import { scratchFiles } from '../../../tests/fixtures/scratch-files';
import { readDate } from '../dates';
import { readScanFile } from '../read-file';

const save = scratchFiles();
const read = (content: string | Uint8Array) => readScanFile(save(content));

const ANN = {
  type: 'credential',
  email: 'ann@own.example',
  breach: 'ShopFront',
  lists: { passwords: ['#a, "b" '] },
};
const RECORD = { Email: ['Ann@own.example'], password: ['#a, "b" '], database_name: 'ShopFront' };

it.each(
  Object.entries({
    CSV: 'password,email,database_name\n"#a, ""b"" ",ann@own.example,ShopFront\n',
    'semicolons, a title and CRLF':
      '\r\nA "report\r\n\r\nBreach Name;E-Mail;PASSWORD\r\nShopFront; ANN@own.example;"#a, ""b"" "\r\n',
    'UTF-16 and tabs': Buffer.from(
      '\ufeffUsername\tPass\tSource\nann@own.example\t#a, "b" \tShopFront',
      'utf16le',
    ),
    'a JSON array': JSON.stringify([RECORD], null, 2),
    'JSON lines': `${JSON.stringify(RECORD)}\n`,
    "a provider's reply": JSON.stringify({ balance: 1, errors: [], entries: [RECORD], total: 1 }),
  }),
)('reads %s, with the password exactly as written', async (_name, content) => {
  expect(await read(content)).toMatchObject({
    format: 'leak-export',
    records: 1,
    rejected: [],
    leaks: [ANN],
  });
});

it('joins the rows of one credential, and of one log', async () => {
  const { leaks } = await read(
    [
      'email,password,breach,url,log name,date',
      'ann@own.example,one,ShopFront,,,2020-01-01',
      'ann@own.example,two,shopfront.com,,,2021-01-01',
      'ann@own.example,three,,https://a.example,PC-1,2024-02-03',
      'ann,four,,https://b.example,PC-1,2024-02-03',
    ].join('\n'),
  );
  expect(leaks).toMatchObject([
    { date: '2021-01-01T00:00:00.000Z', lists: { passwords: ['one', 'two'] } },
    { type: 'stealer_log', filename: 'PC-1', logins: [{ password: 'three' }, { login: 'ann' }] },
  ]);
});

it('reads nested logs and other results', async () => {
  const log = {
    filename: 'PC',
    files: ['a/b.txt'],
    credentials: [{ url: 'a.example', username: 'ann', password: 'x' }],
  };
  const paste = {
    systemid: 'f00d',
    bucket: 'pastes',
    name: 'List',
    preview: 'own.example',
    xscore: 7,
  };
  expect((await read(JSON.stringify([log, paste]))).leaks).toMatchObject([
    { type: 'stealer_log', files: ['a/b.txt'], logins: [{ login: 'ann', password: 'x' }] },
    { type: 'match', id: 'f00d', sample: 'own.example', filing: { bucket: 'pastes', xscore: 7 } },
  ]);
});

it('rejects rows by line, and never quotes them', async () => {
  const { rejected, leaks } = await read(
    [
      'email,password,name,date',
      'ann@own.example,fine,Ann,',
      'ann@own.example:SECRET,,,',
      'bob@own.example,SEC,RET,Bob,2020-01-01',
      'bob@own.example,SECRET',
      'bob@own.example,x,Bob,SECRET',
      'bob@own.example,x,"Bob,\ncat@own.example,SECRET,Cat",',
      ',SECRET,,',
    ].join('\n'),
  );
  expect(rejected.map(({ row }) => row)).toEqual([3, 4, 5, 6, 7, 9]);
  expect(JSON.stringify([rejected, leaks])).not.toMatch(/SEC|RET/);
  const unclosed = await read('email,password\nann@own.example,"SECRET').catch(String);
  expect(unclosed).toMatch(/never closed/);
  expect(unclosed).not.toContain('SECRET');
});

it('does not take a list of people for an export', async () => {
  await expect(read('name,email\nAnn,ann@own.example')).rejects.toThrow(/a spreadsheet/);
});

it('reads dates, and guesses none', () => {
  for (const text of [
    '2024-03-31',
    '2024/3/31 0:00:00',
    '31/03/2024',
    '3/31/2024',
    '31.03.2024',
    '31 Mar 2024',
    'March 31, 2024',
    '1711843200',
  ])
    expect(readDate(text), text).toEqual({ time: '2024-03-31T00:00:00.000Z' });
  expect(readDate('0001-01-01T00:00:00Z')).toEqual({ time: null });
  for (const text of ['01/02/2024', '2024-02-30']) expect(readDate(text)).toHaveProperty('problem');
});
