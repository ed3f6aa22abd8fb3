import type { RouteObject } from 'react-router';
import { screen, type Lazy } from '../../app/screen-route';
import { ASSET_TYPES, KINDS, MIXED_LISTS } from './kinds';

const rules = { resource: 'assets' };
const list: Lazy = () => import('./list/AssetListScreen');

export function assetScreens(): RouteObject[] {
  const slugs = [...ASSET_TYPES.map((type) => KINDS[type].slug), ...MIXED_LISTS];
  return [
    screen('assets', () => import('./AssetOverviewScreen'), rules),
    ...slugs.map((slug) => screen(`assets/${slug}`, list, rules)),
    screen('assets/domains/changes', () => import('./changes/AssetChangesScreen'), rules),
    screen('assets/locations', () => import('./locations/AssetLocationsScreen'), rules),
    screen('assets/:assetUuid', () => import('./detail/AssetScreen'), rules),
  ];
}
