import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables';
import { ADDON_LABELS } from '../licences/tiers';
import type { Currency } from './money';

/** `expired` is never stored: a sent quote is so once its last day has passed. */
export const QUOTE_STATUSES = [
  'draft',
  'sent',
  'accepted',
  'declined',
  'expired',
  'withdrawn',
] as const;
export type QuoteStatus = (typeof QUOTE_STATUSES)[number];

export const LICENCE_GRANTS = ['pro', 'partner', 'enterprise'] as const;
/** What accepting an item provisions. A service provisions nothing. */
export const GRANTS = [...LICENCE_GRANTS, 'block', ...ADDON_LABELS] as const;
export type Grant = (typeof GRANTS)[number];

export interface QuoteItem {
  slug: string;
  quantity: number;
  /** In the quote's currency, in place of the list's. */
  unit_price: string | null;
}

export interface Line {
  slug: string;
  name: string;
  description: string;
  grants: Grant | null;
  quantity: number;
  unit_price: string;
  /** Null for what is paid once. */
  months: number | null;
  amount: string;
}

export interface Pricing {
  lines: Line[];
  exchange_rate: string | null;
  subtotal: string;
  discount: string;
  tax: string;
  total: string;
}

export type PriceItem = Selectable<Tables['price_items']>;
export type StoredQuote = Selectable<Tables['quotes']>;

declare module '../../platform/database/tables' {
  interface Tables {
    price_items: {
      uuid: Generated<string>;
      position: Generated<number>;
      slug: string;
      name: string;
      description: string;
      grants: Grant | null;
      is_monthly: boolean;
      cents: number;
      is_active: Generated<boolean>;
    };
    exchange_rates: {
      source: 'live' | 'manual';
      rate: string | null;
      as_of: string | null;
      updated_at: string;
    };
    quotes: {
      uuid: Generated<string>;
      /** The seller. Null for the provider. */
      company_uuid: string | null;
      number: number;
      child_company_uuid: string | null;
      lead_uuid: string | null;
      customer_name: string;
      contact_name: string;
      contact_email: string;
      currency: Currency;
      entered_rate: string | null;
      discount_percent: string;
      tax_percent: string;
      term_months: number;
      valid_until: string;
      notes: string;
      items: QuoteItem[];
      /** Frozen by sending. */
      pricing: Pricing | null;
      status: Generated<Exclude<QuoteStatus, 'expired'>>;
      token_hash: string | null;
      /** Why the customer's last attempt to accept failed. */
      obstacle: string | null;
      creator_uuid: string | null;
      creator_name: string;
      decided_by: string | null;
      decline_reason: string | null;
      created_at: Generated<string>;
      sent_at: string | null;
      decided_at: string | null;
    };
  }
}
