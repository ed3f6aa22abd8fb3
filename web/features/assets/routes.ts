import type { RouteObject } from 'react-router';

export function assetScreens(): RouteObject[] {
  return [];
}
