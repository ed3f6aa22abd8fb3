import { acceptance, invitee, queryOf, visitor } from '../contract/support/sign-in';
import { expect, test } from './harness';
import { button } from './identity-harness';
import { expectAccessible } from './screen-check';
import { signIn, STAFF } from './steps';

test('a limit leads to a request, which the partner meets out of its pool', async ({
  page,
  demo,
}) => {
  const staff = await signIn(page, demo.url, STAFF);
  const join = async (link: string) =>
    (await visitor(demo.url)).post('/v1/invitations/accept', acceptance(queryOf(link)));
  const master = (await staff.post('/v1/companies', { name: 'Wholesale', license: 'partner' })).body
    .data;
  const seller = invitee(['partnerAdmin'], { company_uuid: master.uuid });
  await join((await staff.post('/v1/users', seller)).body.invitation.link);
  const customer = invitee([]).email;
  const dialog = page.getByRole('dialog');
  const alert = page.getByRole('alertdialog');
  const save = async (label: string, value: string) => {
    await dialog.getByLabel(label, { exact: false }).first().fill(value);
    await button(dialog, 'Save').click();
  };

  await test.step('staff give the partner add-ons', async () => {
    await page.goto(`/company/${master.uuid}/settings/add-ons`);
    await button(page, 'Takedowns for Wholesale').click();
    await save('Quantity', '3');
    await expect(page.getByRole('region', { name: 'Takedowns' })).toContainText('3');
  });

  await test.step('the partner creates a trial, and invites its first admin', async () => {
    await signIn(page, demo.url, seller.email);
    await page.goto('/companies');
    await button(page, 'Add company').click();
    await dialog.getByLabel('Name').fill('Retail');
    await dialog.getByLabel('Licence').selectOption('Trial');
    await button(dialog, 'Save').click();
    await button(alert, 'Confirm').click();
    await page.getByRole('link', { name: 'Retail' }).click();
    await expect(page.getByText('Trial ends in 14 days')).toBeVisible();
    await button(page, 'Invite its admin').click();
    for (const [label, value] of [
      ['First name', 'Retail'],
      ['Last name', 'Admin'],
      ['Email', customer],
    ])
      await dialog.getByLabel(label).fill(value);
    await button(page, 'Send invitation').click();
    await join(await alert.getByText(/^http/).innerText());
  });

  await test.step('its admin meets a limit, and asks for more', async () => {
    const admin = await signIn(page, demo.url, customer);
    await page.goto('/settings/scope/search-terms');
    // Filled behind the screen's back, which would otherwise not offer to add one.
    const field = page.getByRole('main').getByRole('textbox').first();
    await field.fill('one too many');
    for (const index of [1, 2, 3, 4, 5])
      await admin.post('/v1/external-search-terms', { label: `term ${index}` });
    await field.press('Enter');
    await expect(alert).toContainText('Search Term Limit Reached');
    await expect(alert).toContainText('Search Terms license block limit reached.');
    await button(alert, 'Request Increase').click();
    await expect(dialog.getByLabel('Your Message')).toHaveValue('Please upgrade my account.');
    await expectAccessible(page);
    await button(page, 'Send Request').click();
    await expect(page.getByText('Your request has been sent')).toBeVisible();

    const chair = { name: 'Chair', emails: ['chair@retail.example'] };
    const { uuid } = (await admin.post('/v1/people', chair)).body.data;
    await admin.post('/v1/vip-profiles', { person_uuid: uuid });
    await page.goto('/settings/scope/users');
    await button(page, 'Request more').click();
    await expect(dialog.getByLabel('Title')).toHaveValue('VIP Limit Reached');
  });

  await test.step('the partner cannot give more than it has, and gives what it can', async () => {
    await signIn(page, demo.url, seller.email);
    await page.goto('/');
    await page.getByRole('link', { name: '1 upgrade request is open' }).click();
    await button(page, 'Change the blocks of Retail').click();
    await save('Licence blocks', '25');
    await expect(alert).toContainText('Organisation license blocks limit reached.');
    await button(alert, 'Close').click();
    await save('Licence blocks', '2');
    await expect(page.getByRole('group', { name: 'Blocks handed out' })).toContainText('2 of 20');
    await expect(page.getByRole('row', { name: /Retail/ })).toContainText('Pro');
    await button(page, 'Mark as done').click();
    await expect(page.getByRole('region', { name: 'Upgrade requests' })).toBeHidden();
    await page.getByRole('link', { name: 'Add-ons' }).click();
    await button(page, 'Takedowns for Retail').click();
    await save('Quantity', '2');
    await expect(page.getByRole('region', { name: 'Takedowns' })).toContainText(/^Takedowns1/);
  });

  await test.step("staff raise one company's limit, and price a new service", async () => {
    await signIn(page, demo.url, STAFF);
    await page.goto('/admin/licences?search=Retail');
    await page.getByRole('link', { name: 'Retail' }).click();
    await button(page, 'Limits').click();
    await save('Users', '100');
    await expect(page.getByRole('group', { name: 'Users' })).toContainText('1 of 125');
    await page.goto('/admin/quotes/prices');
    await button(page, 'Add a service').click();
    await dialog.getByLabel('Name').fill('Workshop');
    await save('Price in USD', '1250.5');
    await expect(page.getByRole('row', { name: /Workshop/ })).toContainText('$1,250.50');
  });

  // Other tests count the demo's companies.
  for (const name of ['Retail', 'Wholesale'])
    await staff.delete(
      `/v1/companies/${(await staff.read(`/v1/companies?search=${name}`))[0].uuid}`,
    );
});
