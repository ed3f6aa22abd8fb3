import { replace, type RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';

export function checkScreens(): RouteObject[] {
  return [screen('settings/checks', () => import('./CompanyChecksScreen'), { resource: 'assets' })];
}

export function adminCheckScreens(): RouteObject[] {
  const rules = { resource: 'checks', adminOnly: true };
  return [
    screen('admin/checks', () => import('./AdminChecksScreen'), rules),
    screen('admin/checks/osint-plugins', () => import('../plugins/PluginListScreen'), rules),
    screen('admin/osint-plugins/:slug', () => import('../plugins/PluginScreen'), rules),
    screen('admin/checks/external-search', () => import('../sources/SourcesScreen'), rules),
    screen('admin/checks/news-feeds', () => import('../surface-web/NewsFeedsScreen'), rules),
    {
      path: 'admin/sources',
      loader: () => replace('/admin/checks/external-search'),
      element: null,
    },
  ];
}
