import { sql } from 'kysely';
import { SYSTEM } from '../../platform/access/actor';
import { widen, type Scope } from '../../platform/access/scope';
import { ApiError, invalid } from '../../platform/errors';
import type { InScope } from '../../platform/http/route';
import { requireLinkOrigin } from '../../platform/mail/links';
import { rolledBack } from '../../platform/rolled-back';
import { dayOf, now } from '../../platform/time';
import { hashToken, randomToken } from '../../platform/tokens';
import type { Delivery } from '../invitations/schemas';
import type { Sending } from '../invitations/service';
import { requireSound, sellerOf } from './drafts';
import { mailQuote, tellCreator } from './letters';
import { formatMoney, toCents } from './money';
import { loadMarket } from './price-list';
import { priceOf } from './pricing';
import { provision } from './provisioning';
import { lockQuote } from './queries';
import { moveQuote, requireStatus } from './records';
import type { Signature } from './schemas';
import type { Pricing, StoredQuote } from './tables';

/** What a quote gives is the seller's promise, whatever the rights of whoever sends or accepts it. */
async function onBehalfOfSeller<Result>(
  caller: Scope,
  work: (scope: Scope) => Promise<Result>,
): Promise<Result> {
  const result = await work(await widen(caller, { isStaff: true, grants: SYSTEM.grants }));
  await widen(caller, {});
  return result;
}

async function freeze(scope: Scope, quote: StoredQuote): Promise<Pricing> {
  const market = await loadMarket(scope);
  requireSound(quote.items, market.items, quote.company_uuid === null);
  if (quote.valid_until < dayOf(now()))
    throw invalid('valid_until', 'The last day of this quote has passed. Choose another.');
  const pricing = priceOf(quote, market);
  if (!pricing) throw invalid('entered_rate', 'No exchange rate is known. Enter one on the quote.');
  return pricing;
}

/** Provisions a draft and takes it all back, so that nobody is offered what cannot be given. */
export async function rehearse(inScope: InScope, uuid: string, sending: Sending): Promise<void> {
  await rolledBack(inScope, async (caller) => {
    const quote = await lockQuote(caller, uuid);
    if (quote.status !== 'draft') return;
    const { lines } = await freeze(caller, quote);
    const seller = await sellerOf(caller, quote.company_uuid);
    const signer = { first_name: quote.contact_name, last_name: '' };
    await onBehalfOfSeller(caller, (scope) =>
      provision(scope, quote, { seller, lines, signer }, sending),
    );
  });
}

/** Freezes a draft's prices and mails its link. Sending again replaces the link, and nothing else. */
export async function sendQuote(
  scope: Scope,
  uuid: string,
  expectedTotal: string | undefined,
  { settings, host }: Sending,
): Promise<Delivery> {
  const before = await lockQuote(scope, uuid);
  requireStatus(before, ['draft', 'sent'], 'sent');
  const pricing = before.pricing ?? (await freeze(scope, before));
  if (expectedTotal && toCents(expectedTotal) !== toCents(pricing.total)) {
    const total = formatMoney(pricing.total, before.currency);
    throw new ApiError(
      409,
      'PRICE_CHANGED',
      `The total is now ${total}. Check the quote, and send it again.`,
    );
  }
  const token = randomToken();
  const url = `${requireLinkOrigin(settings, host)}/quote?token=${token}`;
  const sent = { pricing, token_hash: hashToken(token), sent_at: before.sent_at ?? now() };
  const quote = await moveQuote(scope, before, 'sent', { ...sent, status: 'sent' });
  const { is_demo: isDemo } = await scope.db
    .selectNoFrom(
      sql<boolean>`exists (select from companies where is_demo and uuid in (${quote.company_uuid}, ${quote.child_company_uuid}))
        or exists (select from users where is_demo and uuid = ${scope.actor.userUuid})`.as(
        'is_demo',
      ),
    )
    .executeTakeFirstOrThrow();
  if (!isDemo) await mailQuote(scope, quote, url);
  const isMailed = settings.smtpUrl !== undefined && !isDemo;
  return { is_mailed: isMailed, link: isMailed ? null : url };
}

/** Provisions the licence, once: the quote is locked, and accepting it again changes nothing. */
export async function acceptQuote(
  caller: Scope,
  quote: StoredQuote,
  signer: Signature,
  sending: Sending,
): Promise<Delivery | null> {
  if (quote.status === 'accepted') return null;
  requireStatus(quote, ['sent'], 'accepted');
  return onBehalfOfSeller(caller, async (scope) => {
    const seller = await sellerOf(scope, quote.company_uuid);
    const lines = quote.pricing?.lines ?? [];
    const { companyUuid, invitation } = await provision(
      scope,
      quote,
      { seller, lines, signer },
      sending,
    );
    const name = `${signer.first_name} ${signer.last_name}`;
    const decision = { decided_by: name, decided_at: now(), obstacle: null };
    await moveQuote(scope, quote, 'accepted', {
      ...decision,
      status: 'accepted',
      child_company_uuid: companyUuid,
    });
    const outcome = companyUuid ? 'What it lists has been provisioned.' : 'It lists only services.';
    if (scope.actor.userUuid !== quote.creator_uuid)
      await tellCreator(scope, quote, 'accepted', `${name} accepted it. ${outcome}`);
    return invitation;
  });
}

export async function declineQuote(
  caller: Scope,
  quote: StoredQuote,
  reason: string,
): Promise<void> {
  if (quote.status === 'declined') return;
  requireStatus(quote, ['sent'], 'declined');
  await moveQuote(caller, quote, 'declined', {
    status: 'declined',
    decline_reason: reason || null,
    decided_at: now(),
  });
  if (caller.actor.userUuid === quote.creator_uuid) return;
  await onBehalfOfSeller(caller, (scope) =>
    tellCreator(
      scope,
      quote,
      'declined',
      reason ? `Their reason: ${reason}` : 'They gave no reason.',
    ),
  );
}

export async function withdrawQuote(scope: Scope, quote: StoredQuote): Promise<void> {
  requireStatus(quote, ['sent'], 'withdrawn');
  await moveQuote(scope, quote, 'withdrawn', { status: 'withdrawn', decided_at: now() });
}
