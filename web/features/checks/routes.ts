import type { RouteObject } from 'react-router';

export function checkScreens(): RouteObject[] {
  return [];
}

export function adminCheckScreens(): RouteObject[] {
  return [];
}
