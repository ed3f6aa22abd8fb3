import { hasFailed, OutboundFailure } from '../../platform/outbound/failure';
import type { HttpReply } from '../../platform/outbound/http';
import type { Outbound } from '../../platform/outbound/outbound';
import type { Seen } from '../engine/verdicts';
import { exchangeOf, withoutTokens } from './exchanges';
import { markupOf } from './markup';
import { redirectOf } from './replies';

export interface FrontPage {
  /** Each reply on the way, and last the page's own. */
  replies: HttpReply[];
  reply: HttpReply;
  /** Where it sends visitors on to. */
  target: URL | undefined;
  title: string;
  text: string;
}

const MAX_REPLIES = 5;
const MAX_BYTES = 256 * 1024;

/** Follows redirects within the site, keeping each, as they set cookies too. */
export async function fetchFrontPage(outbound: Outbound, address: string): Promise<FrontPage> {
  const replies: HttpReply[] = [];
  let url = new URL(address);
  for (;;) {
    const reply = await outbound
      .request(url, {
        verify: false,
        maxBytes: MAX_BYTES,
        headers: { accept: 'text/html,*/*;q=0.8' },
      })
      .catch((error: unknown) => {
        // A port that has just answered is not closed.
        const isFickle = replies.length > 0 && hasFailed(error, 'refused');
        throw isFickle ? new OutboundFailure('unavailable', error.message) : error;
      });
    replies.push(reply);
    const target = redirectOf(reply);
    if (target?.origin !== url.origin || replies.length === MAX_REPLIES) {
      const title = markupOf(reply).title ?? '';
      return { replies, reply, target, title, text: reply.body.toString() };
    }
    url = target;
  }
}

export function seenOn({ replies, reply, title }: FrontPage, evidence: string): Seen {
  return {
    evidence,
    areas: [withoutTokens(reply.url.href)],
    exchanges: replies.map((one) =>
      exchangeOf(one, one === reply && title ? `<title>${title}</title>` : ''),
    ),
  };
}

/** Why the site has no page of its own to judge, as a sentence. */
export function whyNoPage({ reply, target }: FrontPage): string | undefined {
  if (target) return `It only redirects, to ${withoutTokens(target.href)}.`;
  return [404, 410].includes(reply.status)
    ? `It has no front page (status ${reply.status}).`
    : undefined;
}
