import { markupOf } from '../../checks/web/markup';
import type { HttpReply } from '../../platform/outbound/http';
import type { Outbound } from '../../platform/outbound/outbound';

// Liveness checks and the search for look-alikes read these alike, so that the two agree.

export const GONE_STATUSES = [404, 410, 451];

const SUSPENDED_TITLE =
  /^(this )?(account|domain|site|website|web hosting|hosting account)( name)? (has been |is )?(suspended|disabled|seized)\b/i;

export function asksForPassword({ body }: HttpReply): boolean {
  return /<input\b[^<>]{0,2000}\btype\s*=\s*["']?password/i.test(body.toString('latin1'));
}

export function isSuspensionPage(page: HttpReply): boolean {
  // "Account suspended" is also a common lure, which then asks for something.
  if (asksForPassword(page) || /<form\b/i.test(page.body.toString('latin1'))) return false;
  return (
    page.url.pathname === '/cgi-sys/suspendedpage.cgi' ||
    // Its links are not needed, and resolving them against a very long address is costly.
    SUSPENDED_TITLE.test(markupOf({ ...page, url: new URL(page.url.origin) }).title ?? '')
  );
}

/** Why DNS's denial of a name proves nothing. A resolver that is cut off may deny every name. */
export async function doubtAboutDenial(outbound: Outbound, name: string): Promise<string | null> {
  const topLevel = name.slice(name.lastIndexOf('.') + 1);
  return (await outbound.lookup(topLevel, 'NS')) === null
    ? `Our DNS does not know .${topLevel} at all, so its answer proves nothing.`
    : null;
}
