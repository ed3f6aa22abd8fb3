import { replace, type RouteObject } from 'react-router';
import { prefixOf, scopeOf } from '../../app/scope';
import { screen } from '../../app/screen-route';
import { STEPS } from '../scope/steps';

export function peopleScreens(): RouteObject[] {
  const rules = { resource: 'people' };
  return [
    {
      path: 'people',
      loader: ({ params }) => replace(`${prefixOf(scopeOf(params))}/people/dashboard`),
      element: null,
    },
    screen('people/dashboard', () => import('./PeopleScreen'), rules),
    screen('people/visualisation', () => import('./graph/PeopleGraphScreen'), rules),
    screen(STEPS.PEOPLE.screen, () => import('./scope/PeopleScopeScreen'), rules),
  ];
}
