import type { RouteObject } from 'react-router';
import { orCrash, screen } from '../../app/screen-route';

/** Outside the shell, so that it works for whoever cannot get in. */
export function openSupportScreens(): RouteObject[] {
  return [{ path: 'support-requests', lazy: orCrash(() => import('./AskForSupportScreen')) }];
}

export function adminSupportScreens(): RouteObject[] {
  const rules = { resource: 'users', adminOnly: true };
  return [screen('admin/support-requests', () => import('./SupportQueueScreen'), rules)];
}
