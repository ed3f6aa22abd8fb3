import type { RouteObject } from 'react-router';

export function attackVectorScreens(): RouteObject[] {
  return [];
}
