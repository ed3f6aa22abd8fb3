import type { RouteObject } from 'react-router';

export function peopleScreens(): RouteObject[] {
  return [];
}
