import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { expectAccessible, expectSoundScreen } from './screen-check';
import { choose, companyWith, confirm, saveDrawer, signIn, STAFF } from './steps';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const steps = (page: Page) => page.getByRole('list', { name: 'Steps' }).getByRole('listitem');

test('an imported credential leads to its person, the graph and a vector, which closes with it', async ({
  page,
  demo,
}) => {
  test.slow();
  const staff = await signIn(page, demo.url, STAFF);
  const { uuid, prefix } = await companyWith(staff, [{ host: 'vpn', name: 'VPN Login' }]);
  const email = 'clerk@mail.example';
  await staff.post('/v1/people', { company_uuid: uuid, name: 'Clerk', emails: [email] });
  await page.goto(`${prefix}/attack-vectors`);
  await expect(page.getByText('No way in is known')).toBeVisible();

  await page.goto(`${prefix}/intelligence?kind=leaked_credential`);
  await page.getByRole('button', { name: /^Import/ }).click();
  const buffer = Buffer.from(`Email,Password,Breach\n${email},invented-1,OldForum`);
  await page
    .getByLabel('File to import', { exact: true })
    .setInputFiles({ name: 'export.csv', mimeType: 'text/csv', buffer });
  await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
  await button(page, 'Done').click();

  const leak = 'Credential leaked in OldForum';
  await link(page, 'People').click();
  await expect(page.getByRole('row').filter({ hasText: email })).toContainText('1 High');
  await page.getByRole('link', { name: 'Clerk' }).click();
  await expect(link(page, leak)).toBeVisible();

  await page.goto(`${prefix}/people/visualisation`);
  await page.locator('[data-drawn="2"]').press('ArrowRight');
  await page
    .getByRole('region', { name: 'Person panel' })
    .getByRole('button', { name: leak })
    .click();
  await link(page, 'See Risk').click();
  await link(page, leak).click();
  await link(page, 'Leaked password and an exposed login').click();
  await expect(steps(page)).toHaveText([
    /OldForum.*clerk@mail.example.*T1589.001/,
    /Break it here.*VPN Login.*T1133/,
    /T1078/,
  ]);
  await expect(page.getByText('Take the login on vpn.example:443 off')).toBeVisible();

  await steps(page).getByRole('link', { name: leak }).click();
  await choose(page, page.getByRole('button', { name: /^Status/ }), 'Resolved');
  await button(page, 'Resolve').click();
  await expect(page.getByText('Part of 1 attack vector')).toBeHidden();
  await link(page, 'Attack Vectors').click();
  await expect(link(page, 'Open (0)')).toBeVisible();
  await link(page, 'Closed (1)').click();
  await expect(steps(page).first()).toContainText('Broken here');
  await expect(page.getByText('The one fix:')).toBeHidden();
  await expectAccessible(page);
});

test('staff write, edit and delete a vector', async ({ page, demo }) => {
  const staff = await signIn(page, demo.url, STAFF);
  const { prefix } = await companyWith(staff, [{ host: 'shop', name: 'Debug Page' }]);
  await page.goto(`${prefix}/attack-vectors`);
  await button(page, 'Write a vector').click();
  const drawer = page.getByRole('dialog');
  const step = (number: number) => drawer.getByRole('group', { name: `Step ${number}` });
  await drawer.getByLabel('Name').fill('<b>Through the shop</b>');
  await drawer.getByLabel('The one fix').fill('Turn debugging off.');
  await step(1).getByLabel('What the attacker does').fill('Read the page');
  await step(1).getByLabel('ATT&CK techniques').fill('t1190');
  await step(2).getByLabel('What the attacker does').fill('Use what it says');
  await saveDrawer(page);
  await expect(drawer).toContainText('Link at least one step to a risk');
  await step(1).getByLabel('Risks').fill('debug');
  await button(page, 'Debug Page on shop.example:443').click();
  await expectAccessible(page);
  await saveDrawer(page);

  await link(page, '<b>Through the shop</b>').click();
  await expect(steps(page).first()).toContainText(/Break it here.*Debug Page.*Exploit Public/);
  await button(page, 'Edit').click();
  await drawer.getByLabel('The one fix').fill('Remove the page.');
  await saveDrawer(page);
  await expect(page.getByText('The one fix: Remove the page.')).toBeVisible();
  await button(page, 'Edit').click();
  await drawer.getByRole('button', { name: 'Delete' }).click();
  await confirm(page, 'Delete');
  await expect(page.getByText('No way in is known')).toBeVisible();
});

test('the screens of attack vectors are sound, and an upsell on the free licence', async ({
  page,
  demo,
}) => {
  const admin = await signIn(page, demo.url, 'admin@acme.example');
  const [vector] = await admin.read('/v1/attack-vectors?search=Stealer');
  await expectSoundScreen(page, '/attack-vectors', 'The one fix:');
  await expect(button(page, 'Write a vector')).toBeHidden();
  await expect(page.getByLabel('Rows per page').getByRole('option').last()).toHaveText('50');
  await expectSoundScreen(page, `/attack-vectors/${vector.uuid}`, 'Linked risks');
  await signIn(page, demo.url, 'admin@free.example');
  await expectSoundScreen(page, '/attack-vectors', 'Upgrade to see how an attacker would get in');
});
