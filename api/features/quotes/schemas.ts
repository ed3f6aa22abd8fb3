import { z } from 'zod';
import { commaList, email, name, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { linkToken } from '../auth/links';
import { sellerDetails, theme } from '../organisations/schemas';
import { CURRENCIES, exchangeRate, percentage, price } from './money';
import { GRANTS, QUOTE_STATUSES } from './tables';

const amount = z.string().describe('Decimal text, such as "1250.50".');
const currency = z.enum(CURRENCIES);
const grants = z
  .enum(GRANTS)
  .nullable()
  .describe('What accepting it provisions. Null for a service.');

export const priceItem = z
  .object({
    uuid: storedUuid,
    slug: z.string(),
    name: z.string(),
    description: z.string(),
    grants,
    is_monthly: z.boolean(),
    price: amount.describe('In US dollars, as decimal text.'),
    is_active: z.boolean(),
  })
  .meta({ id: 'PriceItem' });
export type ListedPrice = z.infer<typeof priceItem>;

export const priceItemCreate = z.object({
  name,
  description: z.string().trim().max(500).optional(),
  is_monthly: z.boolean(),
  price,
});
export const priceItemUpdate = priceItemCreate
  .omit({ is_monthly: true })
  .partial()
  .extend({ is_active: z.boolean().optional() });

export const rate = z
  .object({
    from: currency,
    to: currency,
    rate: z.string().nullable().describe('Null until a source is turned on or staff enter one.'),
    source: z.enum(['live', 'manual']).nullable(),
    as_of: z.string().nullable().describe('The day that the rate is for.'),
    manual_rate: z
      .string()
      .nullable()
      .describe('What staff entered, for when there is no live one.'),
  })
  .meta({ id: 'ExchangeRate' });
export type Rate = z.infer<typeof rate>;

export const pricing = z
  .object({
    lines: z.array(
      z.object({
        slug: z.string(),
        name: z.string(),
        description: z.string(),
        grants,
        quantity: z.number(),
        unit_price: amount,
        months: z.number().nullable().describe('Null for what is paid once.'),
        amount,
      }),
    ),
    exchange_rate: z.string().nullable().describe('Null when nothing was converted.'),
    subtotal: amount,
    discount: amount,
    tax: amount,
    total: amount,
  })
  .meta({ id: 'QuotePricing' });

const offered = {
  reference: z.string().describe("Unique among its seller's: Q-0042."),
  status: z.enum(QUOTE_STATUSES),
  customer_name: z.string(),
  contact_name: z.string(),
  contact_email: z.string(),
  currency,
  discount_percent: z.string(),
  tax_percent: z.string(),
  term_months: z.number(),
  valid_until: z.string().describe('The last day (UTC) on which it can be accepted.'),
  notes: z.string(),
  pricing: pricing
    .nullable()
    .describe("A draft's follows the price list, and is null while it lacks a rate."),
  decided_by: z.string().nullable(),
  sent_at: storedTime.nullable(),
  decided_at: storedTime.nullable(),
};

export const quote = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid.nullable().describe('The partner that sells. Null for the provider.'),
    child_company_uuid: storedUuid
      .nullable()
      .describe('The customer. Null until acceptance creates it.'),
    lead_uuid: storedUuid.nullable(),
    ...offered,
    items: z.array(
      z.object({ slug: z.string(), quantity: z.number(), unit_price: amount.nullable() }),
    ),
    entered_rate: z.string().nullable(),
    obstacle: z.string().nullable().describe("Why the customer's last attempt to accept failed."),
    decline_reason: z.string().nullable(),
    creator_uuid: storedUuid.nullable(),
    creator_name: z.string(),
    created_at: storedTime,
  })
  .meta({ id: 'Quote' });
export type Quote = z.infer<typeof quote>;

/** A quote as its customer sees it. */
export const offer = z.object({ ...offered, seller: sellerDetails, theme }).meta({ id: 'Offer' });
export type Offer = z.infer<typeof offer>;

const QUANTITY = 'A quantity is a whole number from 1 to 10,000.';
const MONTHS = 'The term is a whole number of months, from 1 to 60.';

export const quoteTerms = z.object({
  items: z
    .array(
      z.object({
        slug: z.string().max(255),
        quantity: z.number().int(QUANTITY).min(1, QUANTITY).max(10_000, QUANTITY),
        unit_price: price
          .nullable()
          .default(null)
          .describe("In the quote's currency, in place of the list's."),
      }),
    )
    .min(1, 'Add at least one item.')
    .max(50),
  currency: currency.default('USD'),
  entered_rate: exchangeRate
    .nullable()
    .default(null)
    .describe("Pounds for a dollar, in place of today's."),
  discount_percent: percentage.default('0'),
  tax_percent: percentage.default('0'),
  term_months: z.number().int(MONTHS).min(1, MONTHS).max(60, MONTHS).default(12),
});

export const quoteDraft = quoteTerms.extend({
  child_company_uuid: uuid
    .nullable()
    .default(null)
    .describe('A company that exists. Otherwise acceptance creates one.'),
  lead_uuid: uuid.nullable().default(null),
  customer_name: name.optional().describe("The company's or the lead's, unless given."),
  contact_name: name,
  contact_email: email,
  valid_until: z.iso.date().optional().describe('30 days from now, unless given.'),
  notes: z.string().trim().max(5000).default(''),
});
export type QuoteDraft = z.infer<typeof quoteDraft>;

export const quoteListQuery = z.strictObject({
  ...listFields('created_at', 'customer_name', 'valid_until'),
  company_uuid: uuid
    .optional()
    .describe("The seller. Left out: your own, or for staff, everybody's."),
  child_company_uuid: uuid.optional(),
  lead_uuid: uuid.optional(),
  creator_uuid: uuid.optional(),
  status: commaList(z.enum(QUOTE_STATUSES)).optional(),
});
export type QuoteListQuery = z.infer<typeof quoteListQuery>;

export const offerLink = z.strictObject({ token: linkToken });
export const signature = z.object({ first_name: name, last_name: name });
export type Signature = z.infer<typeof signature>;
export const refusal = z.object({ reason: z.string().trim().max(2000).default('') });
