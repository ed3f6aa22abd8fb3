import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { expectAccessible, expectSoundScreen } from './screen-check';
import { companyWith, confirm, holdMutations, saveDrawer, signIn, STAFF } from './steps';

const ACME = 'admin@acme.example';

const rowsOf = (page: Page, table: string) =>
  page.getByRole('table', { name: table, exact: true }).locator('tbody tr');
const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Asset screens' }).getByRole('link', { name });
const bulkAction = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Bulk actions' }).getByRole('button', { name });

for (const [address, text] of [
  ['/assets', 'Cert Spotter did not answer in time.'],
  ['/assets/ip-addresses', 'London, United Kingdom'],
  ['/assets/review', 'The certificate of portal.acme.example also names it.'],
  ['/assets/domains/changes', 'Its version changed.'],
  ['/assets/locations', 'Frankfurt, Germany'],
]) {
  test(`${address} is sound`, async ({ page, demo }) => {
    await signIn(page, demo.url, ACME);
    await expectSoundScreen(page, address, text);
  });
}

test('an asset explains itself, and leads to its risks and back', async ({ page, demo }) => {
  const admin = await signIn(page, demo.url, ACME);
  const [address] = await admin.read('/v1/ip-addresses?search=192.0.2.14');
  await expectSoundScreen(page, `/assets/${address.uuid}`, 'Why it is believed to be yours');
  await expect(page.getByRole('region', { name: /^Why it/ }).getByRole('listitem')).toHaveText([
    /^acme\.example.*A logged certificate names it\./,
    /^legacy\.acme\.example.*The A record of legacy\.acme\.example points to it\./,
    '192.0.2.14',
  ]);
  const checks = rowsOf(page, 'Checks');
  await expect(checks.filter({ hasText: 'Complete' }).first()).toBeVisible();
  await expect(checks.filter({ hasText: 'Never checked' }).first()).toBeVisible();

  await page.getByRole('link', { name: 'Open in Risks' }).click();
  await rowsOf(page, 'Risks').first().getByRole('link').click();
  await page.getByRole('link', { name: '192.0.2.14:3389', exact: true }).click();
  await expect(page.getByRole('heading', { name: '192.0.2.14:3389' })).toBeVisible();
});

test('every list shows its own columns, from the dashboard on', async ({ page, demo }) => {
  await signIn(page, demo.url, ACME);
  await page.goto('/');
  await page.getByRole('link', { name: 'Sub-domains' }).click();
  await page.getByRole('searchbox').fill('büch');
  await expect(rowsOf(page, 'Sub-domains')).toHaveText([
    /bücher\.acme\.example.*xn--bcher-kva\.acme\.example.*192\.0\.2\.10/,
  ]);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export CSV' }).click();
  const lines = (await readFile(await (await download).path(), 'utf8')).trim().split('\n');
  expect(lines.slice(1)).toEqual([expect.stringContaining('bücher.acme.example')]);

  for (const [list, text] of [
    ['Domains', 'Example Registrar'],
    ['IP Ranges', 'Authorised'],
    ['Ports', 'Apache httpd 2.4.49'],
    ['Web Applications', 'The Acme blog'],
    ['Software', 'WordPress 6.7.1'],
    ['Storage Buckets', 'Public'],
    ['Git Repositories', 'TypeScript'],
    ['Social Accounts', 'Example Social'],
  ]) {
    const types = page.getByRole('navigation', { name: 'Asset types' });
    await types.getByRole('link', { name: new RegExp(`^${list}`) }).click();
    await expect(page.getByRole('table', { name: list, exact: true })).toContainText(text);
  }
  await tab(page, 'Dependencies').click();
  await expect(page.getByRole('table', { name: 'Dependencies' })).toContainText(
    'acme.edge.example',
  );

  await tab(page, 'Locations').click();
  const map = page.getByRole('group', { name: 'Map of IP addresses' });
  await map.getByRole('link', { name: 'Singapore: 1 address' }).press('Enter');
  await expect(rowsOf(page, 'IP Addresses')).toHaveText([/2001:db8::30/]);
});

