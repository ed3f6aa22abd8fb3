import type { Page } from '@playwright/test';
import { PICTURE } from '../contract/support/furnishings/people';
import { expect, test } from './harness';
import { expectAccessible, expectSoundScreen } from './screen-check';
import { companyWith, confirm, saveDrawer, signIn, STAFF } from './steps';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const row = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });
const dialog = (page: Page) => page.getByRole('dialog');

test("the screens of people and VIPs are sound, and keep a guard from the company's admin", async ({
  page,
  demo,
}) => {
  test.slow();
  const admin = await signIn(page, demo.url, 'admin@acme.example');
  const [profile] = await admin.read('/v1/vip-profiles?search=Executive');
  const person = `/people/${profile.person_uuid}`;
  await expectSoundScreen(page, '/people', 'Acme Finance Lead');
  await page.getByRole('link', { name: 'External' }).click();
  await expect(page.locator('tbody tr')).toHaveCount(2);
  await expectSoundScreen(page, '/settings/scope/people', 'Strict email scope');
  await expectSoundScreen(page, '/settings/scope/users', '2 of 5 VIPs');
  await expectSoundScreen(page, '/vip-profiles', 'Acme Finance Director');
  await expectSoundScreen(page, `${person}/risk-kanban`, 'VIP PROFILE');
  await expectSoundScreen(page, `${person}/risk-types`, 'Plain summary');
  await expect(page.getByRole('navigation', { name: 'breadcrumb' })).toContainText('All People');
  await page.getByRole('link', { name: 'Stealer Log' }).click();
  await row(page, 'Private to a VIP').getByRole('link').click();
  await expect(page.getByText('This risk is guarded')).toBeVisible();
  await expect(page.getByRole('button', { name: /Comments|Edit|Unguard/ })).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Description' })).toHaveCount(0);
  await expectAccessible(page);

  for (const uuid of ['00000000-0000-0000-0000-000000000000', crypto.randomUUID()]) {
    await page.goto(`/people/${uuid}/risk-types`);
    await expect(page).toHaveURL('/404');
  }
  await signIn(page, demo.url, 'admin@free.example');
  await expectSoundScreen(page, '/vip-profiles', 'Upgrade to protect');
  await page.goto('/people/dashboard');
  await expect(page.getByText('No People Configured')).toBeVisible();
  await signIn(page, demo.url, STAFF);
  await page.goto('/');
  await page
    .getByRole('region', { name: 'VIP Tracker' })
    .getByRole('link', { name: 'Acme Executive' })
    .click();
  await expect(page).toHaveURL(`/company/${profile.company_uuid}${person}/risk-types`);
});

test('the graph is filtered, explored by keyboard, and drawn even without its worker', async ({
  page,
  demo,
}) => {
  await signIn(page, demo.url, 'admin@acme.example');
  await expectSoundScreen(page, '/people/visualisation', 'Arrow keys step through them.');
  const graph = page.locator('[data-drawn]');
  await expect(graph).toHaveAttribute('data-layout', 'force');
  await graph.press('ArrowRight');
  const personPanel = page.getByRole('region', { name: 'Person panel' });
  const riskPanel = page.getByRole('region', { name: 'Risk panel' });
  await expect(personPanel.getByRole('heading', { name: 'Acme Executive' })).toBeVisible();
  await personPanel.getByRole('button', { name: /^Stealer Log/ }).press('Enter');
  await expect(riskPanel).toContainText('This risk is private to the VIP.');
  await riskPanel.getByRole('button', { name: /Acme Executive/ }).press('Enter');
  await personPanel.getByRole('button', { name: /Skyway Travel/ }).press('Enter');
  await expect(riskPanel).toContainText('Affected Areas');
  await expect(riskPanel.getByRole('link', { name: 'See Risk' })).toHaveAttribute(
    'href',
    /^\/people\/.+\/risk-types\/./,
  );
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(graph).toBeFocused();
  for (let step = 0; step < 8; step += 1) await button(page, 'Zoom in').click();
  await expect(graph).toHaveAttribute('data-zoom', '5.00');

  await page.getByLabel('People Shown').selectOption('5');
  await expect(page.getByText('The 5 with the highest threat scores')).toBeVisible();
  await page.route(/layout-worker/, (route) => route.abort());
  await page.goto('/people/visualisation?severity=critical');
  await expect(page).toHaveURL('/people/visualisation');
  await page.goto('/people/visualisation');
  await expect(page.getByText('2 people.')).toBeVisible();
  await button(page, 'Mixed').click();
  await expect(graph).toHaveAttribute('data-drawn', '2');
  await expect(graph).toHaveAttribute('data-layout', 'direct');
  // Two nodes side by side, fitted to the middle with their labels below them.
  const { width, height } = await graph.boundingBox();
  await graph.click({ position: { x: width / 2 - 80, y: height / 2 - 25 } });
  await expect(personPanel.or(riskPanel)).toContainText('Acme Engineer');
});

