import { expect, test } from './harness';
import { expectAccessible } from './screen-check';
import { scanOf, signIn } from './steps';

test('a finding rings the bell without a reload, and can be read and unread', async ({
  page,
  demo,
}) => {
  const admin = await signIn(page, demo.url, 'admin@globex.example');
  await admin.put('/v1/notifications/read');
  const stream = page.waitForResponse((reply) => reply.request().resourceType() === 'eventsource');
  await page.goto('/notifications');
  await stream;
  const bell = page.getByRole('button', { name: /^Notifications/ });
  await expect(bell).toHaveAccessibleName('Notifications');

  await admin.importFile(scanOf([{ name: 'Ringing Flaw', host: 'bell.globex' }]));
  await expect(bell).toHaveAccessibleName('Notifications, 1 unread');
  await page.getByRole('button', { name: 'Mark Ringing Flaw as read' }).click();
  await expect(bell).toHaveAccessibleName('Notifications');
  await page.getByRole('button', { name: 'Mark Ringing Flaw as unread' }).click();
  await expect(bell).toHaveAccessibleName('Notifications, 1 unread');
  await page.getByRole('button', { name: 'Mark all as read' }).click();
  await expect(bell).toHaveAccessibleName('Notifications');
  await expectAccessible(page);

  await bell.click();
  await page.getByRole('menuitem', { name: /Ringing Flaw/ }).click();
  await expect(page.getByRole('heading', { name: 'Ringing Flaw' })).toBeVisible();
});

test('an analyst chooses their own email, and cannot switch the company’s', async ({
  page,
  demo,
}) => {
  const analyst = await signIn(page, demo.url, 'user@acme.example');
  await page.goto('/settings/notifications');
  await expect(page.getByLabel('Email notifications')).toBeDisabled();
  await expect(page.getByText('Only Account Admins can Enable or Disable')).toBeVisible();
  await page.getByRole('radiogroup', { name: 'Low' }).getByText('At once').click();
  await expect
    .poll(async () => (await analyst.read('/v1/notifications/settings')).low)
    .toBe('immediate');
  await expectAccessible(page);
});