test('a rejected asset waits under Out of Scope until it is restored', async ({ page, demo }) => {
  await signIn(page, demo.url, ACME);
  await page.goto('/assets/review');
  const row = page.getByRole('row', { name: /acme-partners\.example/ });
  await row.getByRole('button', { name: 'Not ours' }).click();
  await expect(page.getByText('acme-partners.example put out of scope')).toBeVisible();
  await expect(row).toBeHidden();

  await tab(page, 'Out of Scope').click();
  await expect(row).toContainText('It was marked as not yours.');
  await row.getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText('acme-partners.example restored')).toBeVisible();
  await tab(page, 'Review').click();
  await expect(row.getByRole('button', { name: 'Approve' })).toBeVisible();
});

test('bulk edits show at once, and a refused one is rolled back', async ({ page, demo }) => {
  const staff = await signIn(page, demo.url, STAFF);
  const findings = ['a', 'b', 'c'].map((host) => ({ name: 'Weak Cipher', host }));
  const company = await companyWith(staff, findings);
  const tag = (await staff.post('/v1/tags', { name: 'Payments', company_uuid: company.uuid })).body;
  await page.goto(`${company.prefix}/assets/domains`);
  await page.getByLabel('Select a.example').check();
  await page.getByLabel('Select b.example').check();
  const rows = rowsOf(page, 'Domains');

  const release = await holdMutations(page);
  await bulkAction(page, 'Set rating').click();
  await expectAccessible(page);
  await page.getByRole('button', { name: /: High likelihood, Very High impact/ }).click();
  await bulkAction(page, 'Set tags').click();
  await page.getByRole('menuitemcheckbox', { name: 'Payments' }).click();
  await page.keyboard.press('Escape');
  await expect(rows).toHaveText([/12 CriticalPayments/, /12 CriticalPayments/, /Rate–/]);

  await staff.delete(`/v1/tags/${tag.data.uuid}`);
  release();
  await expect(page.getByText("A tag is not one of this company's.")).toBeVisible();
  await expect(page.getByText('2 records updated')).toBeVisible();
  await expect(rows).toHaveText([/12 Critical–/, /12 Critical–/, /Rate–/]);
  const stored = await staff.read(`/v1/domains?company_uuid=${company.uuid}`);
  expect(stored.map((asset) => asset.risk_index)).toEqual([8, 8, null]);

  await page.getByRole('search').getByRole('button', { name: 'Rating' }).click();
  await page.getByRole('menuitemcheckbox', { name: 'Not rated' }).click();
  await expect(rows).toHaveText([/c\.example/]);
});

test('an empty inventory says what to do, and takes an asset by hand', async ({ page, demo }) => {
  const staff = await signIn(page, demo.url, STAFF);
  const company = await companyWith(staff, []);
  await page.goto('/assets/ports');
  await page.getByRole('button', { name: 'Choose a company' }).click();
  await expect(page.getByRole('option', { name: /Acme/ })).toBeVisible();

  await page.goto(`${company.prefix}/assets`);
  await expect(page.getByRole('main').getByRole('link', { name: 'Add a domain' })).toHaveAttribute(
    'href',
    `${company.prefix}/settings/scope/profile-domains`,
  );

  await page.goto(`${company.prefix}/assets/storage-buckets`);
  await page.getByRole('button', { name: 'Add storage bucket' }).click();
  const address = page.getByRole('dialog').getByLabel('Address');
  await address.fill('not a bucket');
  await saveDrawer(page);
  await expect(page.getByText('Enter the address of a bucket')).toBeVisible();
  await address.fill('S3://Test-Media/logo.png');
  await saveDrawer(page);
  await expect(rowsOf(page, 'Storage Buckets')).toHaveText([/s3:\/\/test-media.*Not checked/]);

  await page.getByLabel('Select s3://test-media').check();
  await bulkAction(page, 'Remove').click();
  await confirm(page);
  await expect(page.getByText('No Assets To Display')).toBeVisible();
});
