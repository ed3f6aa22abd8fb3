import { expect, test } from './harness';
import { companyWith, confirm, saveDrawer, signIn, STAFF } from './steps';

test('staff create, change and delete a company', async ({ page, demo }) => {
  await signIn(page, demo.url, STAFF);
  await page.goto('/admin/companies?search=Umbrella');
  await page.getByRole('button', { name: 'Add company' }).click();
  const drawer = page.getByRole('dialog');
  await drawer.getByLabel(/^Name/).fill('Umbrella');
  await drawer.getByLabel('Account manager').selectOption('Provider Admin');
  await saveDrawer(page);
  const row = page.getByRole('row', { name: /Umbrella/ });
  await expect(row).toContainText(/Pro.*Not rated/);

  await page.getByRole('button', { name: 'Edit Umbrella' }).click();
  await drawer.getByLabel('Licence expires').fill('2020-01-01');
  await saveDrawer(page);
  await expect(row).toContainText('Expired');
  await row.getByRole('link').click();
  await expect(page.getByText('Account expired – scans may not run.')).toBeVisible();

  await page.goBack();
  await page.getByRole('button', { name: 'Edit Umbrella' }).click();
  await drawer.getByRole('button', { name: 'Delete' }).click();
  await confirm(page, 'Delete');
  await expect(page.getByText('No results found.')).toBeVisible();
});

test('a partner adds a company to its organisation', async ({ page, demo }) => {
  const partner = await signIn(page, demo.url, 'admin@partner.example');
  await page.goto('/companies');
  await page.getByRole('button', { name: 'Add company' }).click();
  await page.getByRole('dialog').getByLabel(/^Name/).fill('New Customer');
  await saveDrawer(page);
  await expect(page.getByRole('row', { name: /New Customer/ })).toContainText('Not rated');
  const [created] = await partner.read('/v1/companies?search=New Customer');
  expect(created).toMatchObject({ has_data_access: true, organisation: { name: 'Northwind' } });
});

test("a customer revokes its partner's access, and grants it again", async ({
  page,
  browser,
  demo,
}) => {
  await signIn(page, demo.url, 'admin@acme.example');
  const partnerPage = await browser.newPage();
  await signIn(partnerPage, demo.url, 'admin@partner.example');
  await page.goto('/settings/company');
  const toggle = async () => {
    const saved = page.waitForResponse('**/graphql');
    await page.getByText('Let Northwind see').click();
    await saved;
    await partnerPage.goto(`${demo.url}/companies`);
    await partnerPage.getByRole('link', { name: 'Acme' }).click();
    await expect(partnerPage).toHaveURL(/\/company\//);
  };
  await expect(page.getByText('Let Northwind see')).toBeVisible();
  await toggle();
  await expect(partnerPage.getByText('has not let your organisation see its data')).toBeVisible();
  await toggle();
  await expect(partnerPage.getByRole('region', { name: 'Top Risks' })).toContainText('Log4j');
  await partnerPage.close();
});

test('changing the days to fix moves due dates', async ({ page, demo }) => {
  const company = await companyWith(await signIn(page, demo.url, STAFF), [
    { name: 'Weak Cipher', host: 'a' },
  ]);
  await page.goto(`${company.prefix}/settings`);
  await page.getByLabel('High').fill('3');
  await expect(page.getByText('Modified')).toBeVisible();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  const daysToFix = async () => {
    const [risk] = await company.risks();
    return (Date.parse(risk.due_at) - Date.parse(risk.first_seen_at)) / 86_400_000;
  };
  await expect.poll(daysToFix).toBe(3);
});

test('tags are added, imported, put on a risk and deleted', async ({ page, demo }) => {
  const company = await companyWith(await signIn(page, demo.url, STAFF), [
    { name: 'Weak Cipher', host: 'a' },
  ]);
  await page.goto(`${company.prefix}/settings/tags`);
  const buffer = Buffer.from('Name;Category\r\nPayments;Area\r\n');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'tags.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('row', { name: /Payments/ })).toContainText('Area');
  await page.getByRole('button', { name: 'Add tag' }).click();
  const name = page.getByRole('dialog').getByLabel(/^Name/);
  await name.fill('payments');
  await saveDrawer(page);
  await expect(page.getByText('This value already exists')).toBeVisible();
  await name.fill('Legacy');
  await saveDrawer(page);
  await expect(page.locator('tbody tr')).toHaveText([/Legacy/, /Payments/]);
  await page.getByRole('cell', { name: 'Area' }).click();
  await expect(name).toBeDisabled();
  await page.getByRole('dialog').getByRole('button', { name: 'Edit' }).click();
  await name.fill('Payroll');
  await saveDrawer(page);
  await expect(page.locator('tbody tr')).toHaveText([/Legacy/, /Payroll/]);

  await page.goto(`${company.prefix}/risks/${(await company.risks())[0].uuid}`);
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('dialog').getByText('Legacy').click();
  await saveDrawer(page);
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('Legacy');

  await page.goto(`${company.prefix}/settings/tags`);
  await expect(page.locator('tbody tr')).toHaveText([/In use/, /Unused/]);
  await page.getByLabel('Select all on this page').check();
  await page.getByRole('button', { name: 'Delete' }).click();
  await confirm(page, 'Delete');
  await expect(page.getByText('No items yet')).toBeVisible();
});

test('a user changes their own profile', async ({ page, demo }) => {
  await signIn(page, demo.url, 'admin@free.example');
  await page.goto('/general-settings');
  await page.getByLabel('Mobile').fill('12');
  const save = page.getByRole('region', { name: 'Profile' }).getByRole('button', { name: 'Save' });
  await save.click();
  await expect(page.getByText('Invalid phone number format.')).toBeVisible();
  await page.getByLabel('Mobile').fill('+44 20 7946 0958');
  await save.click();
  await expect(page.getByText('Settings updated')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Mobile')).toHaveValue('+44 20 7946 0958');
});
