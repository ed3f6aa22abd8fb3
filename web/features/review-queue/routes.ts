import type { RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';

export function reviewQueueScreens(): RouteObject[] {
  return ['admin/review-queue', 'admin/review-queue/rejected'].map((path) =>
    screen(path, () => import('./ReviewQueueScreen'), {
      permission: 'risks:approve',
      adminOnly: true,
    }),
  );
}
