import { isIP } from 'node:net';
import { htmlOf } from '../../checks/web/markup';
import { textOfHtml } from '../../feeds/plain-text';
import { storableLine } from '../../importers/storable';
import { hasFailed } from '../../platform/outbound/failure';
import type { HttpReply } from '../../platform/outbound/http';
import type { Outbound } from '../../platform/outbound/outbound';
import { lineageOf } from '../assets/hosts';
import { decodeImage, previewOf } from '../brand/logos/decoding';
import { visitFrontPage, type Visitor } from '../brand/sites/visit';
import { claimsIn, trustPagesIn } from './claims';
import type { Claim } from './tables';

const MAX_BYTES = 512 * 1024;

/** Null when it does not answer with a page or a picture. */
async function follow(outbound: Outbound, url: URL): Promise<HttpReply | null> {
  try {
    const reply = await outbound.request(url, {
      verify: false,
      follows: () => true,
      maxBytes: MAX_BYTES,
    });
    return reply.status === 200 ? reply : null;
  } catch (error) {
    if (hasFailed(error)) return null;
    throw error;
  }
}

/**
 * What a supplier says of itself, on its front page and on the pages about security that this links
 * to. No path is guessed, and no other domain is visited. Undefined when the site cannot be read.
 */
export async function readSite(
  domain: string,
  visitor: Visitor,
): Promise<{ claims: Claim[]; logo: string | null } | undefined> {
  const forbids = (host: string): string | undefined =>
    isIP(host) || lineageOf(host).includes(domain) ? undefined : `${host} is not the supplier's.`;
  const outbound = visitor.outbound.within({ forbids });
  const front = async (name: string): ReturnType<typeof visitFrontPage> =>
    visitFrontPage(name, { ...visitor, outbound }).catch((error: unknown) => {
      if (hasFailed(error)) return null;
      throw error;
    });
  const visit = (await front(domain)) ?? (await front(`www.${domain}`));
  if (visit?.reply.status !== 200) return undefined;
  const isOwn = (url: URL): boolean => lineageOf(url.hostname).includes(domain);
  const pages = [visit.reply];
  for (const url of trustPagesIn(htmlOf(visit.reply), visit.reply.url, isOwn)) {
    const page = await follow(outbound, url);
    if (page) pages.push(page);
  }
  const claims = pages.flatMap((page) =>
    claimsIn(storableLine(textOfHtml(htmlOf(page)), MAX_BYTES), page.url.href),
  );
  const [icon] = visit.page.images.filter(isOwn);
  const picture = icon && (await follow(outbound, icon));
  const pixels = picture && !picture.isCut ? await decodeImage(picture.body) : null;
  return {
    claims: claims.filter(
      (claim) =>
        claim === claims.find(({ accreditation }) => accreditation === claim.accreditation),
    ),
    logo: pixels && (await previewOf(pixels)),
  };
}
