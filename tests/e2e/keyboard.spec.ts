import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { expectAccessible } from './screen-check';
import { companyWith, signIn, STAFF } from './steps';

async function search(page: Page, text: string) {
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: 'Search for anything' }).fill(text);
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/result|No Matches/);
}

function results(page: Page, group: string) {
  return page.getByRole('group', { name: group, exact: true }).getByRole('option');
}

test('the palette finds each kind of thing, in any company, and opens it', async ({
  page,
  demo,
}) => {
  const staff = await signIn(page, demo.url, STAFF);
  const [supplier] = await staff.read('/v1/suppliers');
  const [{ cve }] = (await staff.graphql('{ cves(first: 1) { nodes { cve } } }')).data.cves.nodes;
  const [person] = await staff.read('/v1/people');
  await page.goto('/admin/companies');
  await expect(page.getByRole('link', { name: 'Acme' })).toBeVisible();
  for (const [text, group, address] of [
    ['globex', 'Companies', /company\/[\w-]+$/],
    ['acme.example', 'Assets', /company\/.*\/assets\/[\w-]+$/],
    ['log4j', 'Risks', /\/risks\/[\w-]+$/],
    [person.name, 'People', `/people/${person.uuid}/risk-types`],
    [supplier.name, 'Suppliers', `/supplier-risks/${supplier.uuid}`],
    [cve, 'CVEs', `/vulnerabilities/${cve}`],
  ] as const) {
    await search(page, text);
    if (group === 'Risks') await expectAccessible(page);
    await results(page, group).first().click();
    await expect(page).toHaveURL(new RegExp(address));
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  }
  await search(page, 'kanb');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/risk-kanban$/);
});

test("the palette offers nothing beyond a user's rights", async ({ page, demo }) => {
  for (const email of ['admin@globex.example', 'vip@acme.example']) {
    await signIn(page, demo.url, email);
    await page.goto('/account');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    for (const text of ['www.acme.example', 'review queue']) {
      await search(page, text);
      await expect(page.getByRole('dialog').getByRole('status')).toHaveText('No Matches Found');
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toBeHidden();
    }
  }
});

test('risks are triaged by keys, which the overlay lists and can turn off', async ({
  page,
  demo,
}) => {
  const staff = await signIn(page, demo.url, STAFF);
  const { prefix, risks } = await companyWith(
    staff,
    ['a', 'b', 'c'].map((host) => ({ name: `Flaw ${host}`, host })),
  );
  const expectStored = (pick: (risk) => unknown, expected: unknown[]) =>
    expect.poll(async () => (await risks()).map(pick)).toEqual(expected);
  const statuses = ({ status }) => status;
  await page.goto(`${prefix}/risks?sort_by=name`);
  await expect(page.getByRole('link', { name: 'Flaw c' })).toBeVisible();

  // No risk is current yet, so the first M changes nothing.
  await page.keyboard.type('mji');
  await expectStored(statuses, ['investigating', 'open', 'open']);
  await page.keyboard.type('jxjx1');
  await expectStored(({ severity }) => severity.name, ['high', 'critical', 'critical']);
  await page.keyboard.type('xkxa');
  await expectStored((risk) => Boolean(risk.assigned_uuid), [false, true, false]);
  await page.keyboard.type('r');
  await expect(page.getByLabel('How was it fixed?')).toBeFocused();
  await page.keyboard.type('mitigated in 1.2');
  await page.getByRole('button', { name: 'Resolve' }).click();
  await expectStored(statuses, ['investigating', 'resolved', 'open']);

  await page.keyboard.type('?');
  await expect(page.getByRole('dialog').getByText('Assign to me')).toBeVisible();
  await expectAccessible(page);
  await page.getByText('Use single keys in this browser').click();
  await page.reload();
  await expect(page.getByRole('link', { name: 'Flaw c' })).toBeVisible();
  await page.keyboard.type('j');
  await expect(page.locator('tr[aria-current]')).toHaveCount(0);
});
