import { codeOf, NEW_PASSWORD } from '../contract/support/sign-in';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { expect } from './harness';
import { button, choosePassword, confirmPassword, logIn, test } from './identity-harness';
import { expectAccessible } from './screen-check';
import { choose, saveDrawer, signIn, STAFF } from './steps';

const logOut = (page) => choose(page, button(page, 'Account menu'), 'Log out');
const isIn = (page) => expect(button(page, 'Account menu')).toBeVisible();

test('a forgotten password is reset by a mailed link, once', async ({ page, company, mailbox }) => {
  const { email } = await company.addUser('accountAdmin');
  await page.goto('/login');
  await page.getByRole('link', { name: "Can't log in?" }).click();
  await expect(page.getByRole('heading', { name: 'Reset Your Password' })).toBeVisible();
  await page.getByLabel('Email').fill(email);
  await button(page, 'Send reset link').click();
  await expect(page.getByRole('heading', { name: 'Check Your Inbox' })).toBeVisible();
  await expect(page.getByText('within 30 minutes')).toBeVisible();
  const { link } = await mailbox.take(email, 'Reset your password');

  await page.goto(link.split('?')[0]);
  await expect(page.getByText('Incorrect signature')).toBeVisible();
  await page.goto(link);
  await choosePassword(page, 'weak', 'Reset password');
  await expect(page.getByText('You do not meet the password requirements.')).toBeVisible();
  await expectAccessible(page);
  await choosePassword(page, NEW_PASSWORD, 'Reset password');
  await expect(page.getByRole('heading', { name: 'Log in to continue' })).toBeVisible();
  await logIn(page, email, NEW_PASSWORD);
  await isIn(page);
  await page.goto(link);
  await choosePassword(page, DEMO_PASSWORD, 'Reset password');
  await expect(page.getByText('This password reset link is invalid.')).toBeVisible();
});

