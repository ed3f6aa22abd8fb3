import { withoutPrefix } from './scope';

export interface GuardedUser {
  readonly isAdmin: boolean;
  readonly roles?: readonly string[];
  readonly permissions: readonly string[];
  readonly isPasswordChangeRequired: boolean;
  readonly isMfaRequired: boolean;
  readonly isMfaEnabled: boolean;
  readonly isImpersonating?: boolean;
  readonly isSingleSignOn?: boolean;
  readonly vipPersonUuid?: string | null;
  readonly company?: { readonly hasPendingTerms: boolean } | null;
}

/** What a route asks of its user. It is a courtesy: the API decides what anyone may see. */
export interface RouteRules {
  resource?: string;
  /** For a screen that needs more than `viewAny`. */
  permission?: string;
  adminOnly?: boolean;
  /** Keeps nobody out: the header says so. */
  isBeta?: boolean;
}

/** `denied` shows a notice on the way. */
export type Verdict = { to: string; denied?: true } | null;

export function hasPermission(permissions: readonly string[], permission: string): boolean {
  const [resource, action] = permission.split(':');
  return [permission, `${resource}:*`, `*:${action}`, '*:*'].some((held) =>
    permissions.includes(held),
  );
}

/** The address of a screen that has to come before `next`. */
export function onTheWayTo(screen: string, next: string | null): string {
  return !next || next === '/' ? screen : `${screen}?next=${encodeURIComponent(next)}`;
}

export function loginPath(next: string): string {
  return onTheWayTo('/login', next);
}

export function lacksSecondFactor(user: GuardedUser): boolean {
  return !user.isMfaEnabled && !user.isSingleSignOn && !user.isImpersonating;
}

const ACCOUNT = '/account';

/** What every user has, whatever their role. */
function isPersonalPath(pathname: string): boolean {
  return /^\/(account(\/security)?|release-notes|documents)\/?$/.test(pathname);
}

function isVipPath(pathname: string, personUuid: string): boolean {
  const ownProfile = new RegExp(`^/people/${personUuid}/(risk-types(/[^/]+)?|risks/[^/]+)/?$`);
  // The API knows no profile but their own.
  const anyProfile = /^\/vip-profiles\/[^/]+(\/messages|\/settings)?\/?$/;
  const screen = withoutPrefix(pathname);
  return ownProfile.test(screen) || anyProfile.test(screen) || isPersonalPath(pathname);
}

/**
 * Where to send a user in place of this screen, if anywhere. The first rule that applies wins.
 * Until a challenge is answered there is no user, and the login screen leads on to it.
 */
export function guard(
  user: GuardedUser | null | undefined,
  location: { pathname: string; search: string },
  rules: RouteRules,
): Verdict {
  const sendTo = (to: string): Verdict => (location.pathname === to ? null : { to });
  if (!user) return { to: loginPath(location.pathname + location.search) };
  if (user.isPasswordChangeRequired && !user.isImpersonating) return sendTo('/change-password');
  if (user.isMfaRequired && lacksSecondFactor(user)) return sendTo('/add-mfa');
  const needed = rules.permission ?? (rules.resource && `${rules.resource}:viewAny`);
  const mayView = !needed || hasPermission(user.permissions, needed);
  if (!mayView || (rules.adminOnly && !user.isAdmin)) return { to: '/', denied: true };
  // A VIP whose person was erased has only their account left.
  if (!user.vipPersonUuid)
    return user.roles?.includes('vipUser') && !isPersonalPath(location.pathname)
      ? { to: ACCOUNT }
      : null;
  if (user.company?.hasPendingTerms) return sendTo('/accept-terms');
  return isVipPath(location.pathname, user.vipPersonUuid)
    ? null
    : { to: `/people/${user.vipPersonUuid}/risk-types` };
}

const SIGN_IN_STEPS = /^\/(login|confirm-login|change-password|add-mfa|security-settings)\b/;
// With takedowns and suppliers, as mailed alerts link to them.
const CUSTOMER_COMPANY_AREAS =
  /^\/(assets?|risks?|vulnerabilities|reports?|intelligence|vip|people|takedowns|suppliers?)\b/;

/** Where to go after logging in: `next` if it is a place in this app that suits the user. */
export function safeNext(next: string | null, isAdmin: boolean): string {
  const origin = 'https://app.invalid';
  if (!next?.startsWith('/') || !URL.canParse(next, origin)) return '/';
  const { origin: target, pathname, search } = new URL(next, origin);
  if (target !== origin || pathname.startsWith('//') || SIGN_IN_STEPS.test(pathname)) return '/';
  const screen = withoutPrefix(pathname);
  const suitsCustomer =
    !screen.startsWith('/admin') &&
    (!pathname.includes('/company/') || CUSTOMER_COMPANY_AREAS.test(screen));
  return isAdmin || suitsCustomer ? pathname + search : '/';
}
