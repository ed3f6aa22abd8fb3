import type { RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';
import { STEPS } from '../scope/steps';

export function vipScreens(): RouteObject[] {
  const rules = { resource: 'vipProfiles' };
  return [
    screen('vip-profiles', () => import('./VipListScreen'), rules),
    screen('vip-profiles/:profileUuid', () => import('./profile/OverviewScreen'), rules),
    screen('vip-profiles/:profileUuid/messages', () => import('./profile/MessagesScreen'), rules),
    screen(
      'vip-profiles/:profileUuid/settings',
      () => import('./profile/VipSettingsScreen'),
      rules,
    ),
    screen(STEPS.VIPS.screen, () => import('./scope/VipScopeScreen'), rules),
  ];
}
