import type { RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';

export function credentialScreens(): RouteObject[] {
  return [
    screen('settings/api-tokens', () => import('./TokensScreen'), {
      resource: 'personalAccessTokens',
    }),
    screen('settings/oauth-clients', () => import('./ClientsScreen'), { resource: 'oauthClients' }),
    screen('api-request-logs', () => import('./RequestsScreen'), { resource: 'audit' }),
  ];
}
