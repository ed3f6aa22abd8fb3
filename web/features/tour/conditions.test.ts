import { expect, it } from 'vitest';
import { isTourDue } from './conditions';

const customer = {
  isAdmin: false,
  isCustomer: true,
  permissions: [],
  isPasswordChangeRequired: false,
  isMfaRequired: false,
  isMfaEnabled: false,
  company: { hasPendingTerms: false },
};

it.each([
  [{}, null, true],
  [{}, 'true', false],
  [{ isCustomer: false }, 'false', false],
  [{ vipPersonUuid: 'p' }, 'false', false],
  [{ company: { hasPendingTerms: true } }, 'false', false],
  [{ isMfaRequired: true }, 'false', false],
  [{ isMfaRequired: true, isMfaEnabled: true }, null, true],
  [{ isMfaRequired: true, isSingleSignOn: true }, null, true],
  [{ isImpersonating: true }, null, false],
  [{ isImpersonating: true, isMfaRequired: true }, 'false', true],
])('for %j with tour-complete %s, the tour is due: %s', (differences, stored, isDue) => {
  const user = { ...customer, ...differences };
  expect([isTourDue(user, '/', stored), isTourDue(user, '/risks', stored)]).toEqual([isDue, false]);
});
