import iconv from 'iconv-lite';
import { describe, expect, it, vi } from 'vitest';
import { scratchFiles } from '../../../tests/fixtures/scratch-files';
import { readCsv, type CsvRow } from './csv-upload';

// Some of these read a lot, and must not fail because the machine is busy.
vi.setConfig({ testTimeout: 60_000 });

const save = scratchFiles();

function read(content: string | Uint8Array): Promise<CsvRow[]> {
  return readCsv(save(content), { required: ['name'], optional: ['category'] });
}

async function valuesOf(content: string | Uint8Array): Promise<CsvRow['values'][]> {
  return (await read(content)).map(({ values }) => values);
}

describe('readCsv', () => {
  const clean = 'name,category\nCafé,"Sites, EU"\nPCI,\n';

  it.each([
    ['commas', clean],
    ['semicolons', 'name;category\nCafé;Sites, EU\nPCI;\n'],
    ['tabs', 'name\tcategory\nCafé\tSites, EU\nPCI\t\n'],
    ['a sep= line', 'sep=|\nname|category\nCafé|Sites, EU\nPCI|\n'],
    ['mixed line ends', 'name,category\r\nCafé,"Sites, EU"\rPCI'],
    ['titles above the header', `Tags; "all" of them\nName,Acme\n\n${clean}`],
    ['empty rows', 'name,category\n,\nCafé,"Sites, EU"\n\n  \nPCI,\n,,,\n'],
    ['other headers', 'Id, CATEGORY , Name\n1, "Sites, EU" , Café \n2,,PCI\n'],
    ['a Markdown fence', ['```csv', clean, '```\n'].join('\n')],
    ['UTF-16', iconv.encode(clean, 'utf-16le', { addBOM: true })],
    ['Windows-1252', iconv.encode(clean, 'windows-1252')],
  ])('reads %s', async (_, content) => {
    expect(await valuesOf(content)).toEqual([
      { name: 'Café', category: 'Sites, EU' },
      { name: 'PCI', category: '' },
    ]);
  });

  it('numbers each row by the line on which it starts', async () => {
    expect(await read('Tags\r\nname\r\n"two\r\nlines"\r\n\r\nlast')).toEqual([
      { row: 3, values: { name: 'two\nlines' } },
      { row: 6, values: { name: 'last' } },
    ]);
  });

  it("takes off the export's quote before a formula, and no other", async () => {
    const values = await valuesOf("name\n'=1+1\n'@home\n'-x\n'tis\n");
    expect(values.map(({ name }) => name)).toEqual(['=1+1', '@home', '-x', "'tis"]);
  });

  it.each([
    ['', /empty/],
    ['PCI\nGDPR\n', /no header.*"name"/],
    ['Tags\nlabel,category\nPCI,x\n', /line 2 has no column named "name"/],
    ['name,Name\na,b\n', /two columns named "name"/],
    ['name,category\n,\n', /no rows below its header/],
    ['name\nPCI\n"open\nGDPR\n', /Line 3 has a quotation mark/],
    ['name,category\nPCI,x\nAcme, Inc,y\n', /Line 3 has more values/],
    [`name\n${'tag\n'.repeat(20)}a\0b\n`, /Line 22 has a NUL/],
  ])('refuses %j', async (content, message) => {
    await expect(read(content)).rejects.toMatchObject({
      status: 422,
      fields: { file: [expect.stringMatching(message)] },
    });
  });

  it('refuses too many rows rather than dropping the rest', async () => {
    await expect(read(`name\n${'tag\n'.repeat(50_000)}`)).rejects.toThrow(/more than 50,000/);
  });
});
