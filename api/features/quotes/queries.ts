import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { dayOf, now } from '../../platform/time';
import { inReach, requireCompany } from '../companies/selection';
import { licenceOf } from '../licences/limits';
import { loadMarket } from './price-list';
import { priceOf, type Market } from './pricing';
import type { Quote, QuoteListQuery } from './schemas';
import type { QuoteStatus, StoredQuote } from './tables';

const SORTS = {
  created_at: [sql`created_at`],
  customer_name: [sql`lower(customer_name)`],
  valid_until: [sql`valid_until`],
};

export function statusOf(quote: StoredQuote): QuoteStatus {
  return quote.status === 'sent' && quote.valid_until < dayOf(now()) ? 'expired' : quote.status;
}

export function referenceOf({ number }: Pick<StoredQuote, 'number'>): string {
  return `Q-${String(number).padStart(4, '0')}`;
}

export function presentQuote(row: StoredQuote, market: Market): Quote {
  return {
    ...row,
    reference: referenceOf(row),
    status: statusOf(row),
    pricing: row.pricing ?? priceOf(row, market),
  };
}

async function listStored(scope: Scope, query: QuoteListQuery): Promise<Page<StoredQuote>> {
  let rows = scope.db.selectFrom('quotes').selectAll();
  rows = rows.where(
    scope.actor.isStaff
      ? sql<boolean>`(company_uuid is null or ${inReach(scope)})`
      : inReach(scope),
  );
  if (query.company_uuid) {
    const { is_operator: isProvider } = await licenceOf(
      scope,
      await requireCompany(scope, query.company_uuid),
    );
    rows = isProvider
      ? rows.where('company_uuid', 'is', null)
      : rows.where('company_uuid', '=', query.company_uuid);
  }
  for (const column of ['child_company_uuid', 'lead_uuid', 'creator_uuid'] as const)
    if (query[column]) rows = rows.where(column, '=', query[column]);
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.status)
    rows = rows.where(sql<boolean>`case when status = 'sent' and valid_until < ${dayOf(now())}
      then 'expired' else status end = any(${query.status})`);
  if (query.search) {
    const text = sql`concat_ws(' ', 'Q-' || to_char(number, 'FM9999990000'), customer_name, contact_name, contact_email)`;
    rows = rows.where(text, 'ilike', containing(query.search));
  }
  return paginate(scope.db, rows, query, { sorts: SORTS });
}

export async function listQuotes(scope: Scope, query: QuoteListQuery): Promise<Page<Quote>> {
  const page = await listStored(scope, query);
  const market = await loadMarket(scope);
  return mapPage(page, (row) => presentQuote(row, market));
}

export async function getStoredQuote(scope: Scope, uuid: string): Promise<StoredQuote> {
  const { data } = await listStored(scope, { uuids: [uuid], sort_by: 'created_at' });
  return found(data[0], 'Quote');
}

export async function getQuote(scope: Scope, uuid: string): Promise<Quote> {
  return presentQuote(await getStoredQuote(scope, uuid), await loadMarket(scope));
}

/** It stays as read until the commit, so that only one caller can move it on. */
export async function lockQuote(scope: Scope, uuid: string): Promise<StoredQuote> {
  await scope.db.selectFrom('quotes').select('uuid').where('uuid', '=', uuid).forUpdate().execute();
  return getStoredQuote(scope, uuid);
}
