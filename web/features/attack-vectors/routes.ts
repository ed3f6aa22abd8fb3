import type { RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';

export function attackVectorScreens(): RouteObject[] {
  const rules = { resource: 'attackVectors' };
  return [
    screen('attack-vectors', () => import('./AttackVectorsScreen'), rules),
    screen('attack-vectors/:vectorUuid', () => import('./AttackVectorScreen'), rules),
  ];
}
