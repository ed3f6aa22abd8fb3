import { isIP } from 'node:net';
import { doubtAbout } from '../../../checks/web/replies';
import { hasFailed } from '../../../platform/outbound/failure';
import { asksForPassword, doubtAboutDenial, GONE_STATUSES, isSuspensionPage } from '../signs';
import type { WebsiteStatus } from '../tables';
import { visit, type Reach, type Visit } from '../visit';

export interface Liveness {
  /** Null when the check could not tell, which is never the same as offline. */
  isLive: boolean | null;
  status: WebsiteStatus;
  note: string;
}

export interface Watched {
  url: string;
  host: string;
  /** It was requested because of its mail servers. */
  isAboutMail: boolean;
}

const unknown = (note: string): Liveness => ({ isLive: null, status: 'unknown', note });
const offline = (status: WebsiteStatus, note: string): Liveness => ({
  isLive: false,
  status,
  note,
});

function judgePage({ url, page, deadEnd, doubt: unreached }: Visit): Liveness {
  const { status } = page;
  if (deadEnd) return unknown(deadEnd);
  // A kit may send a misleading status with its page.
  if (asksForPassword(page))
    return { isLive: true, status: 'serving', note: 'It serves a page that asks for a password.' };
  if (isSuspensionPage(page)) return offline('suspended', 'It shows a suspension page.');
  const doubt = doubtAbout(page) ?? unreached;
  if (doubt) return unknown(doubt);
  if (GONE_STATUSES.includes(status))
    return offline('removed', `The page is gone (status ${status}).`);
  if (status >= 300) {
    return unknown(`It answers with status ${status}, which may be for our address only.`);
  }
  const isElsewhere = page.url.hostname !== url.hostname;
  const note = isElsewhere ? `It redirects to ${page.url.origin}.` : 'It serves a page.';
  return { isLive: true, status: 'serving', note };
}

async function judgeSite(reach: Reach, { url, host }: Watched): Promise<Liveness> {
  try {
    return judgePage(await visit(reach, url));
  } catch (error) {
    if (hasFailed(error, 'refused'))
      return offline('not_listening', 'Its server refuses visitors.');
    if (!hasFailed(error, 'unresolved')) throw error;
  }
  const doubt = await doubtAboutDenial(reach.outbound, host);
  return doubt ? unknown(doubt) : offline('no_address', 'Its name no longer leads to a server.');
}

export async function checkLiveness(reach: Reach, watched: Watched): Promise<Liveness> {
  try {
    const site = await judgeSite(reach, watched);
    const isWholeDomain = !isIP(watched.host) && new URL(watched.url).pathname === '/';
    const mailCounts = watched.isAboutMail || (isWholeDomain && site.status === 'no_address');
    if (site.isLive || !mailCounts) return site;
    const servers = (await reach.outbound.lookup(watched.host, 'MX')) ?? [];
    // A lone dot is how a domain says that it takes no mail.
    if (servers.every((server) => server.endsWith(' .'))) return site;
    return { isLive: true, status: 'mail_only', note: 'It shows no site, but still takes mail.' };
  } catch (error) {
    if (hasFailed(error)) return unknown(error.message);
    throw error;
  }
}
