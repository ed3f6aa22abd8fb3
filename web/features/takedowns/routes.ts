import type { RouteObject } from 'react-router';

export function takedownScreens(): RouteObject[] {
  return [];
}
