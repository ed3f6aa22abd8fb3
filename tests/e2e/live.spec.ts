import { expect, test } from './harness';
import { expectAccessible } from './screen-check';
import { card, choose, companyWith, scanOf, signIn, STAFF } from './steps';

const FINDINGS = [
  { name: 'Debug Page', host: 'a' },
  { name: 'Weak Cipher', host: 'b' },
];

/** Opens a screen, and waits until its subscription has been accepted. */
async function openLive(page, address: string) {
  const stream = page.waitForResponse(
    (response) => response.request().resourceType() === 'eventsource',
  );
  await page.goto(address);
  await stream;
}

test("a colleague's move, comment and finding arrive over one stream, with no reload", async ({
  page,
  browser,
  demo,
}) => {
  const staff = await signIn(page, demo.url, STAFF);
  const company = await companyWith(staff, FINDINGS);
  const [debug, cipher] = await company.risks();
  const streams = [];
  const bodies = [];
  page.on('request', (request) => {
    if (request.resourceType() === 'eventsource') streams.push(request.url());
    else if (request.url().includes('/graphql')) bodies.push(request.postDataJSON());
  });
  await openLive(page, `${company.prefix}/risk-kanban`);

  const colleague = await browser.newPage({ baseURL: demo.url });
  await signIn(colleague, demo.url, STAFF);
  await colleague.goto(`${company.prefix}/risk-kanban`);
  await choose(colleague, colleague.getByRole('button', { name: 'Move Debug Page' }), 'Mitigating');
  await expect(card(page, 'Mitigating', 'Debug Page')).toBeVisible();
  await colleague.close();

  await page.getByRole('link', { name: 'List' }).click();
  const rows = page.getByRole('table', { name: 'Risks', exact: true }).locator('tbody tr');
  await expect(rows).toHaveCount(2);
  await staff.importFile(scanOf([{ name: 'A New Flaw', host: 'c' }]), {
    company_uuid: company.uuid,
  });
  await staff.put(`/v1/risks/${cipher.uuid}/status`, { status: 'investigating' });
  const viewNew = page.getByRole('button', { name: 'View 1 new risk' });
  await expect(viewNew).toBeVisible();
  await expect(rows).toHaveText([/Debug Page/, /Weak Cipher.*Investigating/]);
  await expectAccessible(page);
  await viewNew.click();
  await expect(rows).toHaveText([/A New Flaw/, /Debug Page/, /Weak Cipher/]);
  await expect(viewNew).toBeHidden();

  await rows.getByRole('link', { name: 'Debug Page' }).click();
  await page.getByRole('button', { name: /^Comments/ }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('Half a thought');
  await staff.post(`/v1/risks/${debug.uuid}/comments`, { comment: 'I am on it.' });
  await expect(page.getByRole('log')).toContainText('I am on it.');
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue('Half a thought');

  expect(streams).toEqual([expect.stringContaining('documentId=')]);
  expect(bodies.filter(({ query, documentId }) => query || !documentId)).toEqual([]);
});

test('a tab catches up when it is shown again, and leaves when its login ends', async ({
  page,
  demo,
}) => {
  const staff = await signIn(page, demo.url, STAFF);
  const company = await companyWith(staff, FINDINGS);
  const [debug, cipher] = await company.risks();
  await openLive(page, `${company.prefix}/risk-kanban`);
  await staff.put(`/v1/risks/${cipher.uuid}/status`, { status: 'investigating' });
  await expect(card(page, 'Investigating', 'Weak Cipher')).toBeVisible();
  // A headless browser hides no tab by itself.
  const hide = (value: boolean) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await hide(true);
  await staff.put(`/v1/risks/${debug.uuid}/status`, { status: 'ignored' });
  await hide(false);
  await expect(card(page, 'Ignored', 'Debug Page')).toBeVisible();
  await staff.post('/v1/logout');
  await expect(page).toHaveURL(/\/login\?next=/);
});

test('an app that the gateway no longer knows sends its queries in full', async ({
  page,
  demo,
}) => {
  await signIn(page, demo.url, 'admin@acme.example');
  await page.route('**/graphql', (route) => {
    const body = route.request().postDataJSON();
    return route.continue({
      postData: { ...body, ...(body.documentId && { documentId: 'md5:older' }) },
    });
  });
  await page.goto('/risks');
  await expect(page.getByRole('table', { name: 'Risks', exact: true })).toBeVisible();
});
