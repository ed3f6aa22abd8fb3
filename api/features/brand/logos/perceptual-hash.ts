import sharp, { type Region } from 'sharp';
import type { Pixels } from './decoding';

/** What an image looks like, whatever its size, format, margins and background. */
export interface PerceptualHash {
  /** Width over height, without the margins. */
  aspect: number;
  /** Its lowest spatial frequencies, a signed byte each, in base 64. One for each backdrop that shows it. */
  spectra: string[];
}

/** The likeness from which two images are taken to be the same. */
export const MATCH_FROM = 90;

const SIDE = 32;
const FREQUENCIES = 12;
/** Of 255: an image with less between its shades is blank. */
const LEAST_CONTRAST = 24;
const MAX_STRETCH = 1.35;

const COSINES = Array.from({ length: FREQUENCIES }, (_, frequency) =>
  Array.from({ length: SIDE }, (_cell, at) =>
    Math.cos(((2 * at + 1) * frequency * Math.PI) / (2 * SIDE)),
  ),
);

function dot(left: ArrayLike<number>, right: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < left.length; at += 1) sum += (left[at] ?? 0) * (right[at] ?? 0);
  return sum;
}

function greyOn(backdrop: number, { data }: Pixels): Uint8Array {
  const grey = new Uint8Array(data.length / 4);
  for (let at = 0; at < data.length; at += 4) {
    const shade =
      0.299 * data.readUInt8(at) + 0.587 * data.readUInt8(at + 1) + 0.114 * data.readUInt8(at + 2);
    grey[at / 4] = backdrop + ((shade - backdrop) * data.readUInt8(at + 3)) / 255;
  }
  return grey;
}

/** The box around whatever stands out from the top left corner's shade. */
function contentOf(grey: Uint8Array, width: number): Region | null {
  const contrasts = grey.map((shade) => Math.abs(shade - (grey[0] ?? 0)));
  // Blur and compression leave a faint halo, which is not part of the mark.
  const least = Math.max(
    LEAST_CONTRAST,
    0.35 * contrasts.reduce((most, one) => Math.max(most, one)),
  );
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  contrasts.forEach((contrast, pixel) => {
    if (contrast < least) return;
    bottom = Math.floor(pixel / width);
    top = Math.min(top, bottom);
    left = Math.min(left, pixel % width);
    right = Math.max(right, pixel % width);
  });
  return right < 0 ? null : { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** A cosine transform. Finer frequencies are raised, or all round marks would look alike. */
function spectrumOf(square: Uint8Array): string | null {
  if (Math.max(...square) - Math.min(...square) < LEAST_CONTRAST) return null;
  const across = COSINES.map((wave) =>
    wave.map((_, row) => dot(square.subarray(row * SIDE, (row + 1) * SIDE), wave)),
  );
  const spectrum = across.flatMap((column, u) =>
    COSINES.map((wave, v) => dot(column, wave) * Math.hypot(u, v)),
  );
  const peak = Math.max(...spectrum.map(Math.abs));
  return Buffer.from(
    Int8Array.from(spectrum, (value) => Math.round((127 * value) / peak)).buffer,
  ).toString('base64');
}

/** Null for an image with nothing in it to recognise. */
export async function hashOf(pixels: Pixels): Promise<PerceptualHash | null> {
  const { width, height } = pixels;
  const spectra = new Set<string>();
  let aspect;
  // A white logo on nothing shows only against black.
  for (const backdrop of [255, 0]) {
    const grey = greyOn(backdrop, pixels);
    const content = contentOf(grey, width);
    if (!content) continue;
    const square = await sharp(grey, { raw: { width, height, channels: 1 } })
      .extract(content)
      .resize(SIDE, SIDE, { fit: 'fill' })
      .toColourspace('b-w')
      .raw()
      .toBuffer();
    const spectrum = spectrumOf(square);
    if (!spectrum) continue;
    spectra.add(spectrum);
    aspect ??= content.width / content.height;
  }
  return aspect ? { aspect, spectra: [...spectra] } : null;
}

/** From 0 to 100. A negative of an image, as for a dark page, counts as the image. */
export function imageLikeness(left: PerceptualHash, right: PerceptualHash): number {
  if (Math.max(left.aspect / right.aspect, right.aspect / left.aspect) > MAX_STRETCH) return 0;
  const valuesOf = ({ spectra }: PerceptualHash): Int8Array[] =>
    spectra.map((spectrum) => new Int8Array(Buffer.from(spectrum, 'base64')));
  const correlations = valuesOf(left).flatMap((one) =>
    valuesOf(right).map(
      (other) => Math.abs(dot(one, other)) / Math.sqrt(dot(one, one) * dot(other, other)),
    ),
  );
  return Math.round(100 * Math.max(...correlations));
}
