import type { RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';

/** The screens from which staff run the installation itself. */
export function adminOperationScreens(): RouteObject[] {
  const rules = { resource: 'settings', adminOnly: true };
  const bulkRules = { resource: 'companies', adminOnly: true };
  return [
    screen('admin/settings', () => import('./AdminSettingsScreen'), rules),
    screen('admin/settings/environment', () => import('./EnvironmentScreen'), rules),
    screen('tests', () => import('../diagnostics/DiagnosticsScreen'), rules),
    screen('tests/jobs', () => import('../job-queue/JobsScreen'), rules),
    screen('demo-accounts', () => import('../demo-accounts/DemoAccountsScreen'), rules),
    screen('admin/bulk', () => import('../bulk-operations/NewOperationScreen'), bulkRules),
    screen('admin/bulk/history', () => import('../bulk-operations/HistoryScreen'), bulkRules),
    screen(
      'admin/bulk/:operationUuid',
      () => import('../bulk-operations/OperationScreen'),
      bulkRules,
    ),
  ];
}
