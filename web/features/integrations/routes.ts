import type { RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';

export function integrationScreens(): RouteObject[] {
  return [
    screen('third-party-integrations', () => import('./IntegrationsScreen'), {
      resource: 'integrations',
    }),
  ];
}
