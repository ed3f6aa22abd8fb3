import { readFile } from 'node:fs/promises';
import { expect, test } from './harness';
import { choose, companyWith, confirm, scanOf, saveDrawer, signIn, STAFF } from './steps';

const MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>';
const rowsOf = (page) => page.getByRole('table', { name: 'Risks' }).locator('tbody tr');

test('filters leave the address, are kept, and return in a copied link', async ({
  page,
  context,
  demo,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const company = await companyWith(await signIn(page, demo.url, STAFF), [
    { name: 'Weak Cipher', host: 'alpha' },
    { name: 'Weak Cipher', host: 'bravo' },
    { name: 'Debug Page', host: 'alpha', severity: 'low' },
  ]);
  await page.goto(`${company.prefix}/risks?severity=high&sort_by=asset&order_by=desc`);
  await expect(page).toHaveURL(/\/risks\?sort_by=asset&order_by=desc$/);
  await expect(rowsOf(page)).toHaveText([/bravo/, /alpha/]);
  await page.reload();
  await page.getByRole('searchbox').fill('alpha');
  await expect(rowsOf(page)).toHaveText([/Weak Cipher.*alpha/]);
  await page.getByRole('button', { name: 'Copy link' }).click();
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect(Object.fromEntries(link.searchParams)).toMatchObject({
    severity: 'high',
    search: 'alpha',
  });

  await page.getByRole('searchbox').fill('nothing like it');
  await page.getByRole('button', { name: 'Reset filters' }).click();
  await expect(rowsOf(page)).toHaveCount(3);
  await page.getByRole('button', { name: 'Severity' }).first().click();
  await page.getByRole('menuitemcheckbox', { name: 'Low' }).click();
  await expect(rowsOf(page)).toHaveText([/Debug Page/]);

  await page.goto(`${company.prefix}/risks?sort_by=colour`);
  await expect(page.getByText('Sort error detected')).toBeVisible();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(rowsOf(page)).toHaveCount(1);
});

test('pages, groups, and stepping through the list that a risk was opened from', async ({
  page,
  demo,
}) => {
  const hosts = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
  const company = await companyWith(await signIn(page, demo.url, STAFF), [
    ...hosts.map((host) => ({ name: 'Weak Cipher', host })),
    { name: 'Debug Page', host: 'ee', severity: 'low' },
  ]);
  await page.goto(`${company.prefix}/risk-types`);
  await expect(page.getByRole('row', { name: /Weak Cipher/ })).toContainText('7 unread');
  await page.getByRole('link', { name: 'Weak Cipher' }).click();
  await page.getByRole('button', { name: 'Asset' }).click();
  await expect(page).toHaveURL(/sort_by=asset/);
  await page.getByLabel('Rows per page').selectOption('5');
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(rowsOf(page)).toHaveText([/f\.example/, /g\.example/]);

  await rowsOf(page).first().getByRole('link').click();
  const affected = page.getByRole('region', { name: 'Affected Areas' });
  await expect(affected).toContainText('//f.example');
  await page.getByRole('button', { name: 'Next risk' }).click();
  await expect(affected).toContainText('//g.example');
  await expect(page.getByRole('button', { name: 'Next risk' })).toBeDisabled();
  for (const host of ['f', 'e']) {
    await page.getByRole('button', { name: 'Previous risk' }).click();
    await expect(affected).toContainText(`//${host}.example`);
  }
  await expect.poll(async () => (await company.risks()).filter((risk) => risk.read).length).toBe(3);
});

test('markup in a finding stays text, and a formula stays text in CSV', async ({ page, demo }) => {
  const company = await companyWith(await signIn(page, demo.url, STAFF), [
    { name: `=1+1 ${MARKUP}`, host: 'a', description: MARKUP },
  ]);
  await page.goto(`${company.prefix}/risks`);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export CSV' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(`,"'=1+1 <img`);

  await page.getByRole('link', { name: MARKUP }).click();
  await expect(page.getByRole('region', { name: 'Description' })).toContainText(MARKUP);
  await expect(page.locator('main img, main b')).toHaveCount(0);
});

test('a customer and staff discuss a risk, and only staff see internal notes', async ({
  page,
  browser,
  demo,
}) => {
  const customer = await signIn(page, demo.url, 'admin@globex.example');
  await customer.importFile(scanOf([{ name: 'Discussed Finding', host: 'talk' }]));
  const [risk] = await customer.read('/v1/risks?search=Discussed');
  await page.goto(`/risks/${risk.uuid}`);
  await page.getByRole('button', { name: 'Comments (0)' }).click();
  await expect(page.getByText('No comments')).toBeVisible();
  const box = page.getByLabel('Write a comment');
  await box.fill(MARKUP);
  await page.keyboard.press('Escape');
  await expect(page.getByText('You have unsaved progress')).toBeVisible();
  await confirm(page, 'Stay');
  await box.press('Enter');
  await expect(page.getByRole('article')).toContainText(MARKUP);
  await expect(page.locator('article img, article b')).toHaveCount(0);
  await choose(page, page.getByRole('button', { name: 'Comment actions' }), 'Edit');
  await page.getByLabel('Edit your comment').fill('Is this real?');
  await page.getByLabel('Edit your comment').press('Enter');
  await expect(page.getByRole('article')).toContainText('(edited)');

  const staffPage = await browser.newPage();
  await signIn(staffPage, demo.url, STAFF);
  await staffPage.goto(`${demo.url}/company/${risk.company_uuid}/risks/${risk.uuid}`);
  await staffPage.getByRole('button', { name: 'Comments (1)' }).click();
  await staffPage.getByText('Internal note').click();
  await staffPage.getByLabel('Write a note for staff').fill('Check their contract.');
  await staffPage.getByRole('button', { name: 'Send' }).click();
  await expect(staffPage.getByRole('article')).toHaveCount(2);
  await staffPage.close();

  await page.reload();
  await page.getByRole('button', { name: 'Comments (1)' }).click();
  await expect(page.getByRole('article')).toHaveText([/Is this real\?/]);
  await choose(page, page.getByRole('button', { name: 'Comment actions' }), 'Delete');
  await confirm(page, 'Delete');
  await expect(page.getByText('No comments')).toBeVisible();
});

test('a vulnerability is entered by hand, changed, assigned and found in the queue', async ({
  page,
  demo,
}) => {
  const company = await companyWith(await signIn(page, demo.url, STAFF), []);
  await page.goto(`${company.prefix}/vulnerabilities`);
  await expect(page.getByText('No Risks Found - Have you completed your scope?')).toBeVisible();
  await page.getByRole('button', { name: 'Add risk' }).click();
  const drawer = page.getByRole('dialog');
  await drawer.getByLabel(/^Name/).fill('Typed Finding');
  await drawer.getByRole('button', { name: 'Save' }).click();
  await expect(drawer.getByText('Unique name is required.')).toBeVisible();
  await drawer.getByLabel('Unique name').fill('CVE-2024-12345');
  await drawer.getByLabel(/^Subject\W*$/).fill('not a host');
  await saveDrawer(page);
  await expect(drawer.getByText('"not a host" is not a domain name.')).toBeVisible();
  await drawer.getByLabel(/^Subject\W*$/).fill('App.Typed.example');
  await saveDrawer(page);
  await expect(rowsOf(page)).toHaveText([/Medium.*Typed Finding.*app\.typed\.example/]);

  await page.getByRole('link', { name: 'Typed Finding' }).click();
  await page.getByRole('button', { name: 'Edit' }).click();
  await drawer.getByLabel('Solution').fill('Upgrade it.');
  await drawer.getByRole('button', { name: 'Cancel' }).click();
  await confirm(page, 'Stay');
  await page.evaluate(() => history.back());
  await confirm(page, 'Stay');
  await saveDrawer(page);
  await expect(page.getByRole('region', { name: 'Solution' })).toContainText('Upgrade it.');
  await choose(page, page.getByRole('button', { name: /^Assignee/ }), 'Provider Admin');
  await expect(page.getByRole('region', { name: 'History' })).toContainText(
    'Assigned by Provider Admin',
  );

  await page.getByRole('link', { name: 'Risk Queue' }).click();
  await page.getByRole('link', { name: /^Mine/ }).click();
  await expect(page).toHaveURL(/queue=mine/);
  await expect(rowsOf(page).filter({ hasText: 'Typed Finding' })).toContainText('Test ');
});

test('intelligence is entered by hand, and ignored for a time', async ({ page, demo }) => {
  const company = await companyWith(await signIn(page, demo.url, STAFF), []);
  await page.goto(`${company.prefix}/risks`);
  await page.getByRole('button', { name: 'Add risk' }).click();
  await page.getByLabel('Risk type').selectOption('Threat Intelligence');
  await page.getByLabel('Source').fill('A forum');
  await saveDrawer(page);
  await page.getByRole('link', { name: 'Threat Intelligence' }).click();
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Researcher comment').fill('Credible.');
  await saveDrawer(page);
  await expect(page.getByRole('region', { name: 'Researcher Comment' })).toContainText('Credible.');
  await expect(page.getByRole('region', { name: 'Additional Information' })).toContainText(
    'A forum',
  );

  await choose(page, page.getByRole('button', { name: /^Status:/ }), 'Ignore until');
  await page.getByLabel('Ignore until', { exact: true }).fill('2099-03-01');
  await page.getByRole('button', { name: 'Ignore', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Triage' })).toContainText('1st Mar 2099');

  await page.route('**/graphql', (route) =>
    route.request().postDataJSON().operationName === 'useTriageStatusMutation'
      ? route.abort()
      : route.fallback(),
  );
  await choose(page, page.getByRole('button', { name: /^Status:/ }), 'Resolved');
  await page.getByRole('button', { name: 'Skip', exact: true }).click();
  await expect(page.getByText('Resolving Threat Intelligence failed')).toBeVisible();
});

test('the import dialog names what is wrong with a file, and a second import changes nothing', async ({
  page,
  demo,
}) => {
  const findings = [{ name: 'Weak Cipher', host: 'a' }];
  const company = await companyWith(await signIn(page, demo.url, STAFF), findings);
  const before = await company.risks();
  await page.goto(`${company.prefix}/risks`);
  await page.getByRole('button', { name: 'Import file' }).click();
  const dialog = page.getByRole('dialog');
  const pick = (name, text) =>
    dialog
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await pick('nothing.xml', '');
  await expect(dialog.getByRole('alert')).toContainText(/nothing\.xml: .*empty/);
  await pick('half.xml', (await readFile('tests/fixtures/nmap.xml', 'utf8')).slice(0, 1500));
  await expect(dialog.getByRole('alert')).toContainText(/half\.xml: .*(truncated|cut)/);
  await pick('again.jsonl', scanOf(findings));
  await expect(dialog.getByRole('cell', { name: 'Unchanged' })).toBeVisible();
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(dialog.getByRole('heading', { name: 'Import complete' })).toBeVisible();
  expect(await company.risks()).toEqual(before);
});
