import { tmpdir } from 'node:os';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { scratchFiles } from '../../../tests/fixtures/scratch-files';
import { openTextFile } from './text-file';
import { UndecodableFile } from './undecodable';

const save = scratchFiles();
const MEGABYTE = 1024 * 1024;

async function textOf(content: string | Uint8Array): Promise<string> {
  const file = await openTextFile(save(content), MEGABYTE);
  let text = '';
  for await (const chunk of file.chunks()) text += chunk;
  return text;
}

describe('openTextFile', () => {
  const text = 'name\r\nCafé “Zürich” costs 5 €\r\n';

  it.each([
    ['utf-8', false],
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16le', false],
    ['utf-16be', true],
    ['utf-16be', false],
    ['utf-32le', true],
    ['windows-1252', false],
  ])('reads %s (byte-order mark: %s)', async (encoding, addBOM) => {
    expect(await textOf(iconv.encode(text, encoding, { addBOM }))).toBe(text);
  });

  it('finds Windows-1252 when the only accent is the last byte of a long file', async () => {
    const long = `${'a'.repeat(200_000)}é`;
    expect(await textOf(iconv.encode(long, 'windows-1252'))).toBe(long);
  });

  it('keeps a character that spans two chunks', async () => {
    const long = `${'a'.repeat(65_535)}😀`;
    expect(await textOf(long)).toBe(long);
  });

  it('stays with UTF-8 despite a stray byte', async () => {
    const bytes = Buffer.concat([Buffer.from('Zürich, Genève '), Buffer.from([0xff])]);
    expect(await textOf(bytes)).toBe('Zürich, Genève \ufffd');
  });

  it('starts the head after any amount of white space', async () => {
    const file = await openTextFile(save(`${'\n'.repeat(100_000)}[]`), MEGABYTE);
    expect(file.head).toBe('[]');
  });

  it.each([
    ['no bytes', '', /empty/],
    ['a mark and white space', '\ufeff \r\n\t', /empty/],
    ['gzip', gzipSync(text), /gzip/],
    ['zip', 'PK\u0003\u0004rest', /zip archive/],
    ['other bytes', Uint8Array.from({ length: 256 }, (_, index) => index), /binary/],
    ['too much', 'a'.repeat(MEGABYTE + 1), /limit of 1 MB/],
  ])('refuses %s', async (_, content, message) => {
    await expect(textOf(content)).rejects.toThrow(UndecodableFile);
    await expect(textOf(content)).rejects.toThrow(message);
  });

  it('refuses a missing path and a folder', async () => {
    await expect(openTextFile(`${save('a')}-gone`, MEGABYTE)).rejects.toThrow(/does not exist/);
    await expect(openTextFile(tmpdir(), MEGABYTE)).rejects.toThrow(/folder/);
  });
});
