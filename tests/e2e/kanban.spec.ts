import { expect, test } from './harness';
import {
  card,
  choose,
  column,
  companyWith,
  confirm,
  drag,
  holdMutations,
  signIn,
  STAFF,
} from './steps';

async function openBoard(page, demo) {
  const staff = await signIn(page, demo.url, STAFF);
  const company = await companyWith(staff, [
    { name: 'Weak Cipher', host: 'a' },
    { name: 'Weak Cipher', host: 'b' },
    { name: 'Weak Cipher', host: 'c' },
    { name: 'Debug Page', host: 'd', severity: 'low' },
  ]);
  const risks = await company.risks();
  await staff.put(`/v1/risks/${risks[0].uuid}/status`, { status: 'investigating' });
  await page.goto(`${company.prefix}/risk-kanban`);
  await expect(card(page, 'Open', 'Weak Cipher')).toContainText('2 records');
  const statuses = async () => (await company.risks()).map((risk) => risk.status);
  return { staff, company, risks, statuses };
}

test('a move shows while its response is held back, and merges with a card of the same name', async ({
  page,
  demo,
}) => {
  const { statuses } = await openBoard(page, demo);
  const release = await holdMutations(page);
  await drag(page, card(page, 'Open', 'Weak Cipher'), column(page, 'Investigating'));
  await confirm(page);

  const expectMerged = async () => {
    await expect(column(page, 'Investigating').getByRole('listitem')).toHaveText([
      /Weak Cipher3 records/,
    ]);
    await expect(column(page, 'Investigating').getByTitle('3 risks')).toBeVisible();
    await expect(column(page, 'Open').getByRole('listitem')).toHaveText([/Debug Page/]);
  };
  await expectMerged();
  expect(await statuses()).toEqual(['investigating', 'open', 'open', 'open']);

  const answered = page.waitForResponse('**/graphql');
  release();
  await answered;
  await expectMerged();
  expect(await statuses()).toEqual(['investigating', 'investigating', 'investigating', 'open']);
});

test('a move is rolled back when the server refuses it', async ({ page, demo }) => {
  const { staff, risks, statuses } = await openBoard(page, demo);
  const release = await holdMutations(page);
  await drag(page, card(page, 'Open', 'Weak Cipher'), column(page, 'Mitigating'));
  await confirm(page);
  await expect(card(page, 'Mitigating', 'Weak Cipher')).toContainText('2 records');

  // A colleague changes the group first, so the count that was shown is no longer true.
  await staff.put(`/v1/risks/${risks[1].uuid}/status`, { status: 'ignored' });
  release();
  await expect(page.getByText(/This group now has 1 records?, not 2/)).toBeVisible();
  await expect(column(page, 'Mitigating').getByRole('listitem')).toHaveCount(0);
  await expect(card(page, 'Open', 'Weak Cipher')).toContainText('c.example');
  await expect(card(page, 'Ignored', 'Weak Cipher')).toBeVisible();
  expect(await statuses()).toEqual(['investigating', 'ignored', 'open', 'open']);
});

test('a move is rolled back when the server cannot be reached', async ({ page, demo }) => {
  await openBoard(page, demo);
  await page.route('**/graphql', (route) => route.abort());
  await choose(page, page.getByRole('button', { name: 'Move Debug Page' }), 'Ignored');
  await expect(page.getByText('API is currently offline.')).toBeVisible();
  await expect(card(page, 'Open', 'Debug Page')).toBeVisible();
  await expect(column(page, 'Ignored').getByRole('listitem')).toHaveCount(0);
});

test('a card moves by keyboard', async ({ page, demo }) => {
  const { statuses } = await openBoard(page, demo);
  await page.getByRole('button', { name: 'Drag Debug Page' }).press('Space');
  await expect(page.getByText('Over Open.')).toBeAttached();
  for (const status of ['Investigating', 'Mitigating']) {
    await page.keyboard.press('ArrowRight');
    await expect(page.getByText(`Over ${status}.`)).toBeAttached();
  }
  await page.keyboard.press('Space');
  await expect(card(page, 'Mitigating', 'Debug Page')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Drag Debug Page' })).toBeFocused();
  await expect.poll(statuses).toEqual(['investigating', 'open', 'open', 'mitigating']);
});

test('resolving a card keeps its comment', async ({ page, demo }) => {
  const { company } = await openBoard(page, demo);
  await choose(page, page.getByRole('button', { name: 'Move Debug Page' }), 'Resolved');
  await page.getByLabel('How was it fixed?').fill('Turned it off.');
  await page.getByRole('button', { name: 'Resolve', exact: true }).click();
  await expect(card(page, 'Resolved', 'Debug Page')).toBeVisible();
  await expect.poll(async () => (await company.risks())[3].resolved_comment).toBe('Turned it off.');
});
