import type { Page } from '@playwright/test';
import { imageOf } from '../contract/support/takedowns';
import { BRAND_DOMAIN, LOGO, startLookAlikes } from '../lab/look-alikes';
import { pageOf, startPhishingSite, SUSPENDED_PAGE } from '../lab/phishing-site';
import { expect, test } from './harness';
import { expectAccessible, expectSoundScreen } from './screen-check';
import {
  card,
  choose,
  column,
  companyWith,
  confirm,
  drag,
  holdMutations,
  saveDrawer,
  signIn,
  signInAsFirstAdmin,
  STAFF,
} from './steps';

const GATHERED_WITHIN = { timeout: 90_000 };

const buttonOn = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('every takedown screen is sound, and shows no live link to a hostile site', async ({
  page,
  demo,
}) => {
  test.slow();
  const admin = await signIn(page, demo.url, 'admin@acme.example');
  await expectSoundScreen(page, '/takedowns', 'Came back');
  await expect(column(page, 'Open')).toContainText('4 Available');
  await expect(page.getByRole('button', { name: /^Drag/ })).toHaveCount(0);
  await expectSoundScreen(page, '/settings/takedowns', 'Credits Used');
  await expect(buttonOn(page, 'Edit credits')).toBeHidden();

  const mailOnly = (await admin.read('/v1/takedowns')).find(
    (one) => one.website_status === 'mail_only',
  );
  await expectSoundScreen(page, `/takedowns/${mailOnly.uuid}`, 'still takes mail');
  await expect(page.locator('body')).not.toContainText(mailOnly.host);
  await buttonOn(page, 'Visit').click();
  await expect(page.getByRole('alertdialog')).toContainText('UNSAFE CONTENT');
  await confirm(page, 'Cancel');
  expect(page.context().pages()).toHaveLength(1);

  const risks = await admin.read('/v1/risks?status=open&limit=1000');
  const risk = risks.find((one) => one.allows_takedown && !one.requested_takedown);
  await page.goto(`/risks/${risk.uuid}`);
  await buttonOn(page, 'Request Takedown').click();
  await buttonOn(page, 'Send Request').click();
  await expect(page.getByText('Requested Takedown')).toBeVisible();
  await expect(page.locator('body')).not.toContainText(risk.affectable_name);
  await page.getByRole('link', { name: 'View Takedown' }).click();
  await buttonOn(page, 'Delete request').click();
  await confirm(page, 'Delete');
  await expect(column(page, 'Open')).toContainText('4 Available');

  await signIn(page, demo.url, 'admin@free.example');
  await expectSoundScreen(page, '/takedowns', 'Upgrade to take down');
  await signIn(page, demo.url, STAFF);
  await expectSoundScreen(page, '/takedowns', 'every company in view');
  await page.goto('/');
  await column(page, 'Takedown Tracker').getByRole('link', { name: 'acme-helpdesk' }).click();
  await expect(page).toHaveURL(/\/company\/[^/]+\/takedowns\/[^/]+$/);
  await expect(page.getByText('This site has come back')).toBeVisible();
  await expectAccessible(page);
});

test('staff give credits, and cards move at once and roll back', async ({ page, demo }) => {
  const staff = await signIn(page, demo.url, STAFF);
  const { uuid, prefix } = await companyWith(staff, []);
  await page.goto(`${prefix}/takedowns`);
  await expect(column(page, 'Open')).toContainText('No Open Takedowns');
  await buttonOn(page, 'New Request').click();
  await expect(page.getByRole('dialog')).toContainText('no takedowns remaining');
  await expect(buttonOn(page, 'Send Request')).toBeDisabled();

  await page.goto(`${prefix}/settings/takedowns`);
  await buttonOn(page, 'Edit credits').click();
  await page.getByLabel('Credits in all').fill('2');
  await saveDrawer(page);
  await expect(page.getByRole('group', { name: 'Available' })).toContainText('2');

  const add = async (url: string) =>
    (await staff.post('/v1/takedowns', { company_uuid: uuid, url })).body.data;
  const first = await add('first.example');
  await add('second.example');
  await page.goto(`${prefix}/takedowns`);
  await expect(column(page, 'Open')).toContainText('0 Available');
  await drag(page, card(page, 'Open', 'first'), column(page, 'Started'));
  await expect(page.getByText('Status changed successfully')).toBeVisible();

  // With a notice on record, the server refuses to move it back.
  await staff.post(`/v1/takedowns/${first.uuid}/notices`, {
    party: 'host',
    recipient: 'abuse@host.example',
    subject: 'Phishing',
    body: 'Remove it.',
  });
  const release = await holdMutations(page);
  await page.getByRole('button', { name: /^Drag.*first/ }).press('Space');
  await expect(page.getByText('Over Started.')).toBeAttached();
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByText('Over Open.')).toBeAttached();
  await page.keyboard.press('Space');
  await expect(card(page, 'Open', 'first')).toBeVisible();
  release();
  await expect(page.getByText('cannot return to Open')).toBeVisible();
  await expect(card(page, 'Started', 'first')).toBeVisible();

  await page.getByRole('button', { name: /^Delete.*second/ }).click();
  await confirm(page, 'Delete');
  await expect(column(page, 'Open')).toContainText('1 Available');

  await card(page, 'Started', 'first').getByRole('link').click();
  await expect(column(page, 'Timeline')).toContainText('no mail server');
  const upload = page.getByLabel('Upload a screenshot');
  await upload.setInputFiles({
    name: 'fake.png',
    mimeType: 'image/png',
    buffer: Buffer.from('<svg/>'),
  });
  await expect(column(page, 'Screenshots')).toContainText('Allowed formats are jpg, png.');
  await upload.setInputFiles({
    name: 'real.png',
    mimeType: 'image/png',
    buffer: await imageOf().png().toBuffer(),
  });
  await expect(page.getByRole('img', { name: 'Screenshot: Uploaded' })).toBeVisible();
  await buttonOn(page, 'Delete real.png').click();
  await confirm(page, 'Delete');
  await expect(page.getByText('There is no screenshot')).toBeVisible();
});

