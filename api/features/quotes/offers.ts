import type { FastifyRequest } from 'fastify';
import type { Scope } from '../../platform/access/scope';
import { ApiError } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { hashToken } from '../../platform/tokens';
import { onBehalfOf } from '../auth/sessions';
import type { Delivery } from '../invitations/schemas';
import { brandOf } from '../organisations/branding';
import { themeOf } from '../organisations/schemas';
import { tellCreator } from './letters';
import { acceptQuote } from './lifecycle';
import { loadMarket } from './price-list';
import { lockQuote, presentQuote } from './queries';
import { requireStatus } from './records';
import type { Offer, Signature } from './schemas';
import type { StoredQuote } from './tables';

// A quote as its customer reaches it: by the link that was sent, with no account.

export async function lockByToken(scope: Scope, token: string): Promise<StoredQuote> {
  const quote = await scope.db
    .selectFrom('quotes')
    .leftJoin('companies', 'companies.uuid', 'quotes.company_uuid')
    .select('quotes.uuid')
    .where('token_hash', '=', hashToken(token))
    .where('companies.archived_at', 'is', null)
    .executeTakeFirst();
  if (!quote)
    throw new ApiError(404, 'NOT_FOUND', 'This link is not valid. A newer one may have been sent.');
  return lockQuote(scope, quote.uuid);
}

export async function offerOf(scope: Scope, quote: StoredQuote): Promise<Offer> {
  const seller = await brandOf(scope, quote.company_uuid);
  return { ...presentQuote(quote, await loadMarket(scope)), seller, theme: themeOf(seller) };
}

/** The customer is not told of the seller's limits. The seller is, once for each cause. */
async function reportObstacle(scope: Scope, token: string, cause: string): Promise<ApiError> {
  const quote = await lockByToken(scope, token);
  requireStatus(quote, ['sent'], 'accepted');
  if (quote.obstacle !== cause) {
    await scope.db
      .updateTable('quotes')
      .set({ obstacle: cause })
      .where('uuid', '=', quote.uuid)
      .execute();
    await tellCreator(
      scope,
      quote,
      'could not accept',
      `It could not be provisioned: ${cause} The link still works.`,
    );
  }
  const { name } = await brandOf(scope, quote.company_uuid);
  const message = `This quote cannot be set up just now, and nothing has changed. ${name} has been told. Please try again later.`;
  return new ApiError(409, 'NOT_PROVISIONED', message);
}

export async function acceptOffer(
  { transact, settings }: Services,
  request: FastifyRequest,
  { token, ...signer }: Signature & { token: string },
): Promise<{ data: Offer; invitation: Delivery | null }> {
  const visitor = onBehalfOf(request, null);
  try {
    return await transact(visitor, async (scope) => {
      const quote = await lockByToken(scope, token);
      const invitation = await acceptQuote(scope, quote, signer, { settings, host: request.host });
      return { data: await offerOf(scope, await lockQuote(scope, quote.uuid)), invitation };
    });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    throw await transact(visitor, (scope) => reportObstacle(scope, token, error.message));
  }
}
