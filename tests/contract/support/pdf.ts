import { execFileSync, spawnSync } from 'node:child_process';
import { expect } from 'vitest';
import type { Client } from '../../harness/client';

export const HAS_POPPLER = !spawnSync('pdftotext', ['-v']).error;

export function readPdf(bytes: Uint8Array) {
  const read = (option: string) =>
    execFileSync('pdftotext', [option, '-', '-'], { input: bytes, maxBuffer: 2 ** 28 }).toString();
  return { bytes, text: read('-layout'), boxes: read('-bbox') };
}

export async function pdfAt(client: Client, path: string) {
  const { headers, bytes } = await client.get(path);
  expect(headers.get('content-type')).toBe('application/pdf');
  return readPdf(bytes);
}

/** Every word lies within the margins, and no two lie on each other. */
export function expectTidy(boxes: string) {
  for (const page of boxes.split('<page ').slice(1)) {
    const words = [
      ...page.matchAll(/xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">(.*)</g),
    ].map(([, left, top, right, bottom, text]) => ({
      text,
      left: +left,
      right: +right,
      middle: (+top + +bottom) / 2,
    }));
    expect(words.length).toBeGreaterThan(0);
    expect(
      words.filter(({ left, right, middle }) => left < 47 || right > 549 || middle > 820),
    ).toEqual([]);
    const collides = (one, other) =>
      one !== other &&
      Math.abs(one.middle - other.middle) < 5 &&
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1;
    expect(words.filter((one) => words.some((other) => collides(one, other)))).toEqual([]);
  }
}
