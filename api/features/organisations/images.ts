import sharp from 'sharp';
import { ApiError, invalid } from '../../platform/errors';
import { IMAGE_FORMATS, inspectFile } from '../media/inspection';
import type { ImageKind } from './tables';

export interface BrandImage {
  kind: ImageKind;
  mime_type: string;
  image: Buffer;
}

/** In pixels. The cover is A4 at 200 dots an inch. */
const BOUNDS: Record<ImageKind, [width: number, height: number]> = {
  logo_dark: [720, 160],
  logo_light: [720, 160],
  badge: [192, 192],
  report_cover: [1654, 2339],
};

/** Drawn afresh, so that nothing but its pixels is ever served. Call it outside a transaction. */
export async function prepareImage(kind: ImageKind, bytes: Buffer): Promise<BrandImage> {
  await inspectFile({ name: kind, bytes }, IMAGE_FORMATS).catch((error: unknown) => {
    throw error instanceof ApiError ? invalid(kind, error.message, error.code) : error;
  });
  const fitted = sharp(bytes, { autoOrient: true, failOn: 'error' }).resize(...BOUNDS[kind], {
    fit: 'inside',
    withoutEnlargement: true,
  });
  return kind === 'report_cover'
    ? {
        kind,
        mime_type: 'image/jpeg',
        image: await fitted.flatten({ background: 'white' }).jpeg().toBuffer(),
      }
    : { kind, mime_type: 'image/png', image: await fitted.png().toBuffer() };
}
