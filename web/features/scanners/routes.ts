import type { RouteObject } from 'react-router';

export function scannerScreens(): RouteObject[] {
  return [];
}

export function adminScannerScreens(): RouteObject[] {
  return [];
}
