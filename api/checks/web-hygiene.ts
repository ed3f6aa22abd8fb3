import type { Check } from './engine/check';
import { absent } from './engine/verdicts';
import { absentIfClosed, isBareAddress } from './ports/endpoints';
import { NO_HTTPS_REDIRECT } from './rules/web';
import { COOKIE_RULES, cookieVerdicts } from './web/cookie-flags';
import { fetchFrontPage } from './web/front-page';
import { redirectVerdicts } from './web/https-redirect';
import { CONTENT_RULES, contentVerdicts } from './web/known-pages';
import { doubtAbout } from './web/replies';
import { HEADER_RULES, headerVerdicts } from './web/security-headers';
import { isServiceAlias, SERVICE_ALIAS } from './web/vendors';

const RULES_FOR_NAMES = [NO_HTTPS_REDIRECT, ...HEADER_RULES, ...COOKIE_RULES];
const RULES = [...RULES_FOR_NAMES, ...CONTENT_RULES];

export const webHygiene: Check = {
  key: 'web-hygiene',
  name: 'Web hygiene',
  description:
    "Reads each web application's front page for a redirect to HTTPS, security headers, cookie flags, a directory listing, and administration or VPN logins.",
  category: 'Risks',
  mode: 'passive',
  watches: ['web_application'],
  produces: [],
  rules: RULES,
  async run(subject, context) {
    const { outbound, settings } = context;
    if (await isServiceAlias(subject.host, context))
      return { verdicts: absent(RULES, SERVICE_ALIAS) };

    let page;
    try {
      page = await fetchFrontPage(outbound, subject.value);
    } catch (error) {
      return absentIfClosed(error, RULES);
    }
    const { reply, target } = page;
    const isLooping = target?.origin === reply.url.origin;
    const gap = isLooping ? `${reply.url.host} keeps redirecting to itself.` : doubtAbout(reply);
    if (gap) return { gap };

    const hygiene = isBareAddress(subject, settings)
      ? absent(RULES_FOR_NAMES, { evidence: "This is judged under the server's names." })
      : [...redirectVerdicts(page), ...headerVerdicts(page, subject.host), ...cookieVerdicts(page)];
    return { verdicts: [...hygiene, ...contentVerdicts(page)] };
  },
};
