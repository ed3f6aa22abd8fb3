import decodeIco from 'decode-ico';
import sharp, { type Sharp } from 'sharp';
import { drawSvg } from './drawing';

const MAX_PIXELS = 25_000_000;
const WORKING_SIZE = 256;
/** How PNG, JPEG, GIF, WebP and AVIF begin. Given anything else, sharp might draw it as an SVG. */
const RASTER = /^(\x89PNG\r\n\cZ\n|\xff\xd8\xff|GIF8|RIFF.{4}WEBP|\0\0\0.ftypavi[fs])/s;

export interface Pixels {
  /** Four bytes each: red, green, blue and alpha. */
  data: Buffer;
  width: number;
  height: number;
}

export function imageOf({ data, width, height }: Pixels): Sharp {
  return sharp(data, { raw: { width, height, channels: 4 } });
}

function isRaster(bytes: Buffer): boolean {
  return RASTER.test(bytes.toString('latin1', 0, 12));
}

export function isSvg(bytes: Buffer): boolean {
  const start = bytes.toString('latin1', 0, 4096);
  // Many sites answer for a missing image with a page.
  return start.includes('<svg') && !/<html\b/i.test(start);
}

/** The largest picture in an icon file, which sharp does not read. */
function largestIcon(bytes: Buffer): Sharp {
  const count = bytes.readUInt16LE(4);
  const entries = Array.from({ length: count }, (_, index) =>
    bytes.subarray(6 + 16 * index, 22 + 16 * index),
  );
  const [entry] = entries.sort(
    (left, right) => (right.readUInt8(0) || 256) - (left.readUInt8(0) || 256),
  );
  const picture = bytes.subarray(entry?.readUInt32LE(12));
  if (isRaster(picture)) return sharp(picture, { limitInputPixels: MAX_PIXELS });
  // The decoder believes a bitmap's own header, however much memory that asks for.
  if (!entry || picture.readUInt32LE(4) > 512 || picture.readUInt32LE(8) > 1024)
    throw new Error('Too large.');
  const single = Buffer.concat([Buffer.from([0, 0, 1, 0, 1, 0]), entry, picture]);
  single.writeUInt32LE(22, 18);
  const [{ data, width, height } = { data: [], width: 0, height: 0 }] = decodeIco(single);
  return imageOf({ data: Buffer.from(data), width, height });
}

async function openImage(bytes: Buffer, signal?: AbortSignal): Promise<Sharp | null> {
  if (bytes.readUInt32BE() === 0x100 && bytes.readUInt16LE(4) <= 64) return largestIcon(bytes);
  if (isRaster(bytes)) return sharp(bytes, { limitInputPixels: MAX_PIXELS, autoOrient: true });
  if (!isSvg(bytes)) return null;
  const png = await drawSvg(bytes, { size: WORKING_SIZE, maxPixels: MAX_PIXELS, signal });
  return png && sharp(png);
}

/** PNG, JPEG, GIF, WebP, AVIF, SVG or ICO, at a working size. Null for anything else. */
export async function decodeImage(bytes: Buffer, signal?: AbortSignal): Promise<Pixels | null> {
  try {
    const image = await openImage(bytes, signal);
    if (!image) return null;
    const { data, info } = await image
      .resize(WORKING_SIZE, WORKING_SIZE, { fit: 'inside' })
      .toColourspace('srgb')
      .ensureAlpha()
      .timeout({ seconds: 5 })
      .raw({ depth: 'uchar' })
      .toBuffer({ resolveWithObject: true });
    return { data, width: info.width, height: info.height };
  } catch {
    return null;
  }
}

/** Drawn afresh by us, so it holds nothing of the file that it came from. */
export async function previewOf(pixels: Pixels): Promise<string> {
  const webp = await imageOf(pixels).resize(128, 128, { fit: 'inside' }).webp().toBuffer();
  return `data:image/webp;base64,${webp.toString('base64')}`;
}
