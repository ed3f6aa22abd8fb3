import type { HttpReply } from '../../platform/outbound/http';

export function headerOf({ headers }: HttpReply, name: string): string {
  return (headers[name] ?? []).join(', ');
}

export function isSuccess({ status }: HttpReply): boolean {
  return status >= 200 && status < 300;
}

export function redirectOf({ status, headers, url }: HttpReply): URL | undefined {
  const [location] = status >= 300 && status < 400 ? (headers.location ?? []) : [];
  const target = location && URL.canParse(location, url.href) ? new URL(location, url) : undefined;
  return target && /^https?:$/.test(target.protocol) ? target : undefined;
}

/** What the block pages of Cloudflare, CloudFront, Akamai, Imperva, Sucuri and F5 say. */
const BLOCK_PAGE =
  /cf-error-details|you have been blocked|Request blocked\.|errors(\.|&#46;)edgesuite|Incapsula incident|Sucuri WebSite Firewall|The requested URL was rejected/i;
/** Ordinary pages behind these firewalls load the same scripts, but are not nearly empty. */
const CHALLENGE_SCRIPT = /_Incapsula_Resource|sgcaptcha/;
const NEARLY_EMPTY_BYTES = 2000;

function isFromFirewall({ status, headers, body }: HttpReply): boolean {
  if (headers['cf-mitigated'] ?? headers['x-amzn-waf-action'] ?? headers['sg-captcha']) return true;
  const start = body.toString('latin1', 0, 16_384);
  const isSmall = body.length < NEARLY_EMPTY_BYTES;
  return (
    ((status >= 400 || isSmall) && BLOCK_PAGE.test(start)) ||
    (isSmall && CHALLENGE_SCRIPT.test(start))
  );
}

export function isFromCache(reply: HttpReply): boolean {
  const states = ['cf-cache-status', 'x-cache'].map((name) => headerOf(reply, name));
  return Number(headerOf(reply, 'age')) > 0 || /hit/i.test(states.join());
}

/** Why a reply says nothing of what the site serves, as a sentence. */
export function doubtAbout(reply: HttpReply): string | undefined {
  const { status, url } = reply;
  if (isFromFirewall(reply)) return `A firewall answered for ${url.host} with a challenge.`;
  const isPassing = status >= 500 || [202, 408, 429].includes(status);
  return isPassing ? `${url.host} answered with status ${status}.` : undefined;
}
