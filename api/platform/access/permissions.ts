export const RESOURCES = [
  'aclRoles',
  'appDocuments',
  'assets',
  'attackVectors',
  'audit',
  'checks',
  'cleartext',
  'companies',
  'domains',
  'emails',
  'integrations',
  'intelligence',
  'ipAddresses',
  'leadCaptureForms',
  'media',
  'oauthClients',
  'organisations',
  'people',
  'personalAccessTokens',
  'previews',
  'quotes',
  'releaseNotes',
  'reports',
  'risks',
  'riskTypes',
  'settings',
  'suppliers',
  'tags',
  'takedowns',
  'upgradeRequests',
  'users',
  'vipProfiles',
  'vulnerabilities',
] as const;
export type Resource = (typeof RESOURCES)[number];

export const ACTION_NAMES = [
  'viewAny',
  'view',
  'viewDashboard',
  'viewStats',
  'viewCompanies',
  'viewSchedule',
  'comment',
  'assign',
  'updateStatus',
  'resolve',
  'create',
  'update',
  'updateSettings',
  'schedule',
  'delete',
  'approve',
  'createGlobal',
  'disableTerms',
  'impersonate',
] as const;
export type Action = (typeof ACTION_NAMES)[number];

export type Permission = `${Resource}:${Action}`;

export interface Grant {
  resource: Resource | '*';
  action: Action | '*';
}

/** Whose data a role's permissions apply to, widest first. `none` marks an add-on role. */
export const REACHES = ['all', 'organisation', 'company', 'self', 'none'] as const;
export type Reach = (typeof REACHES)[number];

export function allows(grants: readonly Grant[], permission: Permission): boolean {
  const [wantedResource, wantedAction] = permission.split(':');
  return grants.some(
    ({ resource, action }) =>
      (resource === '*' || resource === wantedResource) &&
      (action === '*' || action === wantedAction),
  );
}

export function holdsAll(held: readonly Grant[], wanted: readonly Grant[]): boolean {
  return wanted.every((one) =>
    held.some(
      ({ resource, action }) =>
        [one.resource, '*'].includes(resource) && [one.action, '*'].includes(action),
    ),
  );
}

export function isNarrower(reach: Reach, than: Reach): boolean {
  return REACHES.indexOf(reach) > REACHES.indexOf(than);
}
