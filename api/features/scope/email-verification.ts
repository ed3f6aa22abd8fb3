import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { lockKey } from '../../platform/database/database';
import { ApiError, invalid } from '../../platform/errors';
import { render, type Letter, type Letterhead } from '../../platform/mail/letter';
import { queueMail } from '../../platform/mail/queue';
import { addDays, now } from '../../platform/time';
import { hashToken, randomToken } from '../../platform/tokens';
import { letterheadOf } from '../organisations/branding';
import { inReach } from '../companies/selection';
import { getVerifiable, markVerified } from './domains';

const VALID_FOR_DAYS = 2;
const HOURLY_TO_ONE_ADDRESS = 3;
const HOURLY_FROM_ONE_COMPANY = 10;

/** Counted within the company, so that a refusal says nothing of other tenants. */
async function throttle({ db }: Scope, companyUuid: string, recipient: string): Promise<void> {
  await lockKey(db, `verification-links:${companyUuid}`);
  await db
    .deleteFrom('verification_links')
    .where('company_uuid', '=', companyUuid)
    .where('expires_at', '<', now())
    .execute();
  const recent = await db
    .selectFrom('verification_links')
    .select('recipient')
    .where('company_uuid', '=', companyUuid)
    .where('created_at', '>', addDays(now(), -1 / 24))
    .execute();
  const repeats = recent.filter((link) => link.recipient === recipient);
  if (repeats.length < HOURLY_TO_ONE_ADDRESS && recent.length < HOURLY_FROM_ONE_COMPANY) return;
  const message =
    'Too many verification emails. Use a link that was sent, or try again in an hour.';
  throw new ApiError(429, 'TOO_MANY_REQUESTS', message);
}

function letter(letterhead: Letterhead, companyName: string, domain: string, url: string): Letter {
  const { name } = letterhead;
  return {
    letterhead,
    subject: `Verify ${domain} for ${name}`,
    paragraphs: [
      `The company "${companyName}" has added ${domain} to ${name}, which monitors what an organisation exposes to the internet.`,
      `With this link you confirm that they control ${domain}, and allow ${name} to scan the ports of its servers.`,
    ],
    action: { label: 'Verify the domain', url },
    footnote: `The link works once, for ${VALID_FOR_DAYS} days. If you do not know of this request, do not open it.`,
  };
}

export async function sendVerificationLink(
  scope: Scope,
  uuid: string,
  recipient: string,
  origin: string | undefined,
): Promise<{ email: string; expires_at: string }> {
  const domain = await getVerifiable(scope, uuid);
  const { company_uuid: companyUuid, value, verification_emails: mailboxes } = domain;
  if (domain.verified_at)
    throw new ApiError(422, 'ALREADY_VERIFIED', 'This domain is already verified.');
  if (!mailboxes.includes(recipient)) {
    throw invalid('email', `The link can go only to one of these: ${mailboxes.join(', ')}.`);
  }
  if (!origin) {
    const message =
      'A link cannot be mailed until whoever runs Parapet sets PUBLIC_URL. Verify by DNS instead.';
    throw new ApiError(422, 'NO_PUBLIC_URL', message);
  }
  await throttle(scope, companyUuid, recipient);

  const token = randomToken();
  const expiresAt = addDays(now(), VALID_FOR_DAYS);
  await scope.db
    .insertInto('verification_links')
    .values({
      token_hash: hashToken(token),
      company_uuid: companyUuid,
      domain: value,
      recipient,
      expires_at: expiresAt,
    })
    .execute();
  const letterhead = await letterheadOf(scope, domain.company_uuid);
  const url = `${origin}/domain-verification?token=${token}`;
  await queueMail(scope, {
    to: recipient,
    aboutUuid: domain.company_uuid,
    ...render(letter(letterhead, domain.company_name, value, url)),
  });
  await audit(scope, {
    companyUuid,
    action: 'domain.verification_mailed',
    subjectUuids: [uuid],
    changes: { value, recipient },
  });
  return { email: recipient, expires_at: expiresAt };
}

/** Uses a link up. It answers with the domain that this verified, if it did. */
export async function redeemVerificationLink(
  scope: Scope,
  token: string,
): Promise<{ value: string; company_uuid: string } | null> {
  const link = await scope.db
    .updateTable('verification_links')
    .set({ is_used: true })
    .where('token_hash', '=', hashToken(token))
    .where('is_used', '=', false)
    .where('expires_at', '>', now())
    .returning(['company_uuid', 'domain'])
    .executeTakeFirst();
  if (!link) return null;
  const domain = await scope.db
    .selectFrom('profile_domains')
    .select(['uuid', 'company_uuid', 'value'])
    .where('company_uuid', '=', link.company_uuid)
    .where('value', '=', link.domain)
    .where(inReach(scope))
    .executeTakeFirst();
  if (!domain) return null;
  await markVerified(scope, domain, 'email');
  return domain;
}
