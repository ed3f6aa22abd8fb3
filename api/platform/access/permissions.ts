export type Resource =
  | 'aclRoles'
  | 'appDocuments'
  | 'assets'
  | 'attackVectors'
  | 'audit'
  | 'checks'
  | 'cleartext'
  | 'companies'
  | 'domains'
  | 'emails'
  | 'integrations'
  | 'intelligence'
  | 'ipAddresses'
  | 'leadCaptureForms'
  | 'media'
  | 'oauthClients'
  | 'organisations'
  | 'people'
  | 'personalAccessTokens'
  | 'previews'
  | 'quotes'
  | 'releaseNotes'
  | 'reports'
  | 'risks'
  | 'riskTypes'
  | 'settings'
  | 'suppliers'
  | 'tags'
  | 'takedowns'
  | 'upgradeRequests'
  | 'users'
  | 'vipProfiles'
  | 'vulnerabilities';

export type Action =
  | 'viewAny'
  | 'view'
  | 'viewDashboard'
  | 'viewStats'
  | 'viewCompanies'
  | 'viewSchedule'
  | 'comment'
  | 'assign'
  | 'updateStatus'
  | 'resolve'
  | 'create'
  | 'update'
  | 'updateSettings'
  | 'schedule'
  | 'delete'
  | 'approve'
  | 'createGlobal'
  | 'disableTerms'
  | 'impersonate';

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
