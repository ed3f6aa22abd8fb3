import { describe, expect, it } from 'vitest';
import { guard, hasPermission, safeNext } from './guards';

const at = (pathname, search = '') => ({ pathname, search });
const user = {
  isAdmin: false,
  permissions: ['risks:viewAny'],
  isPasswordChangeRequired: false,
  isMfaRequired: false,
  isMfaEnabled: false,
};

describe('guard', () => {
  it('sends a visitor to log in, and remembers where they were going', () => {
    expect(guard(null, at('/risks', '?page=2'), {})).toEqual({
      to: '/login?next=%2Frisks%3Fpage%3D2',
    });
  });

  it('applies its rules in order', () => {
    let current = {
      ...user,
      permissions: [],
      isPasswordChangeRequired: true,
      isMfaRequired: true,
      vipPersonUuid: 'p',
      company: { hasPendingTerms: true },
    };
    const steps = [
      [{ to: '/change-password' }, { isPasswordChangeRequired: false }],
      [{ to: '/add-mfa' }, { isMfaEnabled: true }],
      [{ to: '/', denied: true }, { permissions: ['risks:viewAny'] }],
      [{ to: '/accept-terms' }, { company: { hasPendingTerms: false } }],
      [{ to: '/people/p/risk-types' }, { vipPersonUuid: null }],
      [null, {}],
    ];
    for (const [verdict, cure] of steps) {
      expect(guard(current, at('/risks'), { resource: 'risks' })).toEqual(verdict);
      current = { ...current, ...cure };
    }
  });

  it('does not ask someone who is impersonating to set up MFA', () => {
    expect(guard({ ...user, isMfaRequired: true, isImpersonating: true }, at('/'), {})).toBeNull();
  });

  it('leaves the second factor of a single sign-on to its provider', () => {
    expect(guard({ ...user, isMfaRequired: true, isSingleSignOn: true }, at('/'), {})).toBeNull();
  });

  it('leaves a VIP whose person was erased their account alone', () => {
    expect(guard({ ...user, roles: ['vipUser'] }, at('/risks'), {})).toEqual({
      to: '/account',
    });
  });

  it('keeps customers out of admin screens', () => {
    expect(guard(user, at('/admin/companies'), { adminOnly: true })?.denied).toBe(true);
    expect(
      guard({ ...user, isAdmin: true }, at('/admin/companies'), { adminOnly: true }),
    ).toBeNull();
  });

  it.each([
    ['/people/p/risk-types', true],
    ['/people/p/risk-types/t', true],
    ['/people/p/risks/r', true],
    ['/account', true],
    ['/account/security', true],
    ['/vip-profiles/v', true],
    ['/vip-profiles/v/messages', true],
    ['/vip-profiles/v/settings', true],
    ['/vip-profiles', false],
    ['/people/dashboard', false],
    ['/people/other/risk-types', false],
    ['/people/p/risk-kanban', false],
    ['/', false],
  ])('lets a VIP open %s: %s', (path, isAllowed) => {
    expect(guard({ ...user, vipPersonUuid: 'p' }, at(path), {}) === null).toBe(isAllowed);
  });
});

it('understands wildcards in permissions', () => {
  expect(
    ['*:*', 'risks:*', '*:view', 'tags:*'].map((held) => hasPermission([held], 'risks:view')),
  ).toEqual([true, true, true, false]);
});

describe('safeNext', () => {
  it.each([
    'https://other.example',
    '//other.example',
    '/\\other.example',
    '/\t/other.example',
    '/.//other.example',
    'javascript:void(0)',
    '/login',
    null,
  ])('never follows %s', (next) => expect(safeNext(next, true)).toBe('/'));

  it.each([
    ['/risks?search=ssh', true],
    ['/settings/company', true],
    ['/company/c/risk-kanban', true],
    ['/company/c/takedowns/t', true],
    ['/company/c/supplier-risks/s', true],
    ['/company/c/settings/tags', false],
    ['/admin/companies', false],
  ])('follows %s for an admin, and for a customer: %s', (next, forCustomer) => {
    expect(safeNext(next, true)).toBe(next);
    expect(safeNext(next, false)).toBe(forCustomer ? next : '/');
  });
});
