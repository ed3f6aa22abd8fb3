import type { RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';

export function takedownScreens(): RouteObject[] {
  const rules = { resource: 'takedowns' };
  return [
    screen('takedowns', () => import('./TakedownsScreen'), rules),
    screen('takedowns/:takedownUuid', () => import('./detail/TakedownScreen'), rules),
    screen('settings/takedowns', () => import('./CreditsScreen'), rules),
  ];
}
