import pLimit from 'p-limit';
import { storableLine } from '../../../importers/storable';
import { hasFailed } from '../../../platform/outbound/failure';
import type { Outbound } from '../../../platform/outbound/outbound';
import type { LogoMatch } from '../tables';
import { decodeImage, isSvg, previewOf } from './decoding';
import { hashOf, imageLikeness, MATCH_FROM, type PerceptualHash } from './perceptual-hash';

export interface Logo {
  uuid: string;
  hash: PerceptualHash;
}

export interface LogoComparison {
  /** The best for each logo that was found. */
  matches: LogoMatch[];
  /** False if an image could not be fetched or drawn, so that a logo which was not found may still be there. */
  isExhaustive: boolean;
}

const IMAGES_A_SITE = 12;
const MAX_IMAGE_BYTES = 2 * 1024 * 1024;

/** Null when there is no such image. */
async function fetchImage(url: URL, outbound: Outbound): Promise<Buffer | null | 'failed'> {
  try {
    // Node decodes a data address without any connection.
    if (url.protocol === 'data:') return Buffer.from(await (await fetch(url)).arrayBuffer());
  } catch {
    return null;
  }
  try {
    const { status, body, isCut } = await outbound.request(url, {
      verify: false,
      follows: () => true,
      maxBytes: MAX_IMAGE_BYTES,
      timeoutMs: 5000,
    });
    if (status === 200) return isCut ? null : body;
    return [404, 410].includes(status) ? null : 'failed';
  } catch (error) {
    if (!hasFailed(error)) throw error;
    return hasFailed(error, 'forbidden', 'unresolved') ? null : 'failed';
  }
}

/** Looks for the company's logos among the first few of a page's images. */
export async function compareLogos(
  images: readonly URL[],
  logos: readonly Logo[],
  outbound: Outbound,
  { atOnce, signal }: { atOnce: number; signal: AbortSignal },
): Promise<LogoComparison> {
  const best = new Map<string, LogoMatch>();
  let isExhaustive = true;
  const urls = logos.length > 0 ? images.slice(0, IMAGES_A_SITE) : [];
  const files = await pLimit(atOnce).map(urls, async (url) => ({
    url,
    bytes: await fetchImage(url, outbound),
  }));
  for (const { url, bytes } of files) {
    if (bytes === 'failed') isExhaustive = false;
    const pixels = bytes && bytes !== 'failed' && (await decodeImage(bytes, signal));
    signal.throwIfAborted();
    // It may only have run out of time.
    if (!pixels && bytes instanceof Buffer && isSvg(bytes)) isExhaustive = false;
    const hash = pixels && (await hashOf(pixels));
    if (!pixels || !hash) continue;
    for (const logo of logos) {
      const likeness = imageLikeness(hash, logo.hash);
      if (likeness < MATCH_FROM || likeness <= (best.get(logo.uuid)?.likeness ?? 0)) continue;
      best.set(logo.uuid, {
        brand_image_uuid: logo.uuid,
        image_url: url.protocol === 'data:' ? 'Embedded in the page' : storableLine(url.href, 2048),
        preview: await previewOf(pixels),
        likeness,
      });
    }
  }
  return { matches: [...best.values()], isExhaustive };
}
