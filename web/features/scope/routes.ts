import type { RouteObject } from 'react-router';

export function scopeScreens(): RouteObject[] {
  return [];
}
