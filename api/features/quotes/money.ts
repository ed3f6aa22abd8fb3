import { z } from 'zod';

// An amount is decimal text at the edges, and a bigint of its smallest unit within.

export const CURRENCIES = ['USD', 'GBP'] as const;
export type Currency = (typeof CURRENCIES)[number];

const RATE_PLACES = 6;

function decimal(digits: number, places: number, message: string): z.ZodString {
  return z
    .string(message)
    .trim()
    .regex(new RegExp(`^\\d{1,${digits}}(\\.\\d{1,${places}})?$`), message);
}

export const price = decimal(7, 2, 'A price is text with at most two decimals, such as "1250.50".');
export const percentage = decimal(
  3,
  3,
  'A percentage is text with at most three decimals, such as "8.875".',
).refine((text) => Number(text) <= 100, 'A percentage cannot be more than 100.');
export const exchangeRate = decimal(
  2,
  RATE_PLACES,
  'A rate is text with at most six decimals, such as "0.7912".',
).refine((text) => /[1-9]/.test(text), 'A rate cannot be zero.');

function scaled(text: string, places: number): bigint {
  const [whole = '', fraction = ''] = text.split('.');
  return BigInt(whole + fraction.padEnd(places, '0'));
}

export function toCents(text: string): bigint {
  return scaled(text, 2);
}

export function fromCents(cents: bigint): string {
  const digits = cents.toString().padStart(3, '0');
  return `${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** A half rounds up. No amount is negative. */
function divided(amount: bigint, by: bigint): bigint {
  return (2n * amount + by) / (2n * by);
}

export function percentOf(cents: bigint, percent: string): bigint {
  return divided(cents * scaled(percent, 3), 100_000n);
}

export function converted(cents: bigint, rate: string): bigint {
  return divided(cents * scaled(rate, RATE_PLACES), 10n ** BigInt(RATE_PLACES));
}

const SIGNS: Record<Currency, string> = { USD: '$', GBP: '£' };

export function formatMoney(amount: string, currency: Currency): string {
  return SIGNS[currency] + amount.replace(/\B(?=(\d{3})+\.)/g, ',');
}
