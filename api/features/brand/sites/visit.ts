import { doubtAbout } from '../../../checks/web/replies';
import { hasFailed, OutboundFailure } from '../../../platform/outbound/failure';
import type { HttpReply } from '../../../platform/outbound/http';
import type { Outbound } from '../../../platform/outbound/outbound';
import type { Settings } from '../../../platform/settings/settings';
import { GONE_STATUSES, isSuspensionPage } from '../../takedowns/signs';
import { pageOf, type Page } from './page';

export interface Visit {
  /** Where the visitor began. */
  url: string;
  reply: HttpReply;
  page: Page;
  isSuspended: boolean;
}

export interface Visitor {
  outbound: Outbound;
  settings: Pick<Settings, 'webPorts'>;
  headers?: Record<string, string>;
}

const MAX_PAGE_BYTES = 512 * 1024;
/** A page with more than this is itself what the visitor came for. */
const DOORWAY_WORDS = 40;

/** As a browser would, but without its scripts. A look-alike's certificate is often not valid. */
export async function visit(
  url: string,
  outbound: Outbound,
  headers?: Visitor['headers'],
): Promise<Visit> {
  const fetchPage = async (address: string | URL): Promise<Visit> => {
    const reply = await outbound.request(address, {
      verify: false,
      follows: () => true,
      maxBytes: MAX_PAGE_BYTES,
      headers: { accept: 'text/html,*/*', ...headers },
    });
    return { url, reply, page: pageOf(reply), isSuspended: isSuspensionPage(reply) };
  };
  const first = await fetchPage(url);
  const { leadsTo, words, hasPasswordField } = first.page;
  if (!leadsTo || first.isSuspended || hasPasswordField || words.length > DOORWAY_WORDS)
    return first;
  return fetchPage(leadsTo).catch((error: unknown) => {
    // The doorway alone looks harmless, whatever is behind it.
    if (hasFailed(error) && !error.isWorthRetrying) return first;
    throw error;
  });
}

export function isLive({ reply, page, isSuspended }: Visit): boolean {
  // A kit may send a misleading status with its page.
  if (page.hasPasswordField) return true;
  return !isSuspended && !doubtAbout(reply) && (reply.status < 300 || reply.status === 401);
}

/** For a site that is not live. Phishing sites often turn away all but their victims. */
function doubtAboutEnd({ reply, isSuspended }: Visit): string | undefined {
  if (isSuspended) return undefined;
  const isGone = GONE_STATUSES.includes(reply.status);
  return (
    doubtAbout(reply) ?? (isGone ? undefined : `Its site answered with status ${reply.status}.`)
  );
}

/**
 * A name's front page, over HTTPS or else HTTP. It is live or clearly gone, or null when nothing
 * listens on either port. It throws an `OutboundFailure` when that cannot be told.
 */
export async function visitFrontPage(
  name: string,
  { outbound, settings, headers }: Visitor,
): Promise<Visit | null> {
  let answered: Visit | null = null;
  const doubts: OutboundFailure[] = [];
  for (const scheme of ['https', 'http'] as const) {
    try {
      const visited = await visit(
        new URL(`${scheme}://${name}:${settings.webPorts[scheme]}`).href,
        outbound,
        headers,
      );
      if (isLive(visited)) return visited;
      const doubt = doubtAboutEnd(visited);
      if (doubt) doubts.push(new OutboundFailure('unavailable', doubt));
      else answered ??= visited;
      if (visited.isSuspended) return visited;
    } catch (error) {
      if (!hasFailed(error)) throw error;
      if (!hasFailed(error, 'refused', 'unresolved')) doubts.push(error);
    }
  }
  // A 404 under one scheme says nothing of what the other withholds.
  const doubt = doubts.find(({ isWorthRetrying }) => isWorthRetrying || !answered);
  if (doubt) throw doubt;
  return answered;
}
