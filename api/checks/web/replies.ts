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

/** Why a reply says nothing of what the site serves, as a sentence. */
export function doubtAbout(reply: HttpReply): string | undefined {
  const { status, headers, url } = reply;
  if (headers['cf-mitigated'] ?? headers['x-amzn-waf-action'])
    return `A firewall answered for ${url.host} with a challenge.`;
  const isPassing = status >= 500 || status === 408 || status === 429;
  return isPassing ? `${url.host} answered with status ${status}.` : undefined;
}
