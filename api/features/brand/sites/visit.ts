import { hasFailed, type OutboundFailure } from '../../../platform/outbound/failure';
import type { HttpReply } from '../../../platform/outbound/http';
import type { Outbound } from '../../../platform/outbound/outbound';
import type { Settings } from '../../../platform/settings';
import { pageOf, type Page } from './page';

export interface Visit {
  /** Where the visitor began. */
  url: string;
  reply: HttpReply;
  page: Page;
}

export interface Visitor {
  outbound: Outbound;
  settings: Pick<Settings, 'webPorts'>;
}

const MAX_PAGE_BYTES = 512 * 1024;
/** A page with more than this is itself what the visitor came for. */
const DOORWAY_WORDS = 40;

/** As a browser would, but without its scripts. A look-alike's certificate is often not valid. */
export async function visit(url: string, outbound: Outbound): Promise<Visit> {
  const fetchPage = async (address: string | URL): Promise<Visit> => {
    const reply = await outbound.request(address, {
      verify: false,
      follows: () => true,
      maxBytes: MAX_PAGE_BYTES,
      headers: { accept: 'text/html,*/*' },
    });
    return { url, reply, page: pageOf(reply) };
  };
  const first = await fetchPage(url);
  const { leadsTo, words, hasPasswordField } = first.page;
  if (!leadsTo || hasPasswordField || words.length > DOORWAY_WORDS) return first;
  return fetchPage(leadsTo).catch((error: unknown) => {
    if (hasFailed(error)) return first;
    throw error;
  });
}

export function isLive({ reply }: Visit): boolean {
  return reply.status < 300 || reply.status === 401;
}

/**
 * A name's front page, over HTTPS or else HTTP. Null when nothing listens on either port. It
 * throws an `OutboundFailure` when that cannot be told.
 */
export async function visitFrontPage(
  name: string,
  { outbound, settings }: Visitor,
): Promise<Visit | null> {
  let answered: Visit | null = null;
  let doubt: OutboundFailure | undefined;
  for (const scheme of ['https', 'http'] as const) {
    try {
      const visited = await visit(
        new URL(`${scheme}://${name}:${settings.webPorts[scheme]}`).href,
        outbound,
      );
      if (isLive(visited)) return visited;
      answered ??= visited;
    } catch (error) {
      if (!hasFailed(error)) throw error;
      if (!hasFailed(error, 'refused', 'unresolved')) doubt ??= error;
    }
  }
  if (doubt && !answered) throw doubt;
  return answered;
}
