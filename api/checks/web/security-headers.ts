import { isIP } from 'node:net';
import { absent, type Rule, type Verdict } from '../engine/verdicts';
import { FRAMEABLE, NO_CSP, NO_HSTS, NO_NOSNIFF } from '../rules/web';
import { seenOn, whyNoPage, type FrontPage } from './front-page';
import { headerOf, isSuccess } from './replies';

const PAGE_RULES = [FRAMEABLE, NO_CSP, NO_NOSNIFF];
export const HEADER_RULES = [NO_HSTS, ...PAGE_RULES];

function verdictOn(page: FrontPage, rule: Rule, isSent: boolean, header: string): Verdict {
  const evidence = `The response ${isSent ? 'has' : 'lacks'} ${header}.`;
  return { ...seenOn(page, evidence), rule, isPresent: !isSent };
}

function hstsVerdicts(page: FrontPage, host: string): Verdict[] {
  if (isIP(host)) return absent(NO_HSTS, seenOn(page, 'Browsers apply HSTS only to names.'));
  const isSent = page.replies.some((reply) =>
    /max-age\s*=\s*"?0*[1-9]/i.test(reply.headers['strict-transport-security']?.[0] ?? ''),
  );
  return [verdictOn(page, NO_HSTS, isSent, 'Strict-Transport-Security with a max-age above 0')];
}

function pageVerdicts(page: FrontPage): Verdict[] {
  const { reply, text } = page;
  if (!/html/i.test(headerOf(reply, 'content-type')))
    return absent(PAGE_RULES, seenOn(page, 'The response is not an HTML page.'));
  const policy = headerOf(reply, 'content-security-policy');
  const hasPolicy = policy !== '' || /http-equiv=["']?content-security-policy["'\s>]/i.test(text);
  const limitsFrames =
    /frame-ancestors/i.test(policy) || /deny|sameorigin/i.test(headerOf(reply, 'x-frame-options'));
  const forbidsGuessing = /nosniff/i.test(headerOf(reply, 'x-content-type-options'));
  return [
    verdictOn(page, FRAMEABLE, limitsFrames, 'frame-ancestors or X-Frame-Options'),
    verdictOn(page, NO_CSP, hasPolicy, 'a Content-Security-Policy'),
    verdictOn(page, NO_NOSNIFF, forbidsGuessing, 'X-Content-Type-Options: nosniff'),
  ];
}

export function headerVerdicts(page: FrontPage, host: string): Verdict[] {
  const reason =
    page.reply.url.protocol === 'http:' ? 'Headers are judged over HTTPS.' : whyNoPage(page);
  if (reason) return absent(HEADER_RULES, seenOn(page, reason));
  // An error page often comes from another layer than the one that adds the headers.
  return isSuccess(page.reply) ? [...hstsVerdicts(page, host), ...pageVerdicts(page)] : [];
}
