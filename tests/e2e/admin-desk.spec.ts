import { Client } from '../harness/client';
import { expect, test } from './harness';
import { button } from './identity-harness';
import { expectAccessible } from './screen-check';
import { signIn, STAFF } from './steps';

// A demo of its own, as these tests use up what waits in it.
test.use({ demoVariables: { LOG_LEVEL: 'warn' } });

test("a customer's question is answered and closed from the Message Tracker", async ({
  page,
  demo,
}) => {
  const customer = await Client.signedIn(demo.url, 'admin@globex.example');
  const [risk] = await customer.read('/v1/risks?sort_by=name');
  await customer.post(`/v1/risks/${risk.uuid}/comments`, { comment: 'Is <b>this</b> urgent?' });
  await signIn(page, demo.url, STAFF);
  await page.goto('/');
  const tracker = page.getByRole('region', { name: 'Message Tracker' });
  await tracker.getByText('Is <b>this</b> urgent?').click();
  await expect(page).toHaveURL(`/company/${risk.company_uuid}/risks/${risk.uuid}`);
  await page.getByRole('textbox', { name: 'Write a comment' }).fill('Within the week.');
  await button(page, 'Send').click();
  await expect(page.getByRole('log')).toContainText('Within the week.');
  await button(page, 'Close conversation').click();
  await expect(page.getByRole('log')).toContainText('Thank you for getting in touch.');

  await page.goto('/admin/messages?state=closed');
  await expect(page.getByRole('row', { name: risk.name })).toContainText('Closed');
  await page.goto('/');
  await tracker.getByText('It has asked nobody for money yet.').click();
  await expect(page).toHaveURL(/\/company\/[\w-]+\/vip-profiles\/[\w-]+\/messages$/);
  await button(page, 'Close conversation').click();
  await expect(page.getByText('Conversation closed')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('log')).toContainText('Thank you for getting in touch.');
});

test('staff ask the research team, and choose a period for the KPIs', async ({ page, demo }) => {
  const staff = await signIn(page, demo.url, STAFF);
  const lapsed = { name: 'Lapsed', license: 'pro', license_expires_at: '2020-01-01T00:00:00Z' };
  expect((await staff.post('/v1/companies', lapsed)).status).toBe(201);
  await page.goto('/admin/review-queue?kind=risk');
  await page.getByRole('link', { name: 'Open in full' }).click();
  await expect(page.getByText('Unpublished', { exact: true })).toBeVisible();
  await button(page, 'Ask the research team').click();
  await page.getByRole('textbox', { name: 'Write a question' }).fill('Can we reproduce it?');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('Internal question');
  await page.goto('/');
  const question = page.getByRole('row', { name: 'Can we reproduce it?' });
  await expect(question).toContainText('Waiting');
  await question.getByRole('link').click();
  await expect(page.getByRole('log')).toContainText('Can we reproduce it?');
  await page.goto('/');

  const companies = page.getByRole('region', { name: 'Company Tracker' });
  await expect(companies).toContainText('Acme');
  await expect(companies).not.toContainText('Initech');
  await expect(companies).not.toContainText('Lapsed');

  const added = page.getByRole('group', { name: 'Companies added' });
  await page.getByText('Count demo companies').click();
  await expect(added).toHaveText('Companies added1Up from 0');
  await page.getByLabel('First day').fill('2020-01-01');
  await page.getByLabel('Last day').fill('2020-01-31');
  await expect(added).toHaveText('Companies added0No change');
  await page.reload();
  await expect(page.getByLabel('Last day')).toHaveValue('2020-01-31');
  await expect(added).toHaveText('Companies added0No change');
  await page.getByRole('link', { name: 'Dashboard', exact: true }).click();
  await expect(page.getByLabel('Period')).toHaveValue('30');
  await companies.getByRole('link', { name: 'Acme' }).click();
  await expect(page).toHaveURL(/\/company\/[\w-]+\/?$/);
});

test('the review queue is worked by keyboard, singly and in bulk', async ({ page, demo }) => {
  const staff = await signIn(page, demo.url, STAFF);
  const names = (await staff.read('/v1/review-queue')).map(({ name }) => name);
  const rows = page.getByRole('table', { name: 'Review queue' }).locator('tbody tr');
  await page.goto('/admin/review-queue');
  await expect(button(page, names[0])).toBeFocused();
  await page.keyboard.press('j');
  await expect(page.getByRole('heading', { name: names[1] })).toBeVisible();
  await page.keyboard.press('a');
  await expect(button(page, names[2])).toBeFocused();
  for (const key of ['x', 'j', 'x']) await page.keyboard.press(key);
  await expect(page.getByText('2 selected')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('r');
  await expect(rows).toHaveText([new RegExp(names[0])]);

  await page.goto('/admin/review-queue/rejected');
  await expect(button(page, names[2])).toBeFocused();
  await page.keyboard.press('u');
  await expect(rows).toHaveText([new RegExp(names[3])]);
  await page.goto('/admin/review-queue');
  await expect(rows).toHaveText([new RegExp(names[0]), new RegExp(names[2])]);
});

test('a customer reaches none of it by its address', async ({ page, demo }) => {
  await signIn(page, demo.url, 'admin@partner.example');
  for (const path of ['/admin/messages', '/admin/review-queue', '/admin/review-queue/rejected']) {
    await page.goto(path);
    await expect(page.getByRole('heading', { name: 'Partner Dashboard' })).toBeVisible();
  }
  for (const name of ['Message Tracker', 'Live KPIs'])
    await expect(page.getByRole('region', { name })).toBeHidden();
});
