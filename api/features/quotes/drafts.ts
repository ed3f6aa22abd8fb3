import { sql, type Insertable } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { json } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { invalid } from '../../platform/errors';
import { addDays, dayOf, now } from '../../platform/time';
import { listCompanies } from '../companies/queries';
import { requireSeller, type Seller } from '../organisations/sellers';
import { getOwnUser } from '../users/records';
import { loadMarket } from './price-list';
import { lockQuote } from './queries';
import { auditQuote, requireStatus } from './records';
import type { QuoteDraft } from './schemas';
import { LICENCE_GRANTS, type PriceItem, type QuoteItem } from './tables';

const VALID_DAYS = 30;

/** Null stands for the provider. */
export async function sellerOf(scope: Scope, given?: string | null): Promise<Seller | null> {
  if (!given && scope.actor.isStaff) return null;
  const seller = await requireSeller(scope, given ?? undefined);
  if (!seller.is_operator) return seller;
  requireStaff(scope.actor, "Only the provider's staff can write its quotes.");
  return null;
}

export function requireSound(
  items: readonly QuoteItem[],
  listed: readonly PriceItem[],
  isProvider: boolean,
): void {
  let hasLicence = false;
  for (const [index, { slug, quantity }] of items.entries()) {
    const item = listed.find((one) => one.slug === slug);
    const refuse = (message: string): Error => invalid(`items.${index}.slug`, message);
    if (!item) throw refuse(`The price list has no item "${slug}".`);
    if (!item.is_active) throw refuse(`${item.name} is no longer on sale.`);
    if (items.findIndex((other) => other.slug === slug) < index)
      throw refuse(`${item.name} is listed twice.`);
    if (!LICENCE_GRANTS.some((grant) => grant === item.grants)) continue;
    if (item.grants !== 'pro' && !isProvider)
      throw refuse(`Only the provider sells the ${item.name}.`);
    if (hasLicence) throw refuse('A quote holds one licence.');
    if (quantity > 1)
      throw invalid(
        `items.${index}.quantity`,
        'A company has one licence. Add blocks for more room.',
      );
    hasLicence = true;
  }
}

async function customerOf(
  scope: Scope,
  seller: Seller | null,
  draft: QuoteDraft,
): Promise<{ child_company_uuid: string | null; customer_name: string }> {
  const lead = await scope.db
    .selectFrom('leads')
    .select(['company_name', 'child_company_uuid'])
    .where('uuid', '=', draft.lead_uuid)
    .where(
      sql<boolean>`company_uuid in (select uuid from companies where ${seller ? sql`uuid = ${seller.uuid}` : sql`is_operator`})`,
    )
    .executeTakeFirst();
  if (draft.lead_uuid && !lead) throw invalid('lead_uuid', 'Lead not found.');
  const uuid = draft.child_company_uuid ?? lead?.child_company_uuid ?? null;
  const [company] = uuid
    ? (await listCompanies(scope, { uuids: [uuid], sort_by: 'name' })).data
    : [];
  const isCustomer =
    company &&
    (!seller || (company.organisation_uuid === seller.organisation_uuid && !company.is_master));
  if (uuid && !isCustomer)
    throw invalid('child_company_uuid', 'That company is not one of your customers.');
  const name = draft.customer_name ?? company?.name ?? lead?.company_name;
  if (!name) throw invalid('customer_name', 'The customer name field is required.');
  return { child_company_uuid: uuid, customer_name: name };
}

type Written = Omit<Insertable<Tables['quotes']>, 'number' | 'creator_name' | 'items' | 'pricing'>;

async function checked(scope: Scope, seller: Seller | null, draft: QuoteDraft): Promise<Written> {
  const { valid_until: validUntil = dayOf(addDays(now(), VALID_DAYS)) } = draft;
  if (validUntil < dayOf(now())) throw invalid('valid_until', 'That day has passed.');
  requireSound(draft.items, (await loadMarket(scope)).items, !seller);
  return {
    ...draft,
    ...(await customerOf(scope, seller, draft)),
    valid_until: validUntil,
    company_uuid: seller?.uuid ?? null,
  };
}

async function nextNumber({ db }: Scope, seller: Seller | null): Promise<number> {
  const { rows } = await sql<{ number: number }>`
    update ${seller ? sql`companies` : sql`provider`} set last_quote_number = last_quote_number + 1
    where ${seller ? sql`uuid = ${seller.uuid}` : sql`true`} returning last_quote_number as number`.execute(
    db,
  );
  return rows[0]?.number ?? 0;
}

export async function createQuote(
  scope: Scope,
  sellerUuid: string | undefined,
  draft: QuoteDraft,
): Promise<string> {
  const seller = await sellerOf(scope, sellerUuid);
  const user = await getOwnUser(scope);
  const quote = await scope.db
    .insertInto('quotes')
    .values({
      ...(await checked(scope, seller, draft)),
      items: json(draft.items),
      number: await nextNumber(scope, seller),
      creator_uuid: user.uuid,
      creator_name: `${user.first_name} ${user.last_name}`,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await auditQuote(scope, quote, 'created');
  return quote.uuid;
}

/** Replaces a draft whole. */
export async function updateQuote(scope: Scope, uuid: string, draft: QuoteDraft): Promise<void> {
  const quote = await lockQuote(scope, uuid);
  requireStatus(quote, ['draft'], 'edited');
  const written = await checked(scope, await sellerOf(scope, quote.company_uuid), draft);
  await scope.db
    .updateTable('quotes')
    .set({ ...written, items: json(draft.items) })
    .where('uuid', '=', uuid)
    .execute();
  await auditQuote(scope, quote, 'updated');
}

export async function deleteQuote(scope: Scope, uuid: string): Promise<void> {
  const quote = await lockQuote(scope, uuid);
  requireStatus(quote, ['draft'], 'deleted');
  await scope.db.deleteFrom('quotes').where('uuid', '=', uuid).execute();
  await auditQuote(scope, quote, 'deleted');
}
