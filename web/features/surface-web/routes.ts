import type { RouteObject } from 'react-router';

export function surfaceWebScreens(): RouteObject[] {
  return [];
}
