import type { Updateable } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import type { Tables } from '../../platform/database/tables';
import { ApiError } from '../../platform/errors';
import { referenceOf, statusOf } from './queries';
import type { QuoteStatus, StoredQuote } from './tables';

/** By its reference only: the seller's trail outlives the customer's purge. */
export function auditQuote(scope: Scope, quote: StoredQuote, verb: string): Promise<void> {
  return audit(scope, {
    companyUuid: quote.company_uuid,
    action: `quote.${verb}`,
    subjectUuids: [quote.uuid],
    changes: { name: referenceOf(quote) },
  });
}

export function requireStatus(quote: StoredQuote, allowed: QuoteStatus[], verb: string): void {
  const status = statusOf(quote);
  if (allowed.includes(status)) return;
  const state = { draft: 'is still a draft', expired: 'has expired' };
  const cause = status === 'draft' || status === 'expired' ? state[status] : `has been ${status}`;
  throw new ApiError(409, 'CONFLICT', `This quote ${cause}, so it cannot be ${verb}.`);
}

export async function moveQuote(
  scope: Scope,
  quote: StoredQuote,
  verb: string,
  changes: Omit<Updateable<Tables['quotes']>, 'items'>,
): Promise<StoredQuote> {
  await auditQuote(scope, quote, verb);
  return scope.db
    .updateTable('quotes')
    .set(changes)
    .where('uuid', '=', quote.uuid)
    .returningAll()
    .executeTakeFirstOrThrow();
}