test('a forced change, then MFA, then the challenge stand before the screen that was asked for', async ({
  page,
  company,
  staff,
}) => {
  const { email, uuid } = await company.addUser('accountAdmin', { mfa_required: true });
  await staff.put(`/v1/users/${uuid}`, { password_change_required: true });
  await page.goto('/settings/tags');
  await logIn(page, email);
  await expect(page).toHaveURL(/\/change-password/);
  await choosePassword(page, NEW_PASSWORD, 'Change password');
  await expect(page).toHaveURL(/\/add-mfa/);
  await confirmPassword(page, NEW_PASSWORD);
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expectAccessible(page);
  const secret = await page.locator('pre').innerText();
  await page.getByLabel('Authentication Code').fill(codeOf(secret));
  await button(page, 'Verify').click();
  await expect(page.getByText('Save your recovery codes')).toBeVisible();
  const [recoveryCode] = (await page.locator('pre').innerText()).split('\n');
  await button(page, 'Continue').click();
  await expect(page).toHaveURL('/settings/tags');

  await logOut(page);
  await logIn(page, email, NEW_PASSWORD);
  await expect(page).toHaveURL('/confirm-login');
  await page.goto('/risks');
  await page.getByLabel('Authentication Code').fill(codeOf(secret, 9));
  await button(page, 'Log In').click();
  await expect(page.getByText('That code is wrong')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Authentication Code').fill(codeOf(secret, 1));
  await button(page, 'Log In').click();
  await expect(page).toHaveURL('/risks');

  await logOut(page);
  await logIn(page, email, NEW_PASSWORD);
  await button(page, 'Back to login').click();
  await logIn(page, email, NEW_PASSWORD);
  await button(page, 'Use a recovery code').click();
  await page.getByLabel('Recovery Code').fill(recoveryCode);
  await button(page, 'Log In').click();
  await isIn(page);
  await page.goto('/account/security');
  await expect(page.getByText('You have 9 recovery codes left.')).toBeVisible();
  await button(page, 'Disable').click();
  await confirmPassword(page.getByRole('dialog'), NEW_PASSWORD);
  await expect(
    page.getByRole('heading', { name: 'Set up multi-factor authentication' }),
  ).toBeVisible();
});

test('a password is changed, and another login is ended, from the account', async ({
  page,
  demo,
  company,
}) => {
  const { email } = await company.addUser('standardUser');
  const other = await Client.signedIn(demo.url, email);
  await signIn(page, demo.url, email);
  await page.goto('/');
  await page.getByRole('link', { name: 'MFA Disabled - Enable in Account' }).click();
  await button(page, 'End').click();
  await expect(button(page, 'End')).toBeHidden();
  expect((await other.get('/v1/users/me')).status).toBe(401);
  await choosePassword(page, NEW_PASSWORD, 'Change password');
  await expect(page.getByText('Please enter your current password')).toBeVisible();
  await page.getByLabel('Current password').fill(DEMO_PASSWORD);
  await button(page, 'Change password').click();
  await expect(page.getByText('Password changed successfully')).toBeVisible();
  await Client.signedIn(demo.url, email, NEW_PASSWORD);
});

test('an invitation is accepted with a password, and a broken one says why', async ({
  page,
  company,
}) => {
  const { invitation } = await company.invite('standardUser');
  for (const [link, message] of [
    ['/accept-invitation?token=x', 'Invalid invitation link. Missing required parameters.'],
    [invitation.link.replace('signature=', 'signature=0'), 'This invitation link is invalid.'],
  ]) {
    await page.goto(link);
    await expect(page.getByText(message)).toBeVisible();
  }
  await page.goto(invitation.link);
  await expect(page.getByText(company.name)).toBeVisible();
  await expectAccessible(page);
  await choosePassword(page, NEW_PASSWORD, 'Create password');
  await isIn(page);
});

test('single sign-on is set up by an admin, and used by invitation, by linking and at login', async ({
  page,
  demo,
  company,
  openId,
}) => {
  const inPopup = async (click: () => Promise<unknown>, subject?: string) => {
    const [popup] = await Promise.all([page.context().waitForEvent('page'), click()]);
    await expect(popup.getByLabel('Subject')).toBeVisible();
    await expect(page.getByText('Waiting for Okta...')).toBeVisible();
    if (subject) await popup.getByLabel('Subject').fill(subject);
    const closed = popup.waitForEvent('close');
    await (subject ? button(popup, 'Sign in') : popup.getByRole('link', { name: 'Refuse' }))
      .click()
      .catch(() => undefined);
    await closed;
    // So that the provider asks again next time.
    await page.context().clearCookies({ name: /^_session/ });
  };
  await signIn(page, demo.url, STAFF);
  await page.goto('/admin/single-sign-on');
  await button(page.getByRole('region', { name: 'Okta' }), 'Set up').click();
  await page.getByLabel('Issuer').fill(openId.settings.issuer);
  await page.getByLabel('Client ID').fill(openId.settings.client_id);
  await page.getByLabel('Client secret').fill(openId.settings.client_secret);
  await saveDrawer(page);
  await expect(page.getByText('Enabled', { exact: true })).toBeVisible();
  await logOut(page);

  await expect(button(page, 'Google')).toBeDisabled();
  await inPopup(() => button(page, 'Okta').click());
  await expect(page.getByText('Authentication cancelled')).toBeVisible();
  const { email } = await company.addUser('accountAdmin');
  await inPopup(() => button(page, 'Okta').click(), email);
  await expect(page.getByText('That Okta account is not linked')).toBeVisible();

  await logIn(page, email);
  await isIn(page);
  await page.goto('/account/security');
  await button(page, 'Link Okta').click();
  await inPopup(() => confirmPassword(page.getByRole('dialog')), email);
  await expect(button(page, 'Unlink Okta')).toBeVisible();
  await logOut(page);
  await inPopup(() => page.goto('/login?okta=true&next=//other.example'), email);
  await isIn(page);
  await expect(page).toHaveURL(`${demo.url}/`);
  await logOut(page);

  const { invitation } = await company.invite('standardUser');
  await page.goto(invitation.link);
  await inPopup(() => button(page, 'Okta').click(), 'invited');
  await isIn(page);
  await expect(page.getByRole('link', { name: /MFA Disabled/ })).toBeHidden();
  await page.goto('/account/security');
  await choosePassword(page, NEW_PASSWORD, 'Create password');
  await expect(page.getByLabel('Current password')).toBeVisible();

  await logOut(page);
  await page.evaluate(() => (window.open = () => null));
  await button(page, 'Okta').click();
  await expect(page.getByText('Popup blocked. Please allow popups for this site.')).toBeVisible();
});

test('a visitor asks for an account, staff approve it, and the visitor registers', async ({
  page,
  demo,
  mailbox,
}) => {
  const email = 'owner@newcomer.example';
  await page.goto('/login');
  await page.getByRole('link', { name: 'Create an account' }).click();
  await page.getByLabel('Business email').fill(email);
  await button(page, 'Request an account').click();
  await expect(page.getByRole('heading', { name: 'Request received' })).toBeVisible({
    timeout: 90_000,
  });

  await signIn(page, demo.url, STAFF);
  await page.goto('/admin/registration-requests');
  await button(page.getByRole('row', { name: email }), 'Approve').click();
  const { link } = await mailbox.take(email, 'Create your');
  await page.context().clearCookies();
  await page.goto(link.replace('token=', 'token=x'));
  await expect(page.getByText('Page not found')).toBeVisible();
  await page.goto(link);
  for (const [label, value] of [
    ['First name', 'New'],
    ['Last name', 'Owner'],
    ['Company name', 'Newcomer'],
    ['Telephone', '12'],
  ])
    await page.getByLabel(label).fill(value);
  await choosePassword(page, NEW_PASSWORD, 'Create account');
  await expect(page.getByText('Invalid phone number format.')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Telephone').fill('+44 20 7946 0958');
  await button(page, 'Create account').click();
  await isIn(page);
  await expect(page.getByTitle('Licence')).toHaveText('Free');
});
