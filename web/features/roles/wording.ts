import { titleCase } from '../../ui/format';

export type RoleReach = 'ALL' | 'ORGANISATION' | 'COMPANY' | 'SELF' | 'NONE';

export const REACH_LABELS: Record<RoleReach, string> = {
  ALL: 'Every company',
  ORGANISATION: 'Organisation',
  COMPANY: 'Own company',
  SELF: 'Own profile',
  NONE: 'Add-on',
};

export const REACH_HINTS: Record<RoleReach, string> = {
  ALL: 'A member of your staff, who reaches every company.',
  ORGANISATION: 'Reaches each of the organisation’s companies that grants it access.',
  COMPANY: 'Reaches their own company.',
  SELF: 'A VIP, who sees only their own profile.',
  NONE: 'Adds to a user’s main role.',
};

/** A role's, a resource's or an action's name, in words. */
export function roleLabel(name: string): string {
  return titleCase(name.replace(/[A-Z]/g, '_$&'))
    .replace(/\b(Vip|Ip|Acl)\b/, (word) => word.toUpperCase())
    .replace('Oauth', 'OAuth');
}

const MANAGES = 'By default, manages risks, scope, settings and users.';
const TRIAGES = 'By default, reads and triages risks, and changes no settings.';

/** What the usual roles are for. */
export const ROLE_PURPOSES: Partial<Record<string, string>> = {
  accountAdmin: MANAGES,
  partnerAdmin: MANAGES,
  enterpriseAdmin: MANAGES,
  organisationAdmin: MANAGES,
  standardUser: TRIAGES,
  enterpriseStandard: TRIAGES,
  demoUser: 'By default, only reads.',
};
