import { Client } from '../harness/client';
import { startWebhookReceiver } from '../lab/receivers';
import { expect, test } from './harness';
import { expectAccessible } from './screen-check';
import { saveDrawer, signIn, STAFF } from './steps';

test.use({ demoVariables: { ALLOW_CIDRS: '127.0.0.1/32' } });

test('a webhook is added, tested and found in the log', async ({ page, demo }) => {
  const staff = await Client.signedIn(demo.url, STAFF);
  const company = (await staff.post('/v1/companies', { name: 'Real', license: 'pro' })).body.data;
  const receiver = await startWebhookReceiver();
  try {
    await signIn(page, demo.url, STAFF);
    await page.goto(`/company/${company.uuid}/third-party-integrations`);
    await page.getByRole('button', { name: 'Add Webhook' }).click();
    const address = page.getByRole('textbox', { name: 'Address' });
    await address.fill('http://hooks.work.example');
    await saveDrawer(page);
    await expect(page.getByText('must start with https://')).toBeVisible();
    await address.fill(`${receiver.url}/hush`);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Save' }).click();
    await page.getByRole('button', { name: 'Confirm' }).click();
    const dialog = page.getByRole('alertdialog', { name: 'Your signing secret' });
    receiver.trusted.secret = /whsec_\S+/.exec(await dialog.innerText())[0];
    await dialog.getByRole('button', { name: 'I have stored it' }).click();

    receiver.faults.push([503]);
    const log = page.getByRole('table', { name: 'Deliveries' }).locator('tbody tr');
    await page.getByRole('button', { name: 'Test Webhook' }).click();
    await expect(log).toHaveText([/Failed.*answered 503/]);
    await page.getByRole('button', { name: 'Test Webhook' }).click();
    await expect(log).toHaveText([/Delivered/, /Failed/]);
    await page.getByRole('button', { name: 'Edit Webhook' }).click();
    await expect(address).toHaveValue('');
  } finally {
    receiver.stop();
  }
});

test('the free licence gets the upsell page', async ({ page, demo }) => {
  await signIn(page, demo.url, 'admin@free.example');
  await page.goto('/third-party-integrations');
  await expect(page.getByText('Upgrade to send alerts to your own tools')).toBeVisible();
  await expectAccessible(page);
});
