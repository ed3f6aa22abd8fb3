import type { RouteObject } from 'react-router';
import { orCrash, screen, type Lazy } from '../../app/screen-route';

const VISITOR_SCREENS: Record<string, Lazy> = {
  login: () => import('./LoginScreen'),
  'confirm-login': () => import('../mfa/ConfirmLoginScreen'),
  'forgot-password': () => import('./ForgotPasswordScreen'),
  'password-reset/:code': () => import('./ResetPasswordScreen'),
  'change-password': () => import('./ChangePasswordScreen'),
  'add-mfa': () => import('../mfa/AddMfaScreen'),
  'security-settings/mfa': () => import('../mfa/AddMfaScreen'),
  'sign-on-result': () => import('../single-sign-on/SignOnResultScreen'),
  'accept-invitation': () => import('../invitations/AcceptInvitationScreen'),
  'registration-requests': () => import('../registration/RequestAccountScreen'),
  register: () => import('../registration/RegisterScreen'),
};

/** Outside the shell, which needs a login that has nothing left to do. */
export function visitorScreens(): RouteObject[] {
  return Object.entries(VISITOR_SCREENS).map(([path, lazy]) => ({ path, lazy: orCrash(lazy) }));
}

export function adminIdentityScreens(): RouteObject[] {
  const admin = (path: string, lazy: Lazy, permission: string): RouteObject =>
    screen(`admin/${path}`, lazy, { permission, adminOnly: true });
  return [
    admin('users', () => import('../users/UsersScreen'), 'users:viewAny'),
    admin('user-roles', () => import('../roles/RolesScreen'), 'aclRoles:viewAny'),
    admin(
      'registration-requests',
      () => import('../registration/AccountRequestsScreen'),
      'companies:viewAny',
    ),
    admin('single-sign-on', () => import('../single-sign-on/ProvidersScreen'), 'settings:update'),
  ];
}
