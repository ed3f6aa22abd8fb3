import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { strFromU8, unzipSync } from 'fflate';
import sharp from 'sharp';
import { acceptance, NEW_PASSWORD, visitor } from '../contract/support/sign-in';
import { ZONES } from '../lab/zone-faults';
import { expect, test } from './harness';
import { button, choosePassword, logIn } from './identity-harness';
import { expectAccessible } from './screen-check';
import { signIn, signInAsFirstAdmin } from './steps';

// The installation in the lab is the only Parapet that this test needs.
test.use({ baseURL: 'about:blank' });

const PARTNER = 'admin@seller.example';
const BUYER = 'buyer@prospect.example';

/** Somebody else's site, on an origin of its own. */
async function startSite() {
  const site = { html: '', url: '', stop: () => server.close().closeAllConnections() };
  const server = createServer((_, reply) =>
    reply.setHeader('content-type', 'text/html').end(site.html),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.url = `http://127.0.0.1:${server.address().port}`;
  return site;
}

test('a partner carries a visitor from its form to a customer, and then to the archive', async ({
  page,
  browser,
  labInstall,
}) => {
  test.slow();
  const { url, lab, takeMail } = labInstall;
  const { admin: staff } = await signInAsFirstAdmin(page, labInstall);
  const { uuid } = (await staff.post('/v1/companies', { name: 'Seller', license: 'partner' })).body
    .data;
  const names = { first_name: 'Seller', last_name: 'Admin' };
  await staff.post('/v1/users', {
    ...names,
    email: PARTNER,
    roles: ['partnerAdmin'],
    company_uuid: uuid,
  });
  await (
    await visitor(url)
  ).post('/v1/invitations/accept', acceptance((await takeMail(PARTNER, 'invited')).query));
  const partner = await signIn(page, url, PARTNER);
  const customer = await (await browser.newContext()).newPage();
  const [ownSite, otherSite] = [await startSite(), await startSite()];
  for (const site of [ownSite, otherSite]) lab.onStop(site.stop);
  const nav = (name: string) =>
    page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name, exact: true }).click();
  const dialog = page.getByRole('dialog');

  await test.step('the partner takes a brand that is hard to read on white', async () => {
    await page.goto(`${url}/settings/organisation`);
    const colours = page.getByRole('region', { name: 'Brand colours' });
    await colours.getByRole('textbox', { name: 'Primary colour', exact: true }).fill('#ffd400');
    await colours.getByRole('textbox', { name: 'Secondary colour', exact: true }).fill('#101010');
    await button(colours, 'Save').click();
    await expect(page).toHaveTitle('Settings · Seller');
    const buffer = await sharp({
      create: { width: 240, height: 60, channels: 3, background: 'gold' },
    })
      .png()
      .toBuffer();
    for (const mode of ['dark', 'light']) {
      await page
        .getByLabel(`Upload a logo for ${mode} pages`)
        .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
      await expect(page.getByAltText(`Your logo for ${mode} pages`)).toBeVisible();
    }
    await expect(
      page.getByRole('navigation', { name: 'Main' }).getByAltText('Seller'),
    ).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('its form works on its own site, and on no other', async () => {
    await nav('Marketing');
    await page.getByRole('link', { name: 'Forms', exact: true }).click();
    await button(page, 'New form').first().click();
    await dialog.getByLabel('Name').fill('Home page');
    await dialog.getByLabel('Your site').fill(ownSite.url);
    await button(page, 'Create form').click();
    await button(page, 'Embed').click();
    ownSite.html = otherSite.html = await dialog.getByText('<iframe').innerText();
    await page.keyboard.press('Escape');

    const refusal = customer.waitForEvent('console', (line) =>
      line.text().includes('frame-ancestors'),
    );
    await customer.goto(otherSite.url);
    await refusal;
    await customer.goto(ownSite.url);
    const form = customer.frameLocator('iframe');
    const answers = {
      'First name': 'Prospect',
      'Last name': 'Buyer',
      'Work email': BUYER,
      Company: 'Prospect <Ltd>',
      'Website or domain': 'co.uk',
    };
    for (const [name, value] of Object.entries(answers))
      await form.getByRole('textbox', { name }).fill(value);
    await form.getByRole('checkbox').check();
    await form.getByRole('button').click();
    await expect(form.getByText('is a public suffix')).toBeVisible();
    await form.getByLabel('Website or domain').fill(ZONES.noSpf);
    await form.getByRole('button').click();
    await expect(form.getByText('Thank you. We will be in touch shortly.')).toBeVisible();
    expect((await takeMail(PARTNER, 'New lead')).text).toContain(BUYER);
  });

  await test.step('the lead has a preview, and is sent a quote', async () => {
    await page.getByRole('link', { name: 'Leads' }).click();
    await page.getByRole('link', { name: 'Prospect Buyer' }).click();
    await expect(
      page.getByRole('region', { name: 'Risk preview' }).getByRole('button', { name: /SPF/ }),
    ).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Create quote' }).click();
    await button(page, 'Add item').click();
    await page.getByRole('menuitem', { name: /^Extra licence block/ }).click();
    await page.getByLabel('Currency').selectOption('GBP');
    const summary = page.getByRole('region', { name: 'Summary' });
    await expect(summary).toContainText('No exchange rate is known');
    await page.getByLabel('Pounds for a dollar').fill('0.8');
    await page.getByLabel('Discount %').fill('10');
    await page.getByLabel('Tax %').fill('20');
    // (400 + 280) × 12, less a tenth, and a fifth on top.
    await expect(summary).toContainText('£8,812.80');
    await expectAccessible(page);
    await button(page, 'Save draft').click();
    await button(page, 'Send').click();
    await button(page.getByRole('alertdialog'), 'Send').click();
    await expect(page.getByText(`A link was sent to ${BUYER}`)).toBeVisible();
  });

  await test.step('the customer accepts it, and is invited to a licensed company', async () => {
    const mail = await takeMail(BUYER, 'Your quote from Seller');
    expect(mail.html).toContain('background:#');
    expect(mail.attachments).toHaveLength(1);
    await customer.goto(mail.link);
    await expect(customer.getByText('£8,812.80')).toBeVisible();
    await expectAccessible(customer);
    const download = customer.waitForEvent('download');
    await button(customer, 'Download PDF').click();
    expect((await download).suggestedFilename()).toBe('Quote Q-0001.pdf');
    await button(customer, 'Accept quote').click();
    await button(customer, 'Accept').click();
    await expect(customer.getByText(`on its way to ${BUYER}`)).toBeVisible();
    await customer.goto((await takeMail(BUYER, 'You are invited to Seller')).link);
    await choosePassword(customer, NEW_PASSWORD, 'Create password');
    await expect(customer).toHaveTitle('Dashboard · Seller');
    await customer.goto(`${url}/settings/company`);
    await expect(customer.getByRole('group', { name: 'Users' })).toContainText('1 of 50');
    await expect(customer.getByRole('group', { name: 'Domains' })).toContainText('1 of 20');
  });

  const [company] = await partner.read('/v1/companies?search=Prospect');

  await test.step('the customer revokes access, is asked for it, and approves', async () => {
    await customer.getByText('Let Seller see').click();
    await expect(customer.getByText('Settings updated')).toBeVisible();
    await page.goto(`${url}/company/${company.uuid}/risks`);
    await expect(page.getByText('Data Restricted')).toBeVisible();
    await button(page, 'Request Access').click();
    await expect(button(page, 'Send Request')).toBeDisabled();
    await dialog.getByText('I confirm').click();
    await button(page, 'Send Request').click();
    await expect(page.getByText('There is no answer yet.')).toBeVisible();
    await customer.goto((await takeMail(BUYER, 'asks to see')).link);
    await expect(customer.getByRole('heading', { name: 'Data Access Request' })).toBeVisible();
    await button(customer, 'Approve').click();
    await expect(customer.getByText('Access request approved.')).toBeVisible();
    await takeMail(PARTNER, 'approved your request');
    await page.reload();
    await expect(page.getByRole('table', { name: 'Risks', exact: true })).toContainText('SPF');
  });

  await test.step('the partner archives it, exports it and purges it', async () => {
    await page.goto(`${url}/companies`);
    await button(page, 'Edit Prospect <Ltd>').click();
    await button(dialog, 'Delete').click();
    await button(page.getByRole('alertdialog'), 'Delete').click();
    await expect(page.getByText('removed successfully')).toBeVisible();
    await customer.goto(`${url}/login`);
    await logIn(customer, BUYER, NEW_PASSWORD);
    await expect(customer.getByText('Invalid Credentials')).toBeVisible();

    await page.getByRole('link', { name: 'Archived' }).click();
    const download = page.waitForEvent('download');
    await button(page, 'Export').click();
    const files = unzipSync(await readFile(await (await download).path()));
    expect(JSON.parse(strFromU8(files['manifest.json'])).company.name).toBe('Prospect <Ltd>');
    expect(strFromU8(files['data/risks.jsonl'])).toContain('SPF');
    await button(page, 'Purge').click();
    await dialog.getByLabel('Company name').fill('Prospect <Ltd>');
    await button(page, 'Purge for good').click();
    await expect(page.getByText('No archived companies')).toBeVisible();
  });
});
