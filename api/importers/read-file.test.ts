import { truncateSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, it, vi } from 'vitest';
import { readReport, type Report } from '../../tests/fixtures/reading';
import { fixtureText, scratchFiles } from '../../tests/fixtures/scratch-files';
import { MAX_IMPORT_BYTES, UnreadableFile } from './report';

// Some of these read a lot, and must not fail because the machine is busy.
vi.setConfig({ testTimeout: 60_000 });

const save = scratchFiles();
const xml = fixtureText('nmap.xml');
const lines = fixtureText('nuclei.jsonl');
const results: unknown[] = lines
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const array = JSON.stringify(results, null, 2);
const first = JSON.stringify(results[0]);

function read(content: string | Uint8Array): Promise<Report> {
  return readReport(save(content));
}

/** Any other error fails the test. */
async function outcomeOf(path: string): Promise<Report | string> {
  try {
    return await readReport(path);
  } catch (error) {
    if (error instanceof UnreadableFile) return error.message;
    throw error;
  }
}

describe('a file saved another way', () => {
  it.each([
    ['XML in UTF-16', xml, iconv.encode(xml, 'utf-16le', { addBOM: true })],
    ['gzipped XML', xml, gzipSync(xml)],
    ['XML after a blank line', xml, `\r\n${xml.replaceAll('\n', '\r\n')}`],
    ['lines in UTF-16', lines, iconv.encode(lines, 'utf-16be', { addBOM: true })],
    ['lines with CR and blanks', lines, lines.replaceAll('\n', '\r\r')],
    ['lines run together', lines, lines.replaceAll('\n', '')],
    ['lines from files with marks', lines, lines.replaceAll('\n', '\n\ufeff')],
    ['an array', lines, JSON.stringify(results)],
    ['a pretty array', lines, array],
    ['arrays joined', lines, results.map((result) => JSON.stringify([result])).join('\n')],
    ['pretty objects', lines, results.map((result) => JSON.stringify(result, null, 2)).join('\n')],
  ])('gives the same report: %s', async (_, clean, variant) => {
    expect(await read(variant)).toEqual(await read(clean));
  });

  it('gives the same report wherever a chunk ends', async () => {
    const expected = await read(lines);
    const property = fc.asyncProperty(fc.nat(array.length), async (offset) => {
      expect(await read(' '.repeat(65_536 - offset) + array)).toEqual(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe('an unreadable file', () => {
  const entities = '<!DOCTYPE nmaprun [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>';

  it.each([
    ['white space', ' \n', /empty/],
    ['cut gzip', gzipSync(xml).subarray(0, 300), /gzip, and is damaged/],
    [
      'a gzip bomb',
      Buffer.concat(Array(300).fill(gzipSync(' '.repeat(2 ** 20)))),
      /more than 200 MB/,
    ],
    ['another zip', zipSync({ 'scan.xml': Buffer.from(xml) }), /zip archive, but no .xlsx/],
    ['prose', 'Hello', /not recognised.*Nmap XML.*Nuclei/],
    ['other XML', '<?xml version="1.0"?><report><nmaprun/></report>', /not recognised/],
    ['HTML', '<!DOCTYPE html><html><br></html>', /not recognised/],
    ['other JSON', '{"name":"parapet"}', /not recognised/],
    ['Nmap text', 'Nmap scan report for 192.0.2.1\nHost is up.', /normal text.*-oX/],
    ['Nmap grepable', '# Nmap 7.95 scan\nHost: 192.0.2.1 ()\tStatus: Up', /grepable.*-oX/],
    ['Nuclei text', '[git] [\u001b[94mhttp\u001b[0m] [low] https://a.example', /console.*-jsonl/],
    ['cut XML', xml.replace('</nmaprun>', ''), /truncated/],
    ['XML cut before its root', xml.slice(0, 100), /truncated/],
    ['a cut array', array.slice(0, -1), /truncated: the JSON array is not closed/],
    ['a cut last line', `${lines.slice(0, -20)}\n`, /truncated: the last record, at line 8/],
    ['a cut first key', '{"templ', /truncated/],
    ['malformed XML', '\n<nmaprun>\n<host></ports></nmaprun>', /malformed at line 3/],
    ['two XML reports', xml + xml, /one scan in each file/],
    ['a missing comma', `[${first}\n${first}]`, /malformed at line 2/],
    ['a broken item', `[${first},\n\n{"a":}]`, /malformed.*line 3/],
    ['entities', `${entities}<nmaprun args="&b;"/>`, /declares entities/],
    ['an undeclared entity', '<nmaprun>&b;</nmaprun>', /malformed.*undefined entity/],
    ['deep XML', `<nmaprun>${'<a>'.repeat(5000)}`, /nested more than 100/],
    ['deep JSON', '['.repeat(5000), /nested more than 100/],
    ['only bad rows', '{"template-id":"a","info":{}}', /No record.*Row 1: The result names no/],
    ['endless bad rows', lines + '{}\n'.repeat(50_001), /More than 50,000 records/],
  ])('is refused with the cause: %s', async (_, content, message) => {
    expect(await outcomeOf(save(content))).toMatch(message);
  });

  it('is refused when it is missing or too large', async () => {
    const path = save(xml);
    truncateSync(path, MAX_IMPORT_BYTES + 1);
    expect(await outcomeOf(path)).toMatch(/limit of 200 MB/);
    expect(await outcomeOf(`${path}-gone`)).toMatch(/does not exist/);
  });
});

describe('a damaged file', () => {
  const options = { seed: 20250602, numRuns: 200 };

  it.each([
    ['XML', Buffer.from(xml.trim())],
    ['XML in UTF-16', iconv.encode(xml.trim(), 'utf-16le', { addBOM: true })],
    ['an array', Buffer.from(array)],
  ])('is refused wherever it is cut: %s', async (_, bytes) => {
    const property = fc.asyncProperty(fc.nat(bytes.length - 1), async (length) => {
      expect(await outcomeOf(save(bytes.subarray(0, length)))).toBeTypeOf('string');
    });
    await fc.assert(property, options);
  });

  it('is refused wherever JSON lines are cut, except between two lines', async () => {
    const property = fc.asyncProperty(fc.integer({ min: 1, max: lines.length }), async (length) => {
      const kept = lines.slice(0, length);
      const outcome = await outcomeOf(save(kept));
      if (kept.endsWith('\n') || lines[length] === '\n') {
        expect(outcome).toMatchObject({ records: kept.trim().split('\n').length, rejected: [] });
      } else {
        expect(outcome).toMatch(/truncated/);
      }
    });
    await fc.assert(property, { ...options, examples: [[lines.indexOf('\n')]] });
  });

  it.each([
    ['XML', xml],
    ['lines', lines],
    ['an array', array],
  ])('is refused or gives storable text when bytes change: %s', async (_, text) => {
    const changes = fc.array(fc.tuple(fc.nat(text.length - 1), fc.nat(255)), { maxLength: 3 });
    const property = fc.asyncProperty(changes, async (pairs) => {
      const bytes = Buffer.from(text);
      for (const [index, byte] of pairs) bytes[index] = byte;
      const outcome = await outcomeOf(save(bytes));
      expect(JSON.stringify(outcome)).not.toMatch(/\\u0000|\\ud[89a-f]/);
    });
    await fc.assert(property, options);
  });
});
