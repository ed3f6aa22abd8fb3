import { storableLine } from '../../importers/storable';
import { absent, present, type Rule, type Verdict } from '../engine/verdicts';
import { COOKIE_NOT_HTTP_ONLY, COOKIE_NOT_SECURE } from '../rules/web';
import { seenOn, whyNoPage, type FrontPage } from './front-page';
import { isFromCache, isSuccess } from './replies';

export const COOKIE_RULES = [COOKIE_NOT_SECURE, COOKIE_NOT_HTTP_ONLY];

interface Cookie {
  name: string;
  isCleared: boolean;
  /** In lower case. */
  attributes: string[];
}

const SESSION_NAME =
  /sess(ion)?[_-]?id$|(^|[_.-])(session|sess|sid|jwt|(auth|access)[_-]?token)$|^(aspsessionid|s?sess[\da-f]{32}|wordpress_logged_in|\.aspxauth)/i;
/** Forgery tokens and analytics, which scripts are meant to read. */
const MEANT_FOR_SCRIPTS = /csrf|xsrf|analytics|track|^(_ga|_hj|_pk|ai_|ajs_|sbjs_|__stripe)/i;

function cookieOf(line: string): Cookie {
  const [pair = '', ...rest] = line.split(';');
  const [, name = '', value = ''] = /^([^=]*)=(.*)$/.exec(pair) ?? [];
  const attributes = rest.map((attribute) => attribute.trim().toLowerCase());
  const hasEnded = attributes.some(
    (attribute) =>
      /^max-age=(0$|-)/.test(attribute) ||
      (attribute.startsWith('expires=') && Date.parse(attribute.slice(8)) < Date.now()),
  );
  return { name: name.trim(), isCleared: hasEnded || /^("")?$/.test(value.trim()), attributes };
}

function sessionCookiesOf({ replies }: FrontPage): Cookie[] {
  const all = replies.flatMap(({ headers }) => headers['set-cookie'] ?? []).map(cookieOf);
  const latest = new Map(all.map((cookie) => [cookie.name, cookie]));
  return [...latest.values()].filter(
    ({ name, isCleared }) => !isCleared && SESSION_NAME.test(name) && !MEANT_FOR_SCRIPTS.test(name),
  );
}

function flagVerdicts(page: FrontPage, cookies: Cookie[], rule: Rule, flag: string): Verdict[] {
  const lacking = cookies.filter(({ attributes }) => !attributes.includes(flag.toLowerCase()));
  if (lacking.length > 0) {
    const names = storableLine(lacking.map(({ name }) => name).join(', '));
    return [present(rule, seenOn(page, `Set without ${flag}: ${names}.`))];
  }
  const isTelling =
    cookies.length > 0 || (isSuccess(page.reply) && !isFromCache(page.reply)) || whyNoPage(page);
  return isTelling ? absent(rule, seenOn(page, `No session cookie is set without ${flag}.`)) : [];
}

export function cookieVerdicts(page: FrontPage): Verdict[] {
  if (page.reply.url.protocol === 'http:')
    return absent(COOKIE_RULES, seenOn(page, 'Cookies are judged over HTTPS.'));
  const cookies = sessionCookiesOf(page);
  return [
    ...flagVerdicts(page, cookies, COOKIE_NOT_SECURE, 'Secure'),
    ...flagVerdicts(page, cookies, COOKIE_NOT_HTTP_ONLY, 'HttpOnly'),
  ];
}
