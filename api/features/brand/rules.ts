import type { RiskTypeKey } from '../risk-types/built-in';
import type { Severity } from '../severities/severity';
import type { Sign, StoredLookAlike } from './tables';

type Has = (...anyOf: Sign['sign'][]) => boolean;

/** One risk that a look-alike can raise. Its type's key is also its rule's. */
export interface BrandRule {
  type: RiskTypeKey;
  name: string;
  description: string;
  solution: string;
  /** Null when the evidence does not raise it. */
  severityOf(has: Has): Severity | null;
}

const TAKE_DOWN =
  'Request a takedown, which gathers the evidence and finds whom to tell. Meanwhile block the domain in your mail and web filters';

export const TYPO_SQUATTING: BrandRule = {
  type: 'typo-squatting',
  name: 'Typo Squatting',
  description:
    'Someone has registered a domain that resembles yours. Many such domains are harmless, but one can be used to deceive your staff or customers at any time.',
  solution:
    'If it is yours, mark it so under Brand. If it belongs to an unrelated business, ignore this risk: the domain is still watched. Otherwise block it in your mail and web filters, and request a takedown if it is abused.',
  severityOf(has) {
    if (has('recent')) return 'medium';
    return has('mail', 'live_site') ? 'low' : 'informational';
  },
};

export const MAIL: BrandRule = {
  type: 'typo-squatting-mx',
  name: 'Typo Squatting MX Records',
  description:
    'A domain that resembles yours is set up for mail. Its owner receives whatever is sent to the misspelt address, and can hold a conversation in your name, as invoice fraud does.',
  solution: `Search your mail logs for the domain, and warn anyone who has written to it. ${TAKE_DOWN}.`,
  severityOf(has) {
    if (!has('mail')) return null;
    return has('recent', 'copied_page', 'logo') ? 'high' : 'medium';
  },
};

export const SUSPICIOUS_SITE: BrandRule = {
  type: 'suspicious-website',
  name: 'Suspicious Website',
  description:
    'A domain that resembles yours has a site that looks like yours or asks for a password. Visitors may take it for yours and give it their details.',
  solution: `${TAKE_DOWN}, look for visits to it in your logs, and reset the password of anyone who signed in there.`,
  severityOf(has) {
    if (has('copied_page', 'logo')) return has('password_form') ? 'critical' : 'high';
    if (!has('password_form')) return null;
    return has('brand_name', 'recent') ? 'high' : 'medium';
  },
};

export const LOGO: BrandRule = {
  type: 'logo-search',
  name: 'Logo Search',
  description:
    'One of your brand images, or one very like it, is on a site whose domain resembles yours.',
  solution:
    'Compare the two images under Logo Search. If the site has no right to yours, request a takedown of its Suspicious Website risk.',
  severityOf: (has) => (has('logo') ? 'medium' : null),
};

export const BRAND_RULES = [TYPO_SQUATTING, MAIL, SUSPICIOUS_SITE, LOGO];

export function severityFor(
  rule: BrandRule,
  { signs, state }: Pick<StoredLookAlike, 'signs' | 'state'>,
): Severity | null {
  if (state !== 'registered') return null;
  return rule.severityOf((...anyOf) => signs.some(({ sign }) => anyOf.includes(sign)));
}
