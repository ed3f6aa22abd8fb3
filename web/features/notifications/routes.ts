import type { RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';

export function notificationScreens(): RouteObject[] {
  const rules = { resource: 'risks' };
  return [
    screen('notifications', () => import('./NotificationsScreen'), rules),
    screen('settings/notifications', () => import('./NotificationSettingsScreen'), rules),
  ];
}
