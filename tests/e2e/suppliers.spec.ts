import { ZONES } from '../lab/zone-faults';
import { expect, test } from './harness';
import { expectAccessible, expectSoundScreen } from './screen-check';
import { choose, signIn, signInAsFirstAdmin, STAFF } from './steps';

test('a supplier is added, rated in the lab, and cleared by an upheld dispute', async ({
  page,
  labInstall,
}) => {
  const { company } = await signInAsFirstAdmin(page, labInstall);
  await page.goto(`${labInstall.url}/company/${company}/settings/scope/suppliers`);
  await page.getByRole('textbox', { name: 'Domain' }).fill(`https://www.${ZONES.noSpf}/about`);
  await page.getByRole('textbox', { name: 'Name' }).fill('Lax Mail');
  await page.getByRole('button', { name: 'Add supplier' }).click();
  const row = page.getByRole('row').filter({ hasText: 'Lax Mail' });
  await expect(row.getByText('A', { exact: true })).toBeVisible({ timeout: 60_000 });

  await page.getByRole('button', { name: 'Import list' }).click();
  const buffer = Buffer.from('Domain;Name\nno-such-company.example;Gone\nco.uk;Suffix');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('dialog')).toContainText('public suffix');
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('row').filter({ hasText: 'Gone' })).toContainText('Not rated');

  await row.getByRole('link').click();
  await expect(page.getByLabel('What makes up the score')).toContainText('No SPF record');
  await page.getByRole('table').getByText('No SPF record').click();
  await page.getByRole('button', { name: 'Dispute' }).click();
  await page.getByLabel('Why is it wrong?').fill('They send no mail.');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Send dispute' }).click();
  await expect(page.getByText('Disputed: staff have yet to decide')).toBeVisible();
  const detail = page.url();

  await page.goto(`${labInstall.url}/admin/suppliers`);
  await page.getByRole('link', { name: ZONES.noSpf }).click();
  await page.getByLabel('Your answer').fill('Agreed.');
  await page.getByRole('button', { name: 'Uphold' }).click();
  await expect(page.getByText('Upheld', { exact: true })).toBeVisible();
  await page.goto(detail);
  await expect(page.getByRole('region', { name: 'Supplier Threat Score' })).toContainText(
    /\D0 \/ 1000/,
  );
  await expect(page.getByLabel('What makes up the score')).not.toContainText('SPF');
});

test('business impact is saved at once, and put back when that fails', async ({ page, demo }) => {
  await signIn(page, demo.url, 'admin@acme.example');
  await page.goto('/suppliers?search=Formly');
  const menu = page.getByRole('button', { name: /^Business Impact of Formly/ });
  await choose(page, menu, 'Moderate');
  await expect(page.getByText('Business Impact changed successfully')).toBeVisible();
  await page.reload();
  await expect(menu).toHaveText('Moderate');

  let refuse = () => {};
  const refusal = new Promise<void>((resolve) => (refuse = resolve));
  await page.route('**/graphql', (route) => refusal.then(() => route.abort()), { times: 1 });
  await choose(page, menu, 'High');
  await expect(menu).toHaveText('High');
  refuse();
  await expect(menu).toHaveText('Moderate');
  await expect(page.getByText('Failed to change Business Impact')).toBeVisible();
});

test('each supplier screen opens with one request, no error and no axe violation', async ({
  page,
  demo,
}) => {
  const acme = await signIn(page, demo.url, 'admin@acme.example');
  const [{ uuid, assessment_uuid: assessment }] = await acme.read('/v1/suppliers?search=Ledger');
  await expectSoundScreen(page, '/suppliers', 'Impact against grade');
  await expect(page.getByRole('banner').getByText('Beta', { exact: true })).toBeVisible();
  await expectSoundScreen(page, `/supplier-risks/${uuid}`, 'Industry Avg.');
  await expectSoundScreen(page, '/settings/scope/suppliers', 'Ledgerline');
  await signIn(page, demo.url, 'admin@partner.example');
  await expectSoundScreen(page, '/suppliers', 'Prospect Risks');
  await signIn(page, demo.url, STAFF);
  await expectSoundScreen(page, '/admin/suppliers', 'ledgerline.example');
  await expectSoundScreen(page, `/admin/suppliers/${assessment}`, 'Uphold');
  await page.goto(`/admin/suppliers/${assessment}?severity=critical`);
  await expect(page).toHaveURL(`/admin/suppliers/${assessment}`);
  await expect(page.getByRole('button', { name: /^Severity\s*1$/ })).toBeVisible();
});
