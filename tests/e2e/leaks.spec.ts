import { expect, test } from './harness';
import { expectAccessible, expectSoundScreen } from './screen-check';
import { companyWith, confirm, saveDrawer, signIn, STAFF } from './steps';

const panel = (page, name: string) => page.getByRole('region', { name, exact: true });

async function pathOf(client, list: string, search: string) {
  const [{ uuid }] = await client.read(`/v1/${list}?search=${encodeURIComponent(search)}`);
  // Opening an unread risk takes a second request.
  await client.put('/v1/risks/read', { uuids: [uuid], read: true });
  return `/risks/${uuid}`;
}

test('cleartext takes a tick, and its dialog closes when left alone', async ({ page, demo }) => {
  const admin = await signIn(page, demo.url, 'admin@acme.example');
  await page.clock.install();
  await expectSoundScreen(page, '/intelligence?kind=leaked_credential', 'Source not configured');
  await expectSoundScreen(page, await pathOf(admin, 'leaked-credentials', 'it.support'), 'acme_it');
  await page.getByRole('button', { name: 'Request Cleartext Data' }).click();
  const dialog = page.getByRole('dialog', { name: 'Request Cleartext Data' });
  await expect(dialog.getByRole('button', { name: 'Request' })).toBeDisabled();
  await dialog.getByText('I confirm').click();
  await dialog.getByRole('button', { name: 'Request' }).click();
  await dialog.getByRole('button', { name: 'Reveal' }).first().click();
  await expect(dialog).toContainText('demo-Helpdesk-1');
  await expectAccessible(page);
  await page.clock.fastForward(100_000);
  await page.keyboard.press('Shift');
  await page.clock.fastForward(100_000);
  await expect(dialog).toBeVisible();
  await page.clock.fastForward(21_000);
  await expect(dialog).toBeHidden();
  expect(await page.content()).not.toContain('demo-Helpdesk');
});

test('a stealer log has its rows, files and checklist, and hostile content is hidden', async ({
  page,
  demo,
}) => {
  const admin = await signIn(page, demo.url, 'admin@acme.example');
  const open = (search: string) => pathOf(admin, 'dark-web-search-result', search);
  await expectSoundScreen(
    page,
    '/intelligence?kind=dark_web_search_result',
    'Logins taken by stealer malware',
  );
  await expectSoundScreen(page, await open('engineer@'), 'Change these passwords');
  const rows = panel(page, 'Logins').locator('tbody tr');
  await expect(rows).toHaveCount(10);
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(rows).toHaveCount(12);
  await expect(panel(page, 'File Tree')).toContainText('Passwords.txt');
  const saved = page.waitForResponse('**/graphql');
  await page.getByText('Clean the device', { exact: true }).click();
  await saved;
  await page.reload();
  await expect(page.getByRole('checkbox', { name: 'Clean the device' })).toBeChecked();

  await expectSoundScreen(page, await open('Acme Pay'), 'URL cannot be shown');
  await expect(page.getByText(/kits\[\.\]example|checkout page|AI analysis/)).toHaveCount(0);
  await page.getByRole('button', { name: 'Show Anyway' }).click();
  await confirm(page);
  await expect(page.getByText('hxxps://kits[.]example/acme-pay')).toBeVisible();
  await page.getByRole('button', { name: 'Reveal' }).click();
  await confirm(page);
  await expect(panel(page, 'Sample')).toContainText('checkout page');
  await page.goto(await open('Project Anvil'));
  await expect(page.getByText('opens only in the Tor browser')).toBeVisible();
});

test('both kinds are typed in and edited, and an export is imported', async ({ page, demo }) => {
  const staff = await signIn(page, demo.url, STAFF);
  const { uuid, prefix } = await companyWith(staff, []);
  const email = 'ann@home.example';
  const person = (
    await staff.post('/v1/people', { company_uuid: uuid, name: 'Ann', emails: [email] })
  ).body.data;
  await staff.post('/v1/external-search-terms', { company_uuid: uuid, label: 'Project Kiln' });
  const drawer = page.getByRole('dialog');

  await page.goto(`${prefix}/intelligence?kind=dark_web_search_result`);
  await expect(page.getByText('does not mean that you are clean')).toBeVisible();
  await page.getByRole('button', { name: 'Add risk' }).click();
  await drawer.getByLabel('Search term').selectOption('Project Kiln');
  await drawer.getByLabel('URL').fill('https://forum.example/1');
  await saveDrawer(page);
  await page.getByRole('link', { name: 'Mentioned on the dark web' }).click();
  await page.getByRole('button', { name: 'Mark unsafe' }).click();
  await expect(page.getByText('UNSAFE CONTENT')).toBeVisible();

  await page.goto(`${prefix}/people/${person.uuid}/risks`);
  await page.getByRole('button', { name: 'Add risk' }).click();
  await expect(drawer.getByRole('radio')).toHaveCount(2);
  await drawer.getByText('Leaked Credential', { exact: true }).first().click();
  await drawer.getByLabel('Email').fill(email);
  await drawer.getByLabel('Domain').selectOption("A person's own address");
  await drawer.getByRole('combobox', { name: /^Breach/ }).fill('ShopFront');
  const passwords = drawer.getByRole('textbox', { name: 'Passwords' });
  await passwords.fill('invented-1');
  await passwords.press('Enter');
  await passwords.fill('invented-1');
  await expect(drawer).toContainText('This value already exists');
  await passwords.fill('');
  await expectAccessible(page);
  await saveDrawer(page);
  await page.getByRole('link', { name: 'Credential leaked in ShopFront' }).click();
  await page.getByRole('button', { name: 'Edit', exact: true }).click();
  await drawer.getByRole('textbox', { name: 'Usernames' }).fill('annie');
  await saveDrawer(page);
  await expect(page.getByText('Leaked credential updated')).toBeVisible();
  await expect(panel(page, 'Leaked Data')).toContainText(/Passwords•+Usernamesannie/);

  await page.goto(`${prefix}/intelligence?kind=leaked_credential`);
  await page.getByRole('button', { name: /^Import/ }).click();
  const buffer = Buffer.from(
    `Email;Password;Breach\n${email};invented-2;OldForum\neve@else.example;x;OldForum`,
  );
  await page
    .getByLabel('File to import', { exact: true })
    .setInputFiles({ name: 'export.csv', mimeType: 'text/csv', buffer });
  await expect(drawer.getByRole('row')).toHaveText([/Address or term/, /OldForum.*ann@home/]);
  await drawer.getByRole('button', { name: 'Import', exact: true }).click();
  await drawer.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('link', { name: 'Credential leaked in OldForum' })).toBeVisible();
});
