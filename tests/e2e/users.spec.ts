import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { enrol, visitor } from '../contract/support/sign-in';
import { Client } from '../harness/client';
import { expect } from './harness';
import { button, test } from './identity-harness';
import { expectAccessible } from './screen-check';
import { choose, confirm, saveDrawer, signIn, STAFF } from './steps';

test("a company's admin invites, edits, rescues and deletes a user, and the logs show it", async ({
  page,
  demo,
  company,
  mailbox,
}) => {
  const admin = await company.addUser('accountAdmin');
  const colleague = await company.addUser('standardUser', { first_name: 'Locked' });
  await enrol(await Client.signedIn(demo.url, colleague.email));
  const stranger = await visitor(demo.url);
  for (let guess = 0; guess < 6; guess += 1)
    await stranger.post('/v1/login', { email: colleague.email, password: 'no' });
  await signIn(page, demo.url, admin.email);
  await page.goto('/settings/users');

  await button(page, 'Invite User').click();
  const drawer = page.getByRole('dialog');
  for (const [label, value] of [
    ['First name', '=New'],
    ['Last name', 'Colleague'],
    ['Email', colleague.email],
  ])
    await drawer.getByLabel(label).fill(value);
  await expect(drawer.getByRole('option')).toHaveText([
    'Choose a role',
    'Account Admin',
    'Demo User',
    'Standard User',
    'VIP User',
  ]);
  await drawer.getByLabel('Role').selectOption('standardUser');
  await saveDrawer(page);
  await expect(page.getByText('The email address has already been taken.')).toBeVisible();
  await expectAccessible(page);
  await drawer.getByLabel('Email').fill('new@colleague.example');
  await saveDrawer(page);
  await expect(page.getByRole('row', { name: 'new@colleague.example' })).toContainText('Invited');
  await mailbox.take('new@colleague.example', 'invited');
  await choose(page, button(page, 'Actions for =New Colleague'), 'Resend invitation');
  await mailbox.take('new@colleague.example', 'invited');

  const row = page.getByRole('row', { name: colleague.email });
  const act = (action: string) => choose(page, button(page, 'Actions for Locked User'), action);
  await expect(row).toContainText('Locked out');
  await act('Lift lockout');
  await expect(row).toContainText('Active');
  await act('Remove MFA');
  await confirm(page, 'Remove MFA');
  await expect(row).toContainText('Off');
  await act('Edit');
  await drawer.getByLabel('Role').selectOption('accountAdmin');
  await saveDrawer(page);
  await expect(row).toContainText('Account Admin');
  await act('Delete');
  await confirm(page, 'Delete');
  await expect(row).toBeHidden();

  await page.goto('/activity-log?search=user updated');
  await button(page, 'User updated').click();
  await expect(drawer).toContainText('standardUser → accountAdmin');
  await page.goto('/login-audit?outcome=locked_out');
  await expect(page.getByRole('row', { name: colleague.email })).toContainText('Locked out');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export CSV').click(),
  ]);
  expect((await readFile(await download.path(), 'utf8')).trim().split('\n')).toHaveLength(2);

  await page.goto('/settings/users');
  await page.getByText('Require MFA of everyone').click();
  await confirm(page);
  await expect(page.getByText('Your account needs it before you go on.')).toBeVisible();
});

test('staff add a role, give it, and impersonate its holder', async ({ page, demo, company }) => {
  const { email, name } = await company.addUser('standardUser', { first_name: 'Audit' });
  await signIn(page, demo.url, STAFF);
  await page.goto('/admin/user-roles');
  await button(page, 'Add Role').click();
  await page.getByLabel('Name').fill('logReader');
  await page.getByLabel('Audit: View Any').check();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: 'Log Reader' })).toContainText('0 users');

  await page.goto(`/admin/users?search=${email}`);
  await button(page, name).click();
  await page.getByRole('dialog').getByLabel('Role').selectOption('logReader');
  await saveDrawer(page);
  await expect(page.getByRole('row', { name: email })).toContainText('Log Reader');
  await choose(page, button(page, `Actions for ${name}`), 'Impersonate');
  await expect(page.getByText(`Impersonating ${name} (${email})`)).toBeVisible();
  await page.goto('/account/security');
  await expect(page.getByText('This cannot be done while impersonating.')).toBeVisible();
  await page.goto('/activity-log');
  await expect(page.getByRole('row', { name: 'Impersonation started' })).toContainText(
    'Provider Admin',
  );
  await expectAccessible(page);
  await button(page, 'Stop Impersonation').click();
  await expect(page.getByText('Company Tracker')).toBeVisible();
});

