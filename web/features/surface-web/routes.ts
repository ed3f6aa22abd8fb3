import type { RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';

export function surfaceWebScreens(): RouteObject[] {
  const rules = { resource: 'intelligence' };
  return [
    screen('intelligence', () => import('../intelligence/IntelligenceScreen'), rules),
    screen('intelligence/surface-web-intelligence', () => import('./SurfaceWebScreen'), rules),
  ];
}