test('people are imported, combined, split, made VIPs and erased', async ({ page, demo }) => {
  test.slow();
  const { prefix } = await companyWith(await signIn(page, demo.url, STAFF), []);
  await page.goto(`${prefix}/settings/scope/people`);
  await button(page, 'Import list').click();
  const list = 'Name,Email\nBuyer,buyer@shop.example\nBuyer At Home,buyer@home.example\nNobody,\n';
  await page
    .getByLabel('File to import', { exact: true })
    .setInputFiles({ name: 'people.csv', mimeType: 'text/csv', buffer: Buffer.from(list) });
  await expect(dialog(page)).toContainText('Row 4: It has no Email.');
  await dialog(page).getByRole('button', { name: 'Import', exact: true }).click();
  await button(page, 'Done').click();
  await page.getByLabel('Select all on this page').check();
  await button(page, 'Combine').click();
  await dialog(page).getByRole('button', { name: 'Combine' }).click();
  await expect(page.locator('tbody tr')).toHaveText([/buyer@home.example · buyer@shop.example/]);

  await button(page, 'Split Buyer').click();
  await dialog(page).getByText('buyer@shop.example').click();
  await dialog(page).getByLabel('Name').fill('Shop Desk');
  await expectAccessible(page);
  await dialog(page).getByRole('button', { name: 'Split' }).click();
  await button(page, 'Edit Shop Desk').click();
  await dialog(page).getByRole('textbox', { name: 'Email address' }).fill('buyer@home.example');
  await button(page, 'Add address').click();
  await expect(dialog(page)).toContainText('The email address has already been taken.');
  await dialog(page).getByRole('textbox', { name: 'Name' }).fill('Not saved');
  await page.keyboard.press('Escape');
  await confirm(page, 'Close');

  await button(page, 'Add person').click();
  await dialog(page).getByLabel('Name').fill('Chair');
  await dialog(page).getByLabel('Email addresses').fill('chair@home.example');
  await saveDrawer(page);
  await page.getByText('Strict email scope', { exact: true }).click();
  await expect(page.getByText('Settings updated')).toBeVisible();
  await page.getByLabel('Select Shop Desk').check();
  await button(page, 'Erase').click();
  await dialog(page).getByText('I understand').click();
  await dialog(page).getByRole('button', { name: 'Erase' }).click();
  await expect(page.locator('tbody tr')).toHaveText([/Buyer/, /Chair/]);

  await page.goto(`${prefix}/settings/scope/users`);
  await button(page, 'Add VIP').click();
  await dialog(page).getByLabel('Person').selectOption({ label: 'Chair (chair@home.example)' });
  await dialog(page).getByRole('button', { name: 'Add VIP' }).click();
  await page.getByRole('link', { name: 'Chair' }).click();
  await page
    .getByLabel('Upload a picture')
    .setInputFiles({ name: 'chair.png', mimeType: 'image/png', buffer: PICTURE });
  await expect(
    page.getByRole('region', { name: 'Person', exact: true }).locator('img'),
  ).toBeVisible();
  await page.goBack();
  await button(page, 'Delete the profile of Chair').click();
  await confirm(page, 'Delete');
  await expect(page.getByText('No items yet')).toBeVisible();
});

test('a VIP reads their guarded risks, keeps their settings, writes, and unguards', async ({
  page,
  demo,
}) => {
  test.slow();
  const vip = await signIn(page, demo.url, 'vip@acme.example');
  const [{ uuid }] = await vip.read('/v1/vip-profiles');
  await expectSoundScreen(page, `/vip-profiles/${uuid}/settings`, 'executive@home-mail.example');
  const notes = page.getByRole('region', { name: 'Notes' });
  await notes.getByRole('textbox').fill('<b>Away in May</b>');
  await page.keyboard.press('Enter');
  await button(page, 'Remove <b>Away in May</b>').click();
  await expect(notes.getByRole('listitem')).toHaveCount(1);

  await expectSoundScreen(page, `/vip-profiles/${uuid}/messages`, 'We have reported it');
  await page.getByLabel('Write a message').fill('Thank you.');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article').first()).toContainText('Thank you.');

  await expectSoundScreen(page, `/vip-profiles/${uuid}`, 'London, United Kingdom');
  await row(page, 'Garden Club').getByRole('link').click();
  await expect(page.getByText('Only you can see the details')).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'breadcrumb' })).not.toContainText(
    'All People',
  );
  await button(page, 'Unguard').click();
  await confirm(page, 'Unguard');
  await expect(page.getByText('Only you can see the details')).toBeHidden();
  const admin = await signIn(page, demo.url, 'admin@acme.example');
  expect(await admin.read('/v1/risks?search=Garden Club')).toHaveLength(1);
});
