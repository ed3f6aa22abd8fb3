import { json, type Db } from '../database/database';
import type { Action, Grant, Reach, Resource } from './permissions';

const read: Action[] = [
  'viewAny',
  'view',
  'viewDashboard',
  'viewStats',
  'viewCompanies',
  'viewSchedule',
];
const triage: Action[] = [...read, 'comment', 'assign', 'updateStatus', 'resolve'];
const write: Action[] = [...triage, 'create', 'update', 'updateSettings', 'schedule'];
const manage: Action[] = [...write, 'delete', 'approve'];

export const ACTIONS = { read, manage };

const AREAS = [
  ['risks', 'vulnerabilities', 'intelligence', 'attackVectors', 'riskTypes', 'tags'],
  ['assets', 'domains', 'ipAddresses', 'suppliers'],
  ['people', 'emails', 'vipProfiles'],
  ['takedowns'],
  ['reports', 'media'],
  ['users', 'personalAccessTokens', 'oauthClients', 'integrations'],
  ['companies', 'organisations', 'upgradeRequests'],
  ['quotes', 'leadCaptureForms'],
  ['audit'],
  ['checks', 'aclRoles', 'settings', 'appDocuments', 'releaseNotes'],
] satisfies Resource[][];

const LEVELS: Record<string, Action[]> = { R: read, T: triage, W: write, M: manage };

function grants(resource: Resource, actions: Action[]): Grant[] {
  return actions.map((action) => ({ resource, action }));
}

/** One letter for each of AREAS: Read, Triage, Write, Manage, or `-` for nothing. */
function matrixRow(levels: string): Grant[] {
  return AREAS.flatMap((resources, area) =>
    resources.flatMap((resource) => grants(resource, LEVELS[levels.charAt(area)] ?? [])),
  );
}

const readUsers = grants('users', read);
const globalLists = [...grants('tags', ['createGlobal']), ...grants('riskTypes', ['createGlobal'])];

export const DEFAULT_ROLES = {
  superAdmin: ['all', [{ resource: '*', action: '*' }]],
  consultantAdmin: [
    'all',
    [
      ...matrixRow('MMMMMWWWRW'),
      ...globalLists,
      ...grants('users', ['impersonate']),
      ...grants('companies', ['disableTerms']),
    ],
  ],
  consultant: ['all', matrixRow('WWWWWRR--R')],
  accountAdmin: [
    'company',
    [...matrixRow('WMMMMMR-R-'), ...grants('companies', ['updateSettings'])],
  ],
  standardUser: ['company', [...matrixRow('TRRRR-----'), ...readUsers]],
  partnerAdmin: ['organisation', matrixRow('WMWMMMMMR-')],
  partnerStandard: ['organisation', [...matrixRow('TRRWW-RW--'), ...readUsers]],
  enterpriseAdmin: ['organisation', matrixRow('WMMMMMM-R-')],
  enterpriseStandard: ['organisation', [...matrixRow('TRRRR-R---'), ...readUsers]],
  resellerAdmin: ['organisation', matrixRow('------WM--')],
  organisationAdmin: ['organisation', matrixRow('WMWMMMM-R-')],
  organisationDeputy: ['organisation', matrixRow('WWRWWRR-R-')],
  demoUser: ['company', matrixRow('RRRRR-----')],
  vipUser: ['self', matrixRow('T-R-------')],
  darkWebUser: ['none', grants('cleartext', ['view'])],
  alphaPreview: ['none', grants('previews', ['view'])],
} satisfies Record<string, [Reach, Grant[]]>;

export type RoleName = keyof typeof DEFAULT_ROLES;

/** Adds the roles that are missing, and leaves alone those that an admin may have edited. */
export async function seedRoles(owner: Db): Promise<void> {
  const roles = Object.entries(DEFAULT_ROLES).map(([name, [reach, permissions]]) => ({
    name,
    reach,
    permissions: json<Grant[]>(permissions),
  }));
  await owner
    .insertInto('roles')
    .values(roles)
    .onConflict((conflict) => conflict.column('name').doNothing())
    .execute();
}
