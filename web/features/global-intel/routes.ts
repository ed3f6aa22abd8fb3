import type { RouteObject } from 'react-router';

export function globalIntelScreens(): RouteObject[] {
  return [];
}
