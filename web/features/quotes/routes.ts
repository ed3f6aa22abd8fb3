import type { RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';

export function quoteScreens(): RouteObject[] {
  const rules = { resource: 'quotes' };
  return [
    screen('quotes', () => import('./QuotesScreen'), rules),
    screen('quotes/new', () => import('./EditorScreen'), { permission: 'quotes:create' }),
    screen('quotes/:quoteUuid', () => import('./QuoteScreen'), rules),
    screen('quotes/:quoteUuid/edit', () => import('./EditorScreen'), {
      permission: 'quotes:update',
    }),
  ];
}

export function adminQuoteScreens(): RouteObject[] {
  const rules = { resource: 'quotes', adminOnly: true };
  return [
    screen('admin/quotes', () => import('./QuotesScreen'), rules),
    screen('admin/quotes/prices', () => import('./PriceListScreen'), rules),
  ];
}
