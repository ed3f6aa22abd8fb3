import { readFile } from 'node:fs/promises';
import { HAS_POPPLER, readPdf } from '../contract/support/pdf';
import { expect } from './harness';
import { button, test } from './identity-harness';
import { expectAccessible } from './screen-check';
import { companyWith, confirm, saveDrawer, signIn, STAFF } from './steps';

test.skip(!HAS_POPPLER, 'PDFs are read with poppler-utils');

const FINDINGS = [
  { host: 'shop', name: 'Exposed backup', severity: 'critical' },
  { host: 'shop', name: 'Default login' },
  { host: 'wiki', name: 'Open redirect' },
];

test("a schedule mails a PDF with the dashboard's numbers", async ({ page, demo, mailbox }) => {
  const { prefix } = await companyWith(await signIn(page, demo.url, STAFF), FINDINGS);
  await page.goto(prefix);
  await expect(page.getByText('725').first()).toBeVisible();

  await page.getByRole('link', { name: 'Reports', exact: true }).click();
  await page.getByRole('link', { name: 'Schedules' }).click();
  await button(page, 'New schedule').click();
  await page.getByLabel('Frequency').selectOption('Daily');
  await page.getByLabel('Time zone').selectOption('Asia/Tokyo');
  await page.locator('input[type=time]').fill('06:30');
  await page.getByRole('textbox', { name: 'Recipients' }).fill('board@customer.example');
  await page.keyboard.press('Enter');
  await saveDrawer(page);
  await expect(page.getByText('06:30, Asia/Tokyo')).toBeVisible();

  await button(page, 'Send Executive report now').click();
  await confirm(page, 'Send');
  const { attachments } = await mailbox.take('board@customer.example', 'Executive report');
  const { text } = readPdf(Buffer.from(attachments[0].content));
  expect(text).toContain('The score is 725 out of 1000, which is grade C, with 3 active risks');
  expect(text).toMatch(/^Critical +1$[^]*^High +2$/m);
  await page.reload();
  await expect(page.getByText('Queued for 1 recipient.')).toBeVisible();
});

test('a report is made, commented on, downloaded and sent', async ({ page, demo, mailbox }) => {
  const { prefix } = await companyWith(await signIn(page, demo.url, STAFF), FINDINGS);
  await page.goto(`${prefix}/reports`);
  await button(page, 'New report').click();
  await page.getByLabel('Type').last().selectOption('Technical');
  await button(page, 'Create report').click();
  await expect(page.getByRole('table', { name: 'Risk register' })).toContainText('Open redirect');
  await expectAccessible(page);

  await button(page, 'Edit').click();
  await page.getByRole('textbox', { name: 'Commentary' }).fill('The backup is gone by Friday.');
  await button(page, 'Save').click();
  await expect(page.getByRole('region', { name: 'Commentary' })).toBeVisible();
  const saving = page.waitForEvent('download');
  await button(page, 'Download PDF').click();
  const { text } = readPdf(await readFile(await (await saving).path()));
  expect(text).toContain('The backup is gone by Friday.');

  await button(page, 'Send').click();
  await page.getByRole('textbox', { name: 'Recipients' }).fill('chair@customer.example');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'Send' }).click();
  await expect(page.getByText('Queued for 1 recipient')).toBeVisible();
  const { attachments } = await mailbox.take('chair@customer.example', 'Technical report');
  expect(readPdf(Buffer.from(attachments[0].content)).text).toContain('gone by Friday');
});

test('the free licence is offered reports, and keeps files', async ({ page, demo }) => {
  await signIn(page, demo.url, 'admin@free.example');
  await page.goto('/reports');
  await expect(page.getByText('Upgrade to make and schedule reports')).toBeVisible();

  await page.getByRole('link', { name: 'Files', exact: true }).click();
  const file = { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('Notes') };
  await page.locator('input[type=file]').setInputFiles(file);
  await button(page, 'Delete notes.txt').click();
  await confirm(page, 'Delete');
  await expect(page.getByRole('link', { name: 'notes.txt' })).toBeHidden();
});

test('a file names the takedown that it belongs to', async ({ page, demo }) => {
  await signIn(page, demo.url, 'admin@acme.example');
  await page.goto('/media?of=takedown');
  await expect(page.locator('tbody a[href^="/takedowns/"]').first()).toContainText('[.]');
});
