import { sql } from 'kysely';
import type { z } from 'zod';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { found, invalid } from '../../platform/errors';
import { containing, mapPage, paginate, type ListQuery, type Page } from '../../platform/http/list';
import { fromCents, toCents } from './money';
import type { Market } from './pricing';
import { currentRate } from './rates';
import type { ListedPrice, priceItemCreate, priceItemUpdate } from './schemas';
import type { PriceItem } from './tables';

function present(item: PriceItem): ListedPrice {
  return { ...item, price: fromCents(BigInt(item.cents)) };
}

export async function loadMarket(scope: Scope): Promise<Market> {
  const items = await scope.db.selectFrom('price_items').selectAll().execute();
  return { items, rate: (await currentRate(scope)).rate };
}

export async function listPrices(
  { db }: Scope,
  query: ListQuery<'position' | 'name'>,
): Promise<Page<ListedPrice>> {
  let rows = db.selectFrom('price_items').selectAll();
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
  const sorts = { position: [sql`position`], name: [sql`lower(name)`] };
  return mapPage(await paginate(db, rows, query, { sorts }), present);
}

async function record(
  scope: Scope,
  action: string,
  item: PriceItem,
  changes: object,
): Promise<ListedPrice> {
  await audit(scope, {
    companyUuid: null,
    action,
    subjectUuids: [item.uuid],
    changes: { name: item.name, ...changes },
  });
  return present(item);
}

/** A new item is a service: what provisions a licence is built in. */
export async function addPrice(
  scope: Scope,
  input: z.infer<typeof priceItemCreate>,
): Promise<ListedPrice> {
  requireStaff(scope.actor);
  const { price, description = '', ...rest } = input;
  const slug =
    input.name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '') || 'item';
  const item = await scope.db
    .insertInto('price_items')
    .values({ ...rest, slug, description, cents: Number(toCents(price)) })
    .onConflict((conflict) => conflict.column('slug').doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!item) throw invalid('name', 'This value already exists');
  return record(scope, 'price_item.created', item, input);
}

/** Drafts follow the change. Quotes that were sent do not. */
export async function changePrice(
  scope: Scope,
  uuid: string,
  input: z.infer<typeof priceItemUpdate>,
): Promise<ListedPrice> {
  requireStaff(scope.actor);
  const { price, ...rest } = input;
  const item = await scope.db
    .updateTable('price_items')
    .set({ ...rest, cents: price === undefined ? sql`cents` : Number(toCents(price)) })
    .where('uuid', '=', uuid)
    .returningAll()
    .executeTakeFirst();
  return record(scope, 'price_item.updated', found(item, 'Item'), input);
}
