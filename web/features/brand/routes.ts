import type { RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';
import { STEPS } from '../scope/steps';

export function brandScreens(): RouteObject[] {
  const rules = { resource: 'intelligence' };
  return [
    screen('intelligence/typo-squatting', () => import('./LookAlikesScreen'), rules),
    screen('intelligence/logo-search', () => import('./LogoMatchesScreen'), rules),
    screen(STEPS.BRAND_IMAGES.screen, () => import('./BrandScopeScreen'), { resource: 'assets' }),
  ];
}
