import { icons } from 'lucide-react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import sharp from 'sharp';
import { decodeImage } from '../../api/features/brand/logos/decoding';
import { hashOf, imageLikeness, MATCH_FROM } from '../../api/features/brand/logos/perceptual-hash';

// Line icons are a hard case: they share a size, a stroke and often most of their shape.
const MARKS = Object.entries(icons).filter((_, index) => index % 6 === 0);

const drawn = (icon, size: number, color = '#cd054f') =>
  sharp(Buffer.from(renderToStaticMarkup(createElement(icon, { size, color }))));
const margin = { top: 40, bottom: 10, left: 90, right: 25, background: '#fff' };

const COPIES = {
  'a 32 px icon': (icon) => drawn(icon, 32).png(),
  'a 16 px icon': (icon) => drawn(icon, 16).png(),
  'JPEG at quality 30': (icon) =>
    drawn(icon, 120).flatten({ background: '#fff' }).jpeg({ quality: 30 }),
  'uneven margins': (icon) => drawn(icon, 150).flatten({ background: '#fff' }).extend(margin).png(),
  'white on a dark page': (icon) => drawn(icon, 150, '#fff').flatten({ background: '#123' }).webp(),
  'a fifth wider': (icon) => drawn(icon, 200).resize(240, 200, { fit: 'fill' }).png(),
  'turned by 10 degrees': (icon) => drawn(icon, 200).rotate(10, { background: '#0000' }).png(),
};

const hashed = async (image) => hashOf(await decodeImage(await image.toBuffer()));
const isMatch = (left, right) => left && right && imageLikeness(left, right) >= MATCH_FROM;

const originals = [];
for (const [, icon] of MARKS) originals.push(await hashed(drawn(icon, 300).png()));
console.log(
  `${MARKS.length} Lucide icons stand in for logos. A match is a likeness of ${MATCH_FROM} or more.\n`,
);
for (const [name, copy] of Object.entries(COPIES)) {
  let found = 0;
  for (const [index, [, icon]] of MARKS.entries()) {
    if (isMatch(originals[index], await hashed(copy(icon)))) found += 1;
  }
  console.log(`${name.padEnd(24)}${((100 * found) / MARKS.length).toFixed(1)}% found`);
}
const confused = MARKS.flatMap(([name], index) =>
  MARKS.slice(0, index)
    .filter((_, other) => isMatch(originals[index], originals[other]))
    .map(([other]) => `${other}/${name}`),
);
const pairs = (MARKS.length * (MARKS.length - 1)) / 2;
console.log(
  `\n${confused.length} of ${pairs} pairs of different icons match: ${confused.join(', ')}`,
);
