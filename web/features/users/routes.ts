import { replace, type RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';

export function accountScreens(): RouteObject[] {
  return [
    screen('account', () => import('./AccountScreen')),
    screen('account/security', () => import('./SecurityScreen')),
    { path: 'general-settings', loader: () => replace('/account'), element: null },
    screen('accept-terms', () => import('../terms/AcceptTermsScreen')),
    screen('settings/users', () => import('./UsersScreen'), { resource: 'users' }),
  ];
}
