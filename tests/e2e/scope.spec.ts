import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { expectAccessible, expectSoundScreen } from './screen-check';
import { choose, companyWith, confirm, signIn, STAFF } from './steps';

const SCREENS = [
  ['admin@acme.example', '/settings/scope', 'Your scope is set up'],
  ['admin@acme.example', '/settings/scope/profile-domains', 'acme-store.example'],
  ['admin@acme.example', '/settings/scope/ip-address-ranges', '192.0.2.0/26'],
  ['admin@acme.example', '/settings/scope/out-of-scope', '*.sandbox.acme.example'],
  ['admin@acme.example', '/settings/scope/industries', 'Manufacturing'],
  ['admin@acme.example', '/settings/scope/technologies', 'Acme Order Desk'],
  ['admin@free.example', '/settings/scope/profile-domains', 'Domain Limit Reached'],
  [STAFF, '/admin/checks/external-search', 'Cert Spotter'],
  [STAFF, '/admin/outbox', 'No mail server is set'],
];

for (const [email, address, text] of SCREENS) {
  test(`${address} is sound for ${email}`, async ({ page, demo }) => {
    await signIn(page, demo.url, email);
    await expectSoundScreen(page, address, text);
  });
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const row = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });

test('a domain is added, and verified by a link from the outbox', async ({
  page,
  demo,
  browser,
}) => {
  const company = await companyWith(await signIn(page, demo.url, STAFF), []);
  await page.goto(`${company.prefix}/settings/scope/profile-domains`);
  const field = page.getByRole('textbox', { name: 'Domain' });
  await field.fill('co.uk');
  await button(page, 'Add domain').click();
  await expect(page.getByText('co.uk is a public suffix')).toBeVisible();
  await field.fill('https://Bücher.example/shop');
  await button(page, 'Add domain').click();
  await expect(page.getByText('Discovery has started for bücher.example')).toBeVisible();
  await expect(row(page, 'bücher.example')).toContainText('xn--bcher-kva.example');

  await button(page, 'Verify now').click();
  await expect(page.getByRole('group', { name: 'Record value' })).toContainText(
    'parapet-verification=',
  );
  // This server is offline, and has no DNS server.
  await button(page, 'Check DNS record').click();
  await expect(page.getByText('Could not check', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'By email' }).click();
  const links = [];
  for (const index of [0, 1]) {
    await page.getByLabel('Send the link to').selectOption({ index });
    await button(page, 'Send link').click();
    await expect(
      page.getByText(`pass it on to ${['admin', 'administrator'][index]}@`),
    ).toBeVisible();
  }

  await expect(button(page, 'Admin')).toHaveCount(0);
  await page.goto('/');
  await choose(page, button(page, 'Admin'), 'Outbox');
  for (const mailbox of ['admin', 'administrator']) {
    await button(page, `Open the message to ${mailbox}@xn--bcher-kva.example`).click();
    links.push(await page.getByRole('dialog').getByText('/domain-verification').innerText());
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  }

  const stranger = await (await browser.newContext()).newPage();
  await stranger.goto(links[0]);
  await button(stranger, 'Verify the domain').click();
  await expect(stranger.getByText('xn--bcher-kva.example is verified')).toBeVisible();
  await expectAccessible(stranger);
  await stranger.reload();
  await button(stranger, 'Verify the domain').click();
  await expect(stranger.getByText('Verification failed. Please try again.')).toBeVisible();
  await stranger.context().close();

  await page.goto(links[1]);
  await expect(page).toHaveURL(`${company.prefix}/settings/scope/profile-domains`);
  await expect(row(page, 'bücher.example')).toContainText('by email');
  await field.fill('shop.bücher.example');
  await button(page, 'Add domain').click();
  await expect(row(page, 'shop.bücher.example')).toContainText('through xn--bcher-kva.example');
  await button(page, 'Remove xn--bcher-kva.example').click();
  await confirm(page, 'Remove');
  await expect(row(page, 'bücher.example')).toHaveText([/Primary.*Not verified/]);
});

