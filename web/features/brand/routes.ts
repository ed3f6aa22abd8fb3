import type { RouteObject } from 'react-router';

export function brandScreens(): RouteObject[] {
  return [];
}