test('in the lab, from a planted look-alike to a sent notice, to offline, and back', async ({
  page,
  labInstall,
}) => {
  test.slow();
  const { lab, url, inbox } = labInstall;
  await startLookAlikes(lab);
  const site = await startPhishingSite(lab, 'glin.test');
  const { admin, company } = await signInAsFirstAdmin(page, labInstall);
  await admin.post('/v1/profiles/domains', { company_uuid: company, value: BRAND_DOMAIN });

  await test.step('add the logo, and find the look-alikes', async () => {
    await page.goto(`${url}/company/${company}/settings/scope/logo-search`);
    await page
      .getByLabel('Upload a logo or icon')
      .setInputFiles({ name: 'Lamp.png', mimeType: 'image/png', buffer: LOGO });
    await expect(page.getByRole('img', { name: 'Lamp' })).toBeVisible();
    await page.getByRole('link', { name: 'Intelligence', exact: true }).click();
    await page.getByRole('link', { name: 'Typo Squatting' }).click();
    await buttonOn(page, 'Search now').click();
    await expect(page.getByText('7 registered among')).toBeVisible(GATHERED_WITHIN);
    await expect(page.getByRole('row').nth(1)).toContainText(/glim-login.*Copied page.*Your logo/);
  });

  await test.step('request a takedown from the risk of one', async () => {
    await buttonOn(page, 'glin[.]test').click();
    await page.getByRole('link', { name: 'Take it down' }).click();
    await buttonOn(page, 'Send Request').click();
    await expect(page.getByText('Requested Takedown')).toBeVisible();
    await page.getByRole('link', { name: 'Takedowns', exact: true }).click();
    await card(page, 'Open', 'glin[.]test').getByRole('link').click();
  });

  await test.step('see the evidence arrive', async () => {
    await expect(page.getByRole('img', { name: 'Screenshot: Captured' })).toHaveJSProperty(
      'naturalWidth',
      480,
      GATHERED_WITHIN,
    );
    await expect(column(page, 'Evidence').getByText('Gathered')).toHaveCount(6);
    await expect(column(page, 'Site')).toContainText('asks for a password');
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download evidence' }).click();
    expect((await download).suggestedFilename()).toBe('takedown-glin-test.zip');
  });

  await test.step('edit the notice and send it', async () => {
    await page
      .getByRole('group', { name: 'Host' })
      .getByRole('button', { name: 'Write notice' })
      .click();
    await expect(page.getByRole('textbox', { name: 'To', exact: true })).toHaveValue(
      site.abuseDesks.host,
    );
    await page.getByRole('textbox', { name: 'Subject' }).fill('Phishing on your network');
    await expectAccessible(page);
    // The admin is also mailed notifications.
    const notices = () => inbox.filter(({ to }) => !to.includes('admin@own.example'));
    expect(notices()).toEqual([]);
    await buttonOn(page, 'Send Notice').dblclick();
    await expect(column(page, 'Timeline').getByText('Sent', { exact: true })).toBeVisible();
    expect(notices()).toEqual([
      {
        to: [site.abuseDesks.host],
        raw: expect.stringContaining('Subject: Phishing on your network'),
      },
    ]);
  });

  await test.step('finish once it is offline', async () => {
    site.serve(pageOf(SUSPENDED_PAGE));
    await buttonOn(page, 'Check now').click();
    await expect(column(page, 'Timeline')).toContainText('Went offline');
    await choose(page, buttonOn(page, 'Status: Started'), 'Finished');
    await buttonOn(page, 'Finish').click();
    await expect(column(page, 'Timeline')).toContainText('Finished: taken down');
    await expect(column(page, 'WHOIS')).toContainText('Read-only');
  });

  await test.step('hear that it is back', async () => {
    site.serve();
    await buttonOn(page, 'Check now').click();
    await expect(page.getByText('This site has come back')).toBeVisible();
  });
});
