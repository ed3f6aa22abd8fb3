import type { RouteObject } from 'react-router';
import { screen, type Lazy } from '../../app/screen-route';
import { STEPS } from '../scope/steps';

const rules = { resource: 'assets' };
const scanScope: Lazy = () => import('./ScanScopeScreen');

export function scannerScreens(): RouteObject[] {
  return [
    screen(STEPS.INFRASTRUCTURE_SCANNING.screen, scanScope, rules),
    screen(STEPS.WEB_APPLICATION_SCANNING.screen, scanScope, rules),
    screen('assets/discovery-scans', () => import('./DiscoveryScansScreen'), rules),
    screen('assets/discovery-scans/:runUuid', () => import('./DiscoveryScanScreen'), rules),
  ];
}

export function adminScannerScreens(): RouteObject[] {
  return [
    screen('admin/checks/vulnerability-scans', () => import('./AdminScansScreen'), {
      resource: 'checks',
      adminOnly: true,
    }),
  ];
}
