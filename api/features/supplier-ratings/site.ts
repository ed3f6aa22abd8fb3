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
import { GONE_STATUSES } from '../takedowns/signs';
import { claimsIn, trustPagesIn } from './claims';
import type { Claim } from './tables';

const MAX_BYTES = 512 * 1024;

export interface Site {
  claims: Claim[];
  logo: string | null;
  /** Something that its front page links to did not answer, and may still be there. */
  isPartial?: boolean;
}

/** What is known of a site after another look at it: one claim for each accreditation. */
export function afterReading(known: Site, { claims, logo, isPartial }: Site): Site {
  const all = isPartial ? [...claims, ...known.claims] : claims;
  return {
    claims: all.filter(
      (claim) => claim === all.find(({ accreditation }) => accreditation === claim.accreditation),
    ),
    logo: logo ?? (isPartial ? known.logo : null),
  };
}

/** Null when it is gone or leads off the site, and undefined when that cannot be told. */
async function follow(outbound: Outbound, url: URL): Promise<HttpReply | null | undefined> {
  try {
    const reply = await outbound.request(url, {
      verify: false,
      follows: () => true,
      maxBytes: MAX_BYTES,
    });
    if (GONE_STATUSES.includes(reply.status)) return null;
    return reply.status === 200 ? reply : undefined;
  } catch (error) {
    if (hasFailed(error)) return error.isWorthRetrying ? undefined : null;
    throw error;
  }
}

/**
 * What a supplier says of itself, on its front page and on the pages about security that this links
 * to. No path is guessed, and no other domain is visited. Undefined when the site cannot be read.
 */
export async function readSite(domain: string, visitor: Visitor): Promise<Site | undefined> {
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
  const pages: (HttpReply | null | undefined)[] = [visit.reply];
  for (const url of trustPagesIn(htmlOf(visit.reply), visit.reply.url, isOwn))
    pages.push(await follow(outbound, url));
  const claims = pages.flatMap((page) =>
    page ? claimsIn(storableLine(textOfHtml(htmlOf(page)), MAX_BYTES), page.url.href) : [],
  );
  const [icon] = visit.page.images.filter(isOwn);
  const picture = icon ? await follow(outbound, icon) : null;
  const pixels = picture && !picture.isCut ? await decodeImage(picture.body) : null;
  return {
    claims,
    logo: pixels && (await previewOf(pixels)),
    isPartial: [...pages, picture].includes(undefined),
  };
}
