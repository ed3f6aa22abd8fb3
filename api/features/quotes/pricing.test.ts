import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatMoney, fromCents, percentage, price, toCents } from './money';
import { priceOf } from './pricing';

const items = [
  { slug: 'pro', name: 'Pro', description: '', grants: 'pro', is_monthly: true, cents: 49_999 },
  { slug: 'once', name: 'Once', description: '', grants: null, is_monthly: false, cents: 10 },
];
const terms = {
  currency: 'USD',
  entered_rate: null,
  discount_percent: '0',
  tax_percent: '0',
  term_months: 12,
};
const line = (slug, quantity, unit_price = null) => ({ slug, quantity, unit_price });

it('converts each unit, takes the discount off, and taxes the rest', () => {
  const given = { ...terms, currency: 'GBP', discount_percent: '12.5', tax_percent: '20' };
  const pricing = priceOf(
    { ...given, items: [line('pro', 1), line('once', 3, '0.1')] },
    { items, rate: '0.7912' },
  );
  // 499.99 × 0.7912 = 395.592088. 4747.38 × 12.5% = 593.4225. 4153.96 × 20% = 830.792.
  expect(pricing.lines.map(({ unit_price, amount }) => [unit_price, amount])).toEqual([
    ['395.59', '4747.08'],
    ['0.10', '0.30'],
  ]);
  expect(pricing).toMatchObject({
    subtotal: '4747.38',
    discount: '593.42',
    tax: '830.79',
    total: '4984.75',
  });
});

it('rounds a half up where a float would round it down', () => {
  const pricing = priceOf(
    { ...terms, tax_percent: '50', items: [line('once', 1, '2.01')] },
    { items, rate: null },
  );
  expect(pricing.tax).toBe('1.01');
});

it('stays exact beyond what a float can hold', () => {
  const given = { ...terms, term_months: 59, items: [line('pro', 999_999, '9999999.99')] };
  expect(priceOf(given, { items, rate: null }).total).toBe('589999409410000.59');
});

it('needs a rate only to convert a price from the list', () => {
  const inPounds = (own) =>
    priceOf({ ...terms, currency: 'GBP', items: [line('once', 1, own)] }, { items, rate: null });
  expect(inPounds(null)).toBeNull();
  expect(inPounds('5')).toMatchObject({ total: '5.00', exchange_rate: null });
});

it('reads back every amount that it writes', () => {
  fc.assert(fc.property(fc.bigInt({ min: 0n }), (cents) => toCents(fromCents(cents)) === cents));
  expect(formatMoney('1234567.05', 'GBP')).toBe('£1,234,567.05');
});

it.each([12.5, '1e3', '-1', '1.005', '1,000', ''])('refuses %j for a price', (given) => {
  expect(price.safeParse(given).error.issues[0].message).toContain('two decimals');
});

it('refuses a percentage above 100', () => {
  expect(percentage.safeParse('100.001').success).toBe(false);
});
