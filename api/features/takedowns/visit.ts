import { redirectOf } from '../../checks/web/replies';
import { hasFailed, OutboundFailure } from '../../platform/outbound/failure';
import type { HttpReply } from '../../platform/outbound/http';
import type { Outbound } from '../../platform/outbound/outbound';
import type { Settings } from '../../platform/settings/settings';
import { asksForPassword } from './signs';

export interface Reach {
  outbound: Outbound;
  settings: Settings;
}

export interface Visit {
  /** The address that answered first, which may have the other scheme. */
  url: URL;
  /** Each redirect on the way, and last the page. */
  replies: HttpReply[];
  page: HttpReply;
  /** Why the last redirect could not be followed. */
  deadEnd?: string;
  /** Why the address as given did not answer, where the other scheme gave only an error. */
  doubt?: string;
}

const MAX_REPLIES = 8;
const MAX_BYTES = 2 * 1024 * 1024;

/** A phishing kit shows a harmless page to whatever says that it is a scanner. */
export const AS_A_BROWSER = {
  'user-agent':
    'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',
  accept: 'text/html,application/xhtml+xml,*/*;q=0.8',
  'accept-language': 'en',
};

/** The URL as given, and then under the other scheme, unless it names a port. */
export function addressesOf(address: string, { webPorts }: Settings): URL[] {
  const given = new URL(address);
  if (given.port) return [given];
  const schemes = ['https', 'http'] as const;
  return (given.protocol === 'https:' ? schemes : schemes.toReversed()).map((scheme) => {
    const url = new URL(given);
    url.protocol = scheme;
    url.port = String(webPorts[scheme]);
    return url;
  });
}

async function follow(outbound: Outbound, url: URL): Promise<Visit> {
  const get = (next: URL): Promise<HttpReply> =>
    outbound.request(next, { verify: false, maxBytes: MAX_BYTES, headers: AS_A_BROWSER });
  let page = await get(url);
  const replies = [page];
  for (let next = redirectOf(page); next; next = redirectOf(page)) {
    if (replies.length === MAX_REPLIES)
      return { url, replies, page, deadEnd: 'It redirects in a circle.' };
    try {
      page = await get(next);
    } catch (error) {
      if (!hasFailed(error)) throw error;
      return { url, replies, page, deadEnd: `Its redirect leads nowhere: ${error.message}` };
    }
    replies.push(page);
  }
  return { url, replies, page };
}

/**
 * Does what a visitor would. The failure is `refused` only if every address refused. A server may
 * know the site under one scheme only, so a page that asks for a password beats an error.
 */
export async function visit({ outbound, settings }: Reach, address: string): Promise<Visit> {
  const failures: OutboundFailure[] = [];
  let errorPage: Visit | undefined;
  for (const url of addressesOf(address, settings)) {
    try {
      const visited = await follow(outbound, url);
      if (asksForPassword(visited.page)) return visited;
      if (errorPage) break;
      if (visited.page.status < 400) return visited;
      errorPage = { ...visited, doubt: failures.find((one) => one.isWorthRetrying)?.message };
    } catch (error) {
      if (!hasFailed(error)) throw error;
      failures.push(error);
    }
  }
  if (errorPage) return errorPage;
  const telling = failures.find(({ kind }) => kind !== 'refused') ?? failures[0];
  throw telling ?? new OutboundFailure('unavailable', 'The site was not reached.');
}
