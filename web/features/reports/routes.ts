import type { RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';

const rules = { resource: 'reports' };

export function reportScreens(): RouteObject[] {
  return [
    screen('reports', () => import('./ReportsScreen'), rules),
    screen('reports/weeks', () => import('./WeeksScreen'), rules),
    screen('reports/schedules', () => import('./SchedulesScreen'), {
      permission: 'reports:viewSchedule',
    }),
    screen('reports/:reportUuid', () => import('./ReportScreen'), rules),
  ];
}

export function adminReportScreens(): RouteObject[] {
  return [
    screen('admin/reports', () => import('./ReportsScreen'), { ...rules, adminOnly: true }),
    screen('admin/reports/schedules', () => import('./SchedulesScreen'), {
      permission: 'reports:viewSchedule',
      adminOnly: true,
    }),
  ];
}
