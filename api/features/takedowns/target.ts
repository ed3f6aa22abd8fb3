import { createHash } from 'node:crypto';
import { isIP } from 'node:net';
import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { invalid } from '../../platform/errors';
import { lineageOf, normaliseHost } from '../assets/hosts';
import { registrableDomainOf } from '../scope/domain-input';
import type { StoredTakedown } from './tables';

export type Target = Pick<StoredTakedown, 'url' | 'host' | 'url_key'>;

const MAX_URL = 2048;
const NOT_A_URL = 'This is not a web address. Enter one such as https://example.com/login.';

/** Reports and tickets pass such addresses around defanged. */
function refanged(text: string): string {
  return text
    .replace(/^hxxp/i, 'http')
    .replace(/\[\.\]|\(\.\)|\[dot\]/gi, '.')
    .replace(/\[(:(\/\/)?)\]/g, '$1');
}

/** What a person typed, in its stored form. */
export function readTarget(text: string): Target {
  const typed = refanged(text.trim());
  if (/[\s\p{Cc}]/u.test(typed)) throw invalid('url', 'Enter one URL, with no spaces in it.');
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i.test(typed);
  if (hasScheme && !/^https?:/i.test(typed)) {
    throw invalid('url', 'Only an http or https address can be taken down.');
  }
  const address = hasScheme ? typed : `https://${typed}`;
  if (!URL.canParse(address)) throw invalid('url', NOT_A_URL);
  const url = new URL(address);
  const host = normaliseHost(url.hostname);
  // A hosting service's own name is a public suffix, and can still serve a hostile page.
  if (!host || !(isIP(host) || host.includes('.'))) throw invalid('url', NOT_A_URL);
  if (!isIP(host)) url.hostname = host;
  // `bank.example@` before the real host is a disguise, and no part of the address.
  url.username = '';
  url.password = '';
  if (url.href.length > MAX_URL) {
    throw invalid('url', `The url may not be longer than ${MAX_URL} characters.`);
  }
  const key = url.host + url.pathname.replace(/\/$/, '') + url.search;
  return { url: url.href, host, url_key: createHash('sha256').update(key).digest('base64url') };
}

async function ownedAs(
  { db }: Scope,
  companyUuid: string,
  host: string,
): Promise<string | undefined> {
  const lineage = isIP(host) ? [host] : lineageOf(host);
  const domains = await db
    .selectFrom('profile_domains')
    .select('value')
    .where('company_uuid', '=', companyUuid)
    .execute();
  const domain = domains.find(
    ({ value }) => lineage.includes(value) || registrableDomainOf(value) === host,
  );
  if (domain) return domain.value;

  const asset = await db
    .selectFrom('assets')
    .select('value')
    .where('company_uuid', '=', companyUuid)
    .where(isAnyOf('value', lineage))
    .where('standing', '=', 'in_scope')
    // Being named in an imported file is no proof that a host is theirs.
    .where(sql<boolean>`(seed_uuid is not null or is_declared or review = 'approved')`)
    .executeTakeFirst();
  if (asset || !isIP(host)) return asset?.value;

  const range = await db
    .selectFrom('ip_ranges')
    .select('value')
    .where('company_uuid', '=', companyUuid)
    .where(sql<boolean>`${host}::inet <<= value::inet`)
    .executeTakeFirst();
  return range?.value;
}

export async function refuseOwn(
  scope: Scope,
  companyUuid: string,
  { host }: Target,
): Promise<void> {
  const claimed = await scope.db
    .selectFrom('look_alikes')
    .select('domain')
    .where('company_uuid', '=', companyUuid)
    .where(isAnyOf('domain', isIP(host) ? [] : lineageOf(host)))
    .where('is_claimed', '=', true)
    .executeTakeFirst();
  if (claimed) {
    const message = `${claimed.domain} is marked as this company's own, under Brand. A takedown is for somebody else's site.`;
    throw invalid('url', message, 'OWN_DOMAIN');
  }
  const own = await ownedAs(scope, companyUuid, host);
  if (!own) return;
  const message = `${own} is in this company's own scope. A takedown is for somebody else's site.`;
  throw invalid('url', message, 'OWN_DOMAIN');
}
