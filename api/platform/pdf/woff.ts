import { inflateSync } from 'node:zlib';

const [WOFF_HEADER, WOFF_ENTRY, SFNT_HEADER, SFNT_ENTRY] = [44, 20, 12, 16];

/** The font within a WOFF file. Given the WOFF itself, fontkit inflates a whole table again for each glyph. */
export function unwrapWoff(woff: Buffer): Buffer {
  const count = woff.readUInt16BE(12);
  const font = Buffer.alloc(woff.readUInt32BE(16));
  font.writeUInt32BE(woff.readUInt32BE(4), 0);
  font.writeUInt16BE(count, 4);
  let position = SFNT_HEADER + count * SFNT_ENTRY;
  for (let index = 0; index < count; index += 1) {
    const field = (number: number): number =>
      woff.readUInt32BE(WOFF_HEADER + index * WOFF_ENTRY + number * 4);
    const [tag, offset, storedLength, length, checksum] = [
      field(0),
      field(1),
      field(2),
      field(3),
      field(4),
    ];
    const stored = woff.subarray(offset, offset + storedLength);
    (storedLength < length ? inflateSync(stored) : stored).copy(font, position);
    for (const [number, value] of [tag, checksum, position, length].entries())
      font.writeUInt32BE(value, SFNT_HEADER + index * SFNT_ENTRY + number * 4);
    position += Math.ceil(length / 4) * 4;
  }
  return font;
}
