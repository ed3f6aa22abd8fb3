import type { RouteObject } from 'react-router';
import { screen, type Lazy } from '../../app/screen-route';

const activityLog: Lazy = () => import('./ActivityLogScreen');

export function auditScreens(): RouteObject[] {
  return [
    screen('activity-log', activityLog, { resource: 'audit' }),
    screen('login-audit', () => import('./LoginAuditScreen'), { resource: 'audit' }),
  ];
}

export function adminAuditScreens(): RouteObject[] {
  return [screen('admin/logs', activityLog, { resource: 'audit', adminOnly: true })];
}
