import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { DNSTWIST, nessusXml } from '../fixtures/scanner-output';
import { workbookOf } from '../fixtures/workbooks';
import { expect, test } from './harness';
import { expectAccessible } from './screen-check';
import { companyWith, signIn, STAFF } from './steps';

const button = (page, name: string) => page.getByRole('button', { name, exact: true });

async function pick(page, name: string, content: string | Uint8Array) {
  await page
    .getByLabel('File to import', { exact: true })
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

async function downloadOf(page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path(), 'utf8');
}

test('a workbook is mapped, asked about, previewed, imported and undone', async ({
  page,
  demo,
}) => {
  test.slow();
  const company = await companyWith(await signIn(page, demo.url, STAFF), []);
  const dialog = page.getByRole('dialog');
  await page.goto(`${company.prefix}/settings/imports`);
  await button(page, 'Import file').click();
  expect(await downloadOf(page, 'Risks')).toContain('Name,Severity,Status,Asset');
  const rows = [
    ['Befunde 2024'],
    ['Titel', 'Schwere', 'Status', 'Datum'],
    ['Offener Port', 'high', 'In progress', '03/04/2024'],
    ['Altes TLS', 'mittel', 'open', '05/06/2024'],
  ];
  await pick(page, 'befunde.xlsx', workbookOf({ Befunde: rows }));

  await dialog.getByLabel('It is a list of').selectOption('Risks');
  await expect(dialog.getByText('Choose the column that holds the Name.')).toBeVisible();
  await expect(button(page, 'Preview')).toBeDisabled();
  for (const [heading, field] of [
    ['Titel', 'Name'],
    ['Schwere', 'Severity'],
    ['Datum', 'First Seen'],
  ])
    await dialog.getByLabel(`Import ${heading} as`).selectOption({ label: field });
  await expectAccessible(page);
  await button(page, 'Preview').click();
  await dialog.getByRole('button', { name: /^Day first/ }).click();

  await expect(dialog.getByRole('row')).toHaveText([/Outcome/, /High.*Offener Port.*New/]);
  expect(await downloadOf(page, 'Download these rows')).toMatch(/4,rejected,.*mittel.*Altes TLS/);
  await expectAccessible(page);
  await button(page, 'Import').click();
  await button(page, 'Done').click();
  expect(await company.risks()).toMatchObject([
    { status: 'mitigating', first_seen_at: '2024-04-03T00:00:00.000Z' },
  ]);

  const row = page.getByRole('row').filter({ hasText: 'befunde.xlsx' });
  await expect(row).toContainText('1 new, 1 rejected');
  await button(page, 'Undo befunde.xlsx').click();
  await button(page, 'Undo import').click();
  await expect(row).toContainText('Undone');
  expect(await company.risks()).toEqual([]);
  await button(page, 'befunde.xlsx').click();
  await expect(dialog).toContainText('This import was undone');
});

test("scanners' files are told by their content, and one that was worked on is not undone", async ({
  page,
  demo,
}) => {
  const staff = await signIn(page, demo.url, STAFF);
  const company = await companyWith(staff, []);
  await page.goto(`${company.prefix}/settings/imports`);
  for (const [name, content, summary] of [
    ['weekly.gz', gzipSync(nessusXml()), 'Nessus · 2 hosts'],
    ['twist', DNSTWIST, 'dnstwist · 4 records'],
  ] as const) {
    await button(page, 'Import file').click();
    await pick(page, name, content);
    await expect(page.getByRole('dialog')).toContainText(summary);
    await button(page, 'Import').click();
    await button(page, 'Done').click();
  }
  const risk = (await company.risks()).find(({ name }) => name.includes('MX'));
  await staff.post(`/v1/risks/${risk.uuid}/comments`, { comment: 'Blocked.' });
  await button(page, 'Undo twist').click();
  await button(page, 'Undo import').click();
  await expect(page.getByText('undoing it would lose their work')).toBeVisible();
  await page.goto(`${company.prefix}/risks/${risk.uuid}`);
  await expect(page.getByText('dnstwist', { exact: true })).toBeVisible();
});
