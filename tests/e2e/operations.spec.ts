import { readFile } from 'node:fs/promises';
import { pino } from 'pino';
import { openDatabase } from '../../api/platform/database/database';
import { readSettings } from '../../api/platform/settings/settings';
import { addFailedJob } from '../contract/support/furnishings/operations';
import { RUNNING_AT, SETUP_LINK, spawnParapet } from '../harness/built-server';
import { createDatabase, ONE_ENGINE } from '../harness/databases';
import { expect, test } from './harness';
import { expectAccessible } from './screen-check';
import { choose, confirm, signIn, signInAsFirstAdmin, STAFF } from './steps';

test('a bulk operation is previewed, refused when its count moves, and kept', async ({
  page,
  demo,
}) => {
  const staff = await signIn(page, demo.url, STAFF);
  for (const name of ['Batch A', 'Batch B']) await staff.post('/v1/companies', { name });
  await page.goto('/admin/bulk?search=Batch');
  await page.getByLabel('Action').selectOption('Add a tag');
  await page.getByRole('textbox', { name: 'Tag' }).fill('Retail');
  await page.getByRole('link', { name: 'Dashboard', exact: true }).click();
  await confirm(page, 'Stay');
  await page.getByRole('button', { name: 'Preview' }).click();
  await expect(page.getByText('2 would be changed and 0 skipped')).toBeVisible();
  await expectAccessible(page);
  await staff.post('/v1/companies', { name: 'Batch C' });
  await page.getByRole('button', { name: 'Start for 2 companies' }).click();
  await expect(page.getByText('is now 3, not 2')).toBeVisible();

  await page.getByRole('button', { name: 'Preview' }).click();
  await page.getByRole('button', { name: 'Start for 3 companies' }).click();
  await expect(page.getByRole('heading', { name: 'Add the tag "Retail"', level: 1 })).toBeVisible();
  await page.reload();
  await expect(page.getByText('3 done')).toBeVisible();
  await expect(page.getByRole('row', { name: /Batch C Done/ })).toBeVisible();
  await expectAccessible(page);
  await page.goto('/admin/bulk/history');
  await expect(page.getByRole('row', { name: /Retail/ })).toContainText('3 done');
});

test('a setting and the results of the tests outlast a reload', async ({ page, demo }) => {
  await signIn(page, demo.url, STAFF);
  await page.goto('/admin/settings');
  const days = page.getByRole('spinbutton', { name: 'Length of a login' });
  await days.fill('9');
  await days.press('Enter');
  await expect(page.getByText('Settings updated')).toBeVisible();
  await page.reload();
  await expect(days).toHaveValue('9');

  await page.getByRole('link', { name: 'Tests' }).click();
  const runAll = page.getByRole('button', { name: 'Run all tests' });
  await runAll.click();
  await expect(page.getByRole('group', { name: 'Workers' })).toContainText('Passed');
  await expect(runAll).toBeEnabled();
  await page.reload();
  await expect(page.getByRole('group', { name: 'Database' })).toContainText('Passed');
  await expect(page.getByRole('group', { name: 'Storage' })).toContainText('Passed');
  await expect(page.getByRole('group', { name: 'Mail' })).toContainText(/Not configured.*SMTP_URL/);
  await page.getByRole('link', { name: 'Jobs' }).click();
  await expect(page.getByRole('row', { name: /Diagnostic Ping/ })).toBeVisible();
});

test('a failed job is retried', async ({ page }) => {
  const { variables, drop } = await createDatabase(ONE_ENGINE[0]);
  let server = spawnParapet(['serve'], variables);
  try {
    // The first start makes the queue, and the embedded database opens only while no server has it.
    await server.printed(RUNNING_AT);
    await server.stop();
    const database = await openDatabase(readSettings(variables), pino({ level: 'error' }));
    await addFailedJob({ services: { database } }).finally(() => database.close());
    server = spawnParapet(['serve'], variables);
    const url = await server.printed(RUNNING_AT);
    const setupLink = await server.printed(SETUP_LINK);
    await signInAsFirstAdmin(page, { url, setupLink }, { with_sources: false });

    await page.goto(`${url}/tests/jobs`);
    await expect(page.getByRole('table', { name: 'Failed jobs' })).toContainText('It broke.');
    await page.getByRole('button', { name: 'Retry Diagnostic Ping' }).click();
    await expect(page.getByText('1 job queued again')).toBeVisible();
    await page.reload();
    await expect(page.getByText('No job has failed')).toBeVisible();
    await expect(page.getByRole('row', { name: 'Diagnostic Ping 0 0 0 1' })).toBeVisible();
  } finally {
    await server.stop().finally(drop);
  }
});

test('the seeder refuses a bad file and runs its example, which is then removed', async ({
  page,
  demo,
}) => {
  await signIn(page, demo.url, STAFF);
  await page.goto('/demo-accounts');
  const upload = (buffer: Buffer) =>
    page
      .getByLabel('Upload a demo file')
      .setInputFiles({ name: 'demo.csv', mimeType: 'text/csv', buffer });
  await upload(Buffer.from('Type,Company,Host\ndomain,Acme,example.com\n'));
  await expect(
    page.getByText('The demo file was refused: Line 2, Host: "example.com"'),
  ).toBeVisible();

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Example file' }).click();
  await upload(await readFile(await (await download).path()));
  await page.getByRole('button', { name: 'Run seeder' }).click();
  await expect(page.getByRole('alertdialog')).toContainText('admin@harbour.example');
  await page.reload();
  const row = page.getByRole('row', { name: /Harbour Freightways/ });
  await expect(row).toContainText('visitor@harbour.example');

  await choose(page, row.getByRole('button', { name: /Actions/ }), 'Remove');
  await confirm(page);
  await expect(row).toBeHidden();
  await page.reload();
  await expect(page.getByRole('row', { name: /Globex/ })).toBeVisible();
  await expect(row).toBeHidden();
});

test('a customer is turned away from each of these screens', async ({ page, demo }) => {
  await signIn(page, demo.url, 'admin@partner.example');
  for (const path of [
    '/admin/bulk',
    '/admin/bulk/history',
    `/admin/bulk/${crypto.randomUUID()}`,
    '/admin/settings',
    '/admin/settings/environment',
    '/tests',
    '/tests/jobs',
    '/demo-accounts',
  ]) {
    await page.goto(path);
    await expect(page, path).toHaveURL('/');
  }
});
