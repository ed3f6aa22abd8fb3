import sharp from 'sharp';
import { expect, it } from 'vitest';
import { decodeImage } from './decoding';
import { hashOf, imageLikeness, MATCH_FROM } from './perceptual-hash';

const ARROW = 'M48 8 92 88H70L62 72H34L26 88H4Z';
const svgOf = (path: string, fill = '#c00') =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="192" height="192" viewBox="0 0 96 96"><path fill="${fill}" d="${path}"/></svg>`,
  );
const hashed = async (bytes: Buffer) => hashOf(await decodeImage(bytes));
const original = await hashed(await sharp(svgOf(ARROW)).png().toBuffer());

function iconOf(picture: Buffer, side: number) {
  const header = Buffer.from([
    0,
    0,
    1,
    0,
    1,
    0,
    side,
    side,
    0,
    0,
    1,
    0,
    32,
    0,
    0,
    0,
    0,
    0,
    22,
    0,
    0,
    0,
  ]);
  header.writeUInt32LE(picture.length, 14);
  return Buffer.concat([header, picture]);
}

function bitmapHeader(side: number) {
  const header = Buffer.alloc(40);
  [40, side, 2 * side, 1 + (32 << 16)].forEach((value, index) =>
    header.writeUInt32LE(value, 4 * index),
  );
  return header;
}

const small = () => sharp(svgOf(ARROW, '#333')).resize(32);
const COPIES = {
  'an SVG': async () => svgOf(ARROW),
  'a poor JPEG with margins': () =>
    sharp(svgOf(ARROW))
      .flatten({ background: '#fff' })
      .extend({ left: 90, top: 20, background: '#fff' })
      .jpeg({ quality: 25 })
      .toBuffer(),
  'white on nothing': () => sharp(svgOf(ARROW, '#fff')).webp().toBuffer(),
  'white on a dark page': () =>
    sharp(svgOf(ARROW, '#fff')).flatten({ background: '#123' }).gif().toBuffer(),
  'an icon that holds a PNG': async () => iconOf(await small().png().toBuffer(), 32),
  'an icon that holds a bitmap': async () =>
    iconOf(
      Buffer.concat([bitmapHeader(32), await small().flip().raw().toBuffer(), Buffer.alloc(128)]),
      32,
    ),
};

it.each(Object.keys(COPIES))('recognises a logo as %s', async (name) => {
  expect(imageLikeness(original, await hashed(await COPIES[name]()))).toBeGreaterThanOrEqual(
    MATCH_FROM,
  );
});

it.each([
  ['upside down', 'M48 88 92 8H70L62 24H34L26 8H4Z'],
  ['a letter', 'M8 8H30V66H88V88H8Z'],
  ['a wide strip', 'M48 38 92 58H70L62 54H34L26 58H4Z'],
])('tells it from another mark: %s', async (_name, path) => {
  expect(imageLikeness(original, await hashed(svgOf(path)))).toBeLessThan(MATCH_FROM);
});

it('has no hash for a blank image, and decodes nothing that is broken or vast', async () => {
  expect(await hashed(svgOf('M0 0H96V96H0Z'))).toBeNull();
  const vast = Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" width="30000" height="30000"/>',
  );
  for (const bytes of [
    Buffer.alloc(0),
    Buffer.from('<h1>Not found</h1>'),
    vast,
    iconOf(bitmapHeader(40_000), 32),
  ]) {
    expect(await decodeImage(bytes)).toBeNull();
  }
});

it('can give up on an SVG that would take minutes to draw', async () => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256">
    <filter id="f"><feTurbulence baseFrequency=".1" numOctaves="9"/></filter>
    ${'<rect width="256" height="256" filter="url(#f)"/>'.repeat(20_000)}</svg>`;
  expect(await decodeImage(Buffer.from(svg), AbortSignal.timeout(1000))).toBeNull();
});
