import { replace, type RouteObject } from 'react-router';
import { prefixOf, scopeOf } from '../../app/scope';
import { screen } from '../../app/screen-route';
import { INTEL } from './addresses';

export function globalIntelScreens(): RouteObject[] {
  const rules = { resource: 'risks' };
  return [
    {
      path: 'global-intel',
      loader: ({ params }) => replace(`${prefixOf(scopeOf(params))}/${INTEL.dashboard}`),
      element: null,
    },
    screen(INTEL.dashboard, () => import('./IntelDashboardScreen'), rules),
    screen(INTEL.cves, () => import('./vulnerabilities/CvesScreen'), rules),
    screen(`${INTEL.cves}/:cve`, () => import('./vulnerabilities/CveScreen'), rules),
    screen(INTEL.malware, () => import('./malware/MalwareListScreen'), rules),
    screen(INTEL.indicators, () => import('./malware/IndicatorsScreen'), rules),
    screen(`${INTEL.malware}/:malwareUuid`, () => import('./malware/MalwareScreen'), rules),
    screen(INTEL.breaches, () => import('./incidents/BreachesScreen'), rules),
    screen(INTEL.leakPosts, () => import('./incidents/LeakPostsScreen'), rules),
    screen(INTEL.groups, () => import('./groups/ThreatGroupsScreen'), rules),
    screen(`${INTEL.groups}/:groupUuid`, () => import('./groups/ThreatGroupScreen'), rules),
    screen(`${INTEL.techniques}/:techniqueUuid`, () => import('./groups/TechniqueScreen'), rules),
    screen(INTEL.securityFeeds, () => import('./incidents/SecurityFeedsScreen'), rules),
  ];
}
