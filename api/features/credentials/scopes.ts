import { ACTIONS } from '../../platform/access/default-roles';
import { allows, type Grant, type Resource } from '../../platform/access/permissions';

const AREA_NAMES = [
  'risks',
  'assets',
  'suppliers',
  'people',
  'takedowns',
  'reports',
  'users',
  'companies',
  'audit',
] as const;
type Area = (typeof AREA_NAMES)[number];

/** No area holds credentials, cleartext passwords or the platform's own settings. */
const AREAS: Record<Area, Resource[]> = {
  risks: ['risks', 'vulnerabilities', 'intelligence', 'attackVectors', 'riskTypes', 'tags'],
  assets: ['assets', 'domains', 'ipAddresses'],
  suppliers: ['suppliers'],
  people: ['people', 'emails', 'vipProfiles'],
  takedowns: ['takedowns'],
  reports: ['reports', 'media'],
  users: ['users'],
  companies: [
    'companies',
    'organisations',
    'upgradeRequests',
    'quotes',
    'leadCaptureForms',
    'integrations',
  ],
  audit: ['audit'],
};

type Level = 'read' | 'write';
export type TokenScope = Exclude<Level | `${Area}:${Level}`, 'audit:write'>;

/** `read` and `write` alone stand for every area. Writing includes reading. */
export const TOKEN_SCOPES: TokenScope[] = [
  'read',
  'write',
  ...AREA_NAMES.flatMap((area) => [`${area}:read`, `${area}:write`] as const).filter(
    (scope) => scope !== 'audit:write',
  ),
];

export function covers(held: readonly TokenScope[], wanted: string): boolean {
  const asWrite = wanted.replace(/read$/, 'write');
  const level = wanted.replace(/^.*:/, '');
  return held.some((scope) => [wanted, asWrite, level, 'write'].includes(scope));
}

function resourcesAt(scopes: readonly TokenScope[], level: Level): Resource[] {
  return AREA_NAMES.filter((area) => covers(scopes, `${area}:${level}`)).flatMap(
    (area) => AREAS[area],
  );
}

/** What is left of a user's permissions within the scopes. */
export function narrow(
  held: readonly Grant[],
  scopes: readonly TokenScope[],
): { grants: Grant[]; writes: Resource[] } {
  const writes = resourcesAt(scopes, 'write');
  const grants = resourcesAt(scopes, 'read').flatMap((resource) => {
    const own = held.filter((grant) => grant.resource === resource || grant.resource === '*');
    return (writes.includes(resource) ? ACTIONS.manage : ACTIONS.read)
      .filter((action) => allows(own, `${resource}:${action}`))
      .map((action) => ({ resource, action }));
  });
  return { grants, writes };
}
