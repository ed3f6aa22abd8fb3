import { replace, type RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';
import { prefixOf, scopeOf } from '../../app/scope';

export function licenceScreens(): RouteObject[] {
  return [
    {
      path: 'settings/license',
      loader: ({ params }) =>
        replace(`${prefixOf(scopeOf(params))}/settings/license/license-overview`),
      element: null,
    },
    screen('settings/license/license-overview', () => import('./LicenceScreen')),
    screen('settings/add-ons', () => import('./AddonsScreen')),
  ];
}

export function adminLicenceScreens(): RouteObject[] {
  const rules = { resource: 'companies', adminOnly: true };
  return [
    screen('admin/licences', () => import('./AdminLicencesScreen'), rules),
    screen('admin/licences/tiers', () => import('./TiersScreen'), rules),
  ];
}