test('the setup widget follows the steps, and goes when they are done', async ({ page, demo }) => {
  const staff = await signIn(page, demo.url, STAFF);
  const company = await companyWith(staff, []);
  await staff.post('/v1/profiles/domains', { company_uuid: company.uuid, value: 'steps.example' });
  await page.goto(company.prefix);
  const widget = page.getByRole('link', { name: /^Profile setup/ });
  await expect(widget).toContainText('8%');
  await widget.click();
  await button(page, 'Mark as not needed: IP Address Ranges').click();
  await expect(widget).toContainText('17%');

  await page.getByRole('link', { name: 'Set up Out of Scope' }).click();
  for (const outcome of [
    '*.dev.steps.example is out of scope',
    'This asset filter already exists.',
  ]) {
    await page.getByLabel('Host, wildcard or range').fill('*.dev.steps.example');
    await button(page, 'Add rule').click();
    await expect(page.getByText(outcome)).toBeVisible();
  }
  await page.getByRole('link', { name: 'Next: Industries' }).click();
  await page.getByLabel('Search industries').fill('bank');
  await page.getByText('Banking').click();
  await button(page, 'Save').click();
  await expect(widget).toContainText('33%');

  await page.getByRole('link', { name: 'Next: Technologies' }).click();
  await page.getByLabel('Search technologies').fill('<b>Ledger</b>');
  await button(page, 'Add <b>Ledger</b>').click();
  await button(page, 'Save').click();
  await expect(widget).toContainText('42%');
  await widget.click();
  for (const step of [
    'Logo Search',
    'Infrastructure Scanning',
    'Web Application Scanning',
    'People',
    'VIPs',
    'Search Terms',
    'Suppliers',
  ])
    await button(page, `Mark as not needed: ${step}`).click();
  await expect(widget).toHaveCount(0);
  const saved = await staff.read(`/v1/companies/${company.uuid}/technologies`);
  expect(saved).toMatchObject([{ name: '<b>Ledger</b>' }]);
});

test("staff withdraw and record a range's authorisation, which the company only reads", async ({
  page,
  demo,
}) => {
  const [acme] = await (await signIn(page, demo.url, STAFF)).read('/v1/companies?search=Acme');
  await page.goto(`/company/${acme.uuid}/settings/scope/ip-address-ranges`);
  await page.getByLabel('Address or range').fill('10.0.0.0/24');
  await button(page, 'Add range').click();
  await expect(page.getByText('10.0.0.0 is a private address')).toBeVisible();
  await button(page, 'Details 192.0.2.0/26').click();
  await button(page, 'Withdraw authorisation').click();
  await button(page, 'Authorise 192.0.2.0/26').click();
  await page.getByLabel('What the authorisation rests on').fill('A second letter');
  await button(page, 'Record authorisation').click();
  await expect(button(page, 'Details 192.0.2.0/26')).toBeVisible();

  await signIn(page, demo.url, 'admin@acme.example');
  await page.goto('/settings/scope/ip-address-ranges');
  await button(page, 'Details 192.0.2.0/26').click();
  await expect(page.getByRole('dialog')).toContainText('A second letter');
  await expect(button(page, 'Withdraw authorisation')).toHaveCount(0);
});

test('a source is turned on and off', async ({ page, demo }) => {
  await signIn(page, demo.url, STAFF);
  await page.goto('/admin/checks/external-search');
  await expect(page.getByText('The CDN ranges have not loaded')).toBeVisible();
  const source = page.getByRole('region', { name: 'GitHub' });
  for (const tooltip of ['Some requests are failing, or no requests found', 'Source is disabled']) {
    await source.locator('label').click();
    await expect(source.getByTitle(tooltip)).toBeVisible();
  }
});
