import type { Scope } from '../../platform/access/scope';
import { render } from '../../platform/mail/letter';
import { queueMail } from '../../platform/mail/queue';
import { longDate } from '../../platform/time';
import { writeTo } from '../auth/letters';
import { brandOf, letterheadIn } from '../organisations/branding';
import { formatMoney } from './money';
import { referenceOf } from './queries';
import type { StoredQuote } from './tables';

export async function mailQuote(scope: Scope, quote: StoredQuote, url: string): Promise<void> {
  const brand = await brandOf(scope, quote.company_uuid);
  const total = formatMoney(quote.pricing?.total ?? '', quote.currency);
  const letter = render({
    letterhead: letterheadIn(brand),
    subject: `Your quote from ${brand.name} (${referenceOf(quote)})`,
    paragraphs: [
      `Hello ${quote.contact_name},`,
      `${quote.creator_name} has prepared a quote of ${total} for ${quote.customer_name}. You can read it, download it as a PDF, and accept or decline it.`,
    ],
    action: { label: 'View the quote', url },
    footnote: `It is valid until ${longDate(quote.valid_until)}. Anyone who has this link can accept it.`,
  });
  await queueMail(scope, {
    to: quote.contact_email,
    replyTo: brand.sales_email ?? undefined,
    aboutUuid: quote.uuid,
    // Accepting it can lead to an invitation.
    opensAccount: true,
    ...letter,
  });
}

/** Tells a quote's author what the customer did. `scope` is the product's own. */
export async function tellCreator(
  scope: Scope,
  quote: StoredQuote,
  deed: string,
  detail: string,
): Promise<void> {
  const creator = await scope.db
    .selectFrom('users')
    .selectAll()
    .where('uuid', '=', quote.creator_uuid)
    .executeTakeFirst();
  if (!creator) return;
  const letter = {
    subject: `${quote.customer_name} ${deed} quote ${referenceOf(quote)}`,
    paragraphs: [detail],
    footnote: 'You wrote this quote.',
  };
  await writeTo(scope, creator, letter, { aboutUuid: quote.uuid });
}
