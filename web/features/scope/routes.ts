import type { RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';
import { STEPS } from './steps';

export function scopeScreens(): RouteObject[] {
  return [
    screen('settings/scope', () => import('./ScopeScreen'), { resource: 'domains' }),
    screen(STEPS.DOMAINS.screen, () => import('./DomainsScreen'), { resource: 'domains' }),
    screen(STEPS.IP_ADDRESS_RANGES.screen, () => import('./RangesScreen'), {
      resource: 'ipAddresses',
    }),
    screen(STEPS.OUT_OF_SCOPE.screen, () => import('./RulesScreen'), { resource: 'assets' }),
    screen(STEPS.INDUSTRIES.screen, () => import('./IndustriesScreen'), { resource: 'assets' }),
    screen(STEPS.TECHNOLOGIES.screen, () => import('./TechnologiesScreen'), { resource: 'assets' }),
    screen(STEPS.SEARCH_TERMS.screen, () => import('../search-terms/SearchTermsScreen'), {
      resource: 'assets',
    }),
  ];
}
