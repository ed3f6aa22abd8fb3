import { expect, it } from 'vitest';
import { DEFAULT_ROLES } from './default-roles';
import { allows } from './permissions';

const AREAS = [
  ['risks', 'vulnerabilities', 'intelligence'],
  ['assets', 'suppliers'],
  ['people', 'vipProfiles'],
  ['takedowns'],
  ['reports', 'media'],
  ['users'],
  ['personalAccessTokens', 'integrations'],
  ['companies'],
  ['quotes', 'leadCaptureForms'],
  ['audit'],
  ['checks', 'aclRoles', 'settings', 'appDocuments', 'releaseNotes'],
] as const;

/** Reach, then a level for each of AREAS. The wildcard makes the superAdmin's audit level M. */
const MATRIX = {
  superAdmin: 'all M M M M M M M M M M M',
  consultantAdmin: 'all M M M M M W W W W R W',
  consultant: 'all W W W W W R R R - - R',
  accountAdmin: 'company W M M M M M M R - R -',
  standardUser: 'company T R R R R R - - - - -',
  partnerAdmin: 'organisation W M W M M M M M M R -',
  partnerStandard: 'organisation T R R W W R - R W - -',
  enterpriseAdmin: 'organisation W M M M M M M M - R -',
  enterpriseStandard: 'organisation T R R R R R - R - - -',
  resellerAdmin: 'organisation - - - - - - - W M - -',
  organisationAdmin: 'organisation W M W M M M M M - R -',
  organisationDeputy: 'organisation W W R W W R R R - R -',
  demoUser: 'company R R R R R - - - - - -',
  vipUser: 'self T - R - - - - - - - -',
  darkWebUser: 'none - - - - - - - - - - -',
  alphaPreview: 'none - - - - - - - - - - -',
};

const ADDED_BY_LEVEL = [
  ['viewAny', 'view'],
  ['comment', 'assign', 'updateStatus'],
  ['create', 'update'],
  ['delete', 'approve'],
] as const;

function holdersOf(permission: Parameters<typeof allows>[1]) {
  return Object.entries(DEFAULT_ROLES)
    .filter(([, [, grants]]) => allows(grants, permission))
    .map(([name]) => name);
}

it('has the roles of the matrix and no others', () => {
  expect(Object.keys(DEFAULT_ROLES)).toEqual(Object.keys(MATRIX));
});

it.each(Object.entries(MATRIX))('gives %s exactly its row', (role, row) => {
  const [reach, ...levels] = row.split(' ');
  expect(DEFAULT_ROLES).toHaveProperty([role, 0], reach);
  AREAS.forEach((resources, area) => {
    const expected = ADDED_BY_LEVEL.slice(0, '-RTWM'.indexOf(levels[area] ?? '-')).flat();
    for (const resource of resources) {
      const held = ADDED_BY_LEVEL.flat().filter((action) =>
        holdersOf(`${resource}:${action}`).includes(role),
      );
      expect(held, resource).toEqual(expected);
    }
  });
});

it('keeps the special permissions to their few roles', () => {
  expect(holdersOf('users:impersonate')).toEqual(['superAdmin', 'consultantAdmin']);
  expect(holdersOf('cleartext:view')).toEqual(['superAdmin', 'darkWebUser']);
  expect(holdersOf('tags:createGlobal')).toEqual(['superAdmin', 'consultantAdmin']);
  expect(holdersOf('companies:updateSettings')).toContain('accountAdmin');
});
