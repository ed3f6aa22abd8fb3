import { expect, test } from './harness';
import { choose, companyWith, confirm, holdMutations, signIn, STAFF } from './steps';

async function selectTwoOfThree(page, demo) {
  const staff = await signIn(page, demo.url, STAFF);
  const company = await companyWith(
    staff,
    ['a', 'b', 'c'].map((host) => ({ name: `Finding ${host}`, host })),
  );
  await page.goto(`${company.prefix}/risks`);
  await page.getByLabel('Select Finding a').check();
  await page.getByLabel('Select Finding b').check();
  const rows = page.getByRole('table', { name: 'Risks' }).locator('tbody tr');
  const action = (name) =>
    page.getByRole('group', { name: 'Bulk actions' }).getByRole('button', { name });
  return { staff, company, rows, action };
}

test('bulk edits show while their responses are held back', async ({ page, demo }) => {
  const { company, rows, action } = await selectTwoOfThree(page, demo);
  const release = await holdMutations(page);
  await choose(page, action('Set status'), 'Mitigating');
  await choose(page, action('Set severity'), 'Critical');
  await choose(page, action('Assign'), 'Provider Admin');
  const edited = /Critical.*Mitigating.*Provider Admin/;
  await expect(rows).toHaveText([edited, edited, /High.*Open/]);
  const stored = async () =>
    (await company.risks()).map((risk) =>
      [risk.status, risk.severity.name, risk.assigned_to?.name].join(),
    );
  expect(await stored()).toEqual(Array(3).fill('open,high,'));

  release();
  await expect
    .poll(stored)
    .toEqual([...Array(2).fill('mitigating,critical,Provider Admin'), 'open,high,']);
  await expect(page.getByText('2 records updated').first()).toBeVisible();
  await expect(rows).toHaveText([edited, edited, /High.*Open/]);
});

test('a refused bulk edit is rolled back, for every row', async ({ page, demo }) => {
  const { staff, company, rows, action } = await selectTwoOfThree(page, demo);
  const release = await holdMutations(page);
  await choose(page, action('Set status'), 'Investigating');
  await expect(rows).toHaveText([/Investigating/, /Investigating/, /Open/]);

  await staff.delete(`/v1/risks/${(await company.risks())[0].uuid}`);
  release();
  await expect(page.getByText('Failed to update records')).toBeVisible();
  await expect(page.getByText('1 of the 2 records could not be found')).toBeVisible();
  // The deleted row then goes too, as the list is live.
  await expect(rows).toHaveText([/Finding b.*Open/, /Finding c.*Open/]);
  expect((await company.risks()).map((risk) => risk.status)).toEqual(['open', 'open']);
});

test('deleted rows go at once', async ({ page, demo }) => {
  const { company, rows, action } = await selectTwoOfThree(page, demo);
  const release = await holdMutations(page);
  await action('Delete').click();
  await confirm(page, 'Delete');
  await expect(rows).toHaveText([/Finding c/]);
  expect(await company.risks()).toHaveLength(3);
  release();
  await expect(page.getByText('Deleted 2 records')).toBeVisible();
  await expect(page.getByText('1–1 of 1')).toBeVisible();
});

test('a standard user is offered only what they may do', async ({ page, demo }) => {
  await signIn(page, demo.url, 'user@acme.example');
  await page.goto('/risks');
  await page.getByLabel('Select all on this page').check();
  await expect(page.getByRole('group', { name: 'Bulk actions' }).getByRole('button')).toHaveText([
    'Set status',
    'Assign',
    '',
  ]);
  await expect(page.getByRole('button', { name: /Import file|Add risk/ })).toHaveCount(0);
});