test('an avatar and a signature are saved', async ({ page, demo }) => {
  const client = await signIn(page, demo.url, 'user@acme.example');
  await page.goto('/account');
  const upload = (name: string, buffer: Buffer) =>
    page.getByLabel('Avatar file').setInputFiles({ name, mimeType: 'image/png', buffer });
  await upload('text.png', Buffer.from('No picture'));
  await expect(page.getByText('Invalid file format. Allowed formats are jpg, png.')).toBeVisible();
  await upload(
    'me.png',
    await sharp({ create: { width: 9, height: 9, channels: 3, background: 'teal' } })
      .png()
      .toBuffer(),
  );
  await expect(button(page, 'Account menu').locator('img')).toBeVisible();
  await button(page, 'Remove').click();
  await expect(button(page, 'Account menu').locator('img')).toBeHidden();
  await page.getByLabel('Sign-off').fill('The security team');
  await button(page.getByRole('region', { name: 'Signature' }), 'Save').click();
  await expect
    .poll(async () => (await client.read('/v1/users/me')).signature)
    .toBe('The security team');
});

test('published terms stand before the app until they are accepted', async ({
  page,
  demo,
  company,
  staff,
}) => {
  const admin = await company.addUser('accountAdmin');
  const vip = await company.addUser('vipUser');
  await staff.post('/v1/terms', { name: 'Privacy', content: 'Text', category: 'policies' });
  await signIn(page, demo.url, STAFF);
  await page.goto('/admin/terms');
  await page.getByRole('link', { name: 'New document' }).click();
  await page.getByLabel('Name').fill('Agreement');
  await page.getByLabel('Category').selectOption('Terms (every user)');
  await page.getByLabel('Text').fill('<b>Stays text</b>');
  await page.getByText('Every company must accept it').click();
  await button(page, 'Publish').click();
  await confirm(page, 'Publish');
  await expect(page.getByRole('row', { name: 'Agreement' })).toContainText('Published');

  await page.goto(`/company/${company.uuid}/assets`);
  await button(page, 'Review terms').click();
  await confirm(page, 'Company settings');
  await expect(page.getByText('Exempt this company')).toBeVisible();

  const dialog = page.getByRole('alertdialog', { name: 'Accept Terms' });
  await (await signIn(page, demo.url, STAFF)).post(`/v1/impersonate/${admin.uuid}`);
  await page.goto('/');
  await button(dialog, 'Close').click();
  await expect(page.getByText('Terms not accepted – scans may not run.')).toBeVisible();

  await signIn(page, demo.url, vip.email);
  await page.goto('/');
  await expect(page).toHaveURL('/accept-terms');
  await expect(dialog).toContainText('<b>Stays text</b>');
  await page.keyboard.press('Escape');
  await dialog.getByText('I accept Agreement').click();
  await expect(button(dialog, 'Continue')).toBeDisabled();
  await expectAccessible(page);
  await dialog.getByText('I accept Privacy').click();
  await button(dialog, 'Continue').click();
  await expect(page).toHaveURL(/\/people\/.*\/risk-types/);

  await signIn(page, demo.url, admin.email);
  await page.goto('/');
  await choose(page, button(page, 'Account menu'), 'Terms and Policies');
  await expect(page.getByText(`Accepted by ${vip.name}`)).toHaveCount(2);
  for (const { uuid } of await staff.read('/v1/terms')) await staff.delete(`/v1/terms/${uuid}`);
});
