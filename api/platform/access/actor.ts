import { forbidden } from '../errors';
import { allows, type Grant, type Permission, type Reach, type Resource } from './permissions';

/** Who is acting, and how far they reach. Row-level security is set from these fields. */
export interface Actor {
  /** Null for a job that nobody in particular started. */
  userUuid: string | null;
  /** Not a customer, and holds a staff role: reaches every company. */
  isStaff: boolean;
  ownCompanyUuid: string | null;
  /** The companies whose data they may see: their own, and those that granted access. */
  companyUuids: string[];
  /** Set when they may know the organisation's other companies, at least by name. */
  organisationUuid: string | null;
  /** A VIP, who sees only what concerns `personUuid`. */
  isConfined: boolean;
  personUuid: string | null;
  /** The product's own work, which also reads what is private to a VIP or locked by a licence. No user does. */
  passesGuards: boolean;
  grants: readonly Grant[];
  /** Set when a program acts for the user, with an API token or as an OAuth client. */
  credential?: { uuid: string; writes: readonly Resource[] };
  /** The login that a browser is using. */
  session?: { uuid: string; isSingleSignOn: boolean };
  /** The member of staff who is acting as the user. */
  impersonator?: { uuid: string; name: string };
  requestId?: string;
  ipAddress?: string;
}

/** What a user must do before their login is good for anything else. */
export type Pending = 'password_change' | 'mfa_setup';

/** The product itself, across all companies. */
export const SYSTEM: Actor = {
  userUuid: null,
  isStaff: true,
  ownCompanyUuid: null,
  companyUuids: [],
  organisationUuid: null,
  isConfined: false,
  personUuid: null,
  passesGuards: true,
  grants: [{ resource: '*', action: '*' }],
};

/** A job that works on one company, optionally in the name of the user who asked for it. */
export function jobActor(companyUuid: string, userUuid: string | null = null): Actor {
  return {
    ...SYSTEM,
    isStaff: false,
    userUuid,
    ownCompanyUuid: companyUuid,
    companyUuids: [companyUuid],
  };
}

export function can(actor: Actor, permission: Permission): boolean {
  return allows(actor.grants, permission);
}

export function reachOf({ isStaff, organisationUuid, isConfined }: Actor): Reach {
  if (isStaff) return 'all';
  if (organisationUuid) return 'organisation';
  return isConfined ? 'self' : 'company';
}

export function requirePermission(actor: Actor, permission: Permission): void {
  if (!can(actor, permission)) throw forbidden();
}

/** Some writes need only a permission to read, which a read-only token has. */
export function requireWriteScope(
  writes: readonly string[],
  access: Permission | 'signedIn',
): void {
  if (access === 'signedIn') throw forbidden('A token cannot change its own user.');
  if (writes.includes(access.slice(0, access.indexOf(':')))) return;
  throw forbidden(
    writes.length === 0 ? 'This token is read-only.' : 'This token has no scope to change that.',
  );
}

export function requireStaff(actor: Actor, message?: string): void {
  if (!actor.isStaff) throw forbidden(message);
}

export function requireUser(actor: Actor): string {
  if (!actor.userUuid) throw forbidden('Only a signed-in user can do this.');
  return actor.userUuid;
}
