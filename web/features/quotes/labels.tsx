import { Badge } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Workspace } from '../../app/workspace';
import { titleCase } from '../../ui/format';

export const QUOTE_STATUSES = [
  'DRAFT',
  'SENT',
  'ACCEPTED',
  'DECLINED',
  'EXPIRED',
  'WITHDRAWN',
] as const;

const PALETTES: Partial<Record<string, string>> = {
  SENT: 'informational',
  ACCEPTED: 'low',
  DECLINED: 'critical',
  EXPIRED: 'high',
};

export const ADMIN_TABS = [
  ['Quotes', '/admin/quotes'],
  ['Price list', '/admin/quotes/prices'],
] as const;

export function QuoteStatusBadge({ status }: { status: string }): ReactNode {
  return <Badge colorPalette={PALETTES[status] ?? 'unset'}>{titleCase(status)}</Badge>;
}

/** By its digits, as an amount never becomes a float. */
export function formatMoney(amount: string, currency: string): string {
  return (currency === 'GBP' ? '£' : '$') + amount.replace(/\B(?=(\d{3})+\.)/g, ',');
}

/** For a field that may be left empty. */
export function checkDecimal(places: number): (text: string) => true | string {
  const pattern = new RegExp(`^(\\d+(\\.\\d{1,${places}})?)?$`);
  return (text) => pattern.test(text.trim()) || `Enter a number with at most ${places} decimals.`;
}

export function quotesPath({ company, viewer, path }: Workspace): string {
  return viewer.isAdmin && !company ? '/admin/quotes' : path('quotes');
}
