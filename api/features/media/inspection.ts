import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { fileTypeFromBuffer } from 'file-type';
import sharp from 'sharp';
import { ApiError, invalid } from '../../platform/errors';

export const MAX_MEDIA_BYTES = 20 * 1024 * 1024;
const MAX_MEGAPIXELS = 50;
const THUMBNAIL_PIXELS = 480;

const MIME_TYPES = {
  jpg: 'image/jpeg',
  png: 'image/png',
  gif: 'image/gif',
  webp: 'image/webp',
  pdf: 'application/pdf',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  txt: 'text/plain',
};
export type Format = keyof typeof MIME_TYPES;

export const IMAGE_FORMATS: readonly Format[] = ['jpg', 'png'];
const RASTER_FORMATS: readonly Format[] = [...IMAGE_FORMATS, 'gif', 'webp'];
export const ALL_FORMATS: readonly Format[] = [...RASTER_FORMATS, 'pdf', 'docx', 'xlsx', 'txt'];

/** The endings that a text file may keep. Markup and scripts would run when opened. */
const TEXT_ENDINGS = ['txt', 'csv', 'eml', 'json', 'log'];

/** A file that is ready to be stored. */
export interface InspectedFile {
  name: string;
  bytes: Buffer;
  mimeType: string;
  image?: { width: number; height: number; thumbnail: Buffer };
}

export function sha256Of(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

async function formatOf(bytes: Buffer): Promise<string | undefined> {
  const { ext } = (await fileTypeFromBuffer(bytes).catch(() => undefined)) ?? {};
  if (ext === 'apng') return 'png';
  if (ext && ext in MIME_TYPES) return ext;
  return isUtf8(bytes) && !bytes.includes(0) ? 'txt' : ext;
}

/** A saved file opens by its ending, so that has to agree with its content. */
function nameFor(name: string, format: Format): string {
  const plain = name.replace(/[\p{Cc}\p{Cf}/\\]/gu, '');
  const endings = { txt: TEXT_ENDINGS, jpg: ['jpg', 'jpeg'] };
  const fitting = format === 'txt' || format === 'jpg' ? endings[format] : [format];
  const fits = fitting.some((ending) => plain.toLowerCase().endsWith(`.${ending}`));
  return fits ? plain : `${plain.slice(0, 250).toWellFormed() || 'file'}.${format}`;
}

async function inspectImage(bytes: Buffer): Promise<InspectedFile['image']> {
  try {
    const { autoOrient: size } = await sharp(bytes, { limitInputPixels: false }).metadata();
    if (size.width * size.height > MAX_MEGAPIXELS * 1e6) {
      const message = `The image is ${size.width} by ${size.height} pixels, which is more than the limit of ${MAX_MEGAPIXELS} megapixels.`;
      throw invalid('file', message, 'IMAGE_TOO_LARGE');
    }
    const thumbnail = await sharp(bytes, { autoOrient: true, failOn: 'error' })
      .resize(THUMBNAIL_PIXELS, THUMBNAIL_PIXELS, { fit: 'inside', withoutEnlargement: true })
      .webp()
      .toBuffer();
    return { width: size.width, height: size.height, thumbnail };
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw invalid('file', 'The image is damaged or incomplete.', 'UNREADABLE_FILE');
  }
}

/**
 * Tells what a file is by its content, never by its name, and refuses any other format than those
 * given. Decoding an image takes a moment, so call it before opening a transaction.
 */
export async function inspectFile(
  file: { name: string; bytes: Buffer },
  formats: readonly Format[],
): Promise<InspectedFile> {
  const { bytes } = file;
  if (bytes.length === 0) throw invalid('file', 'The file is empty.');
  const detected = await formatOf(bytes);
  const format = formats.find((allowed) => allowed === detected);
  if (!format) {
    const message = `Invalid file format. Allowed formats are ${formats.join(', ')}.`;
    throw invalid('file', message, 'INVALID_FORMAT');
  }
  return {
    name: nameFor(file.name, format),
    bytes,
    mimeType: MIME_TYPES[format],
    image: RASTER_FORMATS.includes(format) ? await inspectImage(bytes) : undefined,
  };
}
