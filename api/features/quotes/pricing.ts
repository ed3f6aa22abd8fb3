import { converted, fromCents, percentOf, toCents } from './money';
import type { Line, PriceItem, Pricing, StoredQuote } from './tables';

export type Terms = Pick<
  StoredQuote,
  'items' | 'currency' | 'entered_rate' | 'discount_percent' | 'tax_percent' | 'term_months'
>;

/** Today's prices, in dollars, and today's rate to pounds if one is known. */
export interface Market {
  items: readonly PriceItem[];
  rate: string | null;
}

/**
 * Each unit price is converted and rounded first, so that every line multiplies out as it is
 * printed. The discount comes before tax. Null when a price in pounds needs a rate, and there is none.
 */
export function priceOf(terms: Terms, market: Market): Pricing | null {
  const converts = terms.currency === 'GBP' && terms.items.some((item) => item.unit_price === null);
  const rate = converts ? (terms.entered_rate ?? market.rate) : null;
  if (converts && !rate) return null;
  const lines = terms.items.flatMap(({ slug, quantity, unit_price: own }): Line[] => {
    const listed = market.items.find((item) => item.slug === slug);
    if (!listed) return [];
    const { name, description, grants, is_monthly: isMonthly, cents } = listed;
    const unit = own === null ? converted(BigInt(cents), rate ?? '1') : toCents(own);
    const months = isMonthly ? terms.term_months : null;
    const amount = fromCents(unit * BigInt(quantity) * BigInt(months ?? 1));
    return [
      { slug, name, description, grants, quantity, unit_price: fromCents(unit), months, amount },
    ];
  });
  const subtotal = lines.reduce((total, line) => total + toCents(line.amount), 0n);
  const discount = percentOf(subtotal, terms.discount_percent);
  const tax = percentOf(subtotal - discount, terms.tax_percent);
  return {
    lines,
    exchange_rate: rate,
    subtotal: fromCents(subtotal),
    discount: fromCents(discount),
    tax: fromCents(tax),
    total: fromCents(subtotal - discount + tax),
  };
}
