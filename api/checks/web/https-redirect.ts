import { absent, present, type Verdict } from '../engine/verdicts';
import { NO_HTTPS_REDIRECT } from '../rules/web';
import { seenOn, whyNoPage, type FrontPage } from './front-page';
import { headerOf, isSuccess } from './replies';

const SENDS_ON =
  /http-equiv=["']?refresh[^<>]{0,100}https:|location(\.href|\.protocol)?\s?=\s?["']https:|location\.replace\(["']https:/i;

export function redirectVerdicts(page: FrontPage): Verdict[] {
  const { reply, text } = page;
  const ruledOut = (reason: string): Verdict[] => absent(NO_HTTPS_REDIRECT, seenOn(page, reason));
  if (reply.url.protocol === 'https:') return ruledOut('It is served over HTTPS.');
  const reason = whyNoPage(page);
  if (reason) return ruledOut(reason);
  if ([403, 426].includes(reply.status)) return ruledOut('It refuses to serve over HTTP.');
  // A page may do the redirecting itself, and only a browser could tell.
  if (SENDS_ON.test(text) || headerOf(reply, 'refresh').includes('https:')) return [];
  if (!isSuccess(reply) && reply.status !== 401) return [];
  const evidence = `It answers over HTTP with status ${reply.status}, and no redirect to HTTPS.`;
  return [present(NO_HTTPS_REDIRECT, seenOn(page, evidence))];
}
