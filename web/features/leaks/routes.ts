import type { RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';

export function leakScreens(): RouteObject[] {
  return ['dark-web/credentials', 'dark-web/results'].map((path) =>
    screen(path, () => import('./LeaksScreen'), { resource: 'risks' }),
  );
}
