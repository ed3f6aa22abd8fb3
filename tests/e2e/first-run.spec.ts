import { readFileSync } from 'node:fs';
import { expect, test } from './harness';
import { card, column, confirm, drag } from './steps';

// The fresh installation is the only server that this test needs.
test.use({ baseURL: 'about:blank' });

test('from an empty installation to a triaged risk, read back in GraphiQL', async ({
  page,
  freshInstall,
}) => {
  await test.step('create the admin', async () => {
    await page.goto(freshInstall.setupLink);
    await page.getByLabel('First name').fill('First');
    await page.getByLabel('Last name').fill('Admin');
    await page.getByLabel('Company name').fill('Own Company');
    await page.getByLabel('Email').fill('admin@own.example');
    await page.getByLabel(/^Password/).fill('weak');
    await page.getByLabel('Confirm password').fill('weak');
    await page.getByRole('button', { name: 'Create admin' }).click();
    await expect(page.getByText('You do not meet the password requirements.')).toBeVisible();
    await page.getByLabel(/^Password/).fill('A-long-password-1');
    await page.getByLabel('Confirm password').fill('A-long-password-1');
    await page.getByRole('button', { name: 'Create admin' }).click();
    await expect(page.getByText('Not rated')).toBeVisible();
  });

  const dialog = page.getByRole('dialog');
  const finishImport = async () => {
    await dialog.getByRole('button', { name: 'Import', exact: true }).click();
    await expect(dialog.getByRole('heading', { name: 'Import complete' })).toBeVisible();
    await dialog.getByRole('button', { name: 'Done' }).click();
  };

  await test.step('choose an Nmap file', async () => {
    await page.getByRole('button', { name: 'Import file' }).click();
    await dialog.locator('input[type=file]').setInputFiles('tests/fixtures/nmap.xml');
    await expect(dialog.getByText('Nmap · 3 hosts · 9 open ports · 10 records')).toBeVisible();
    await expect(dialog.getByRole('cell', { name: 'New' })).toHaveCount(7);
    await finishImport();
    // Five high problems and a medium one: 300 + 150 + 75 + 37.5 + 18.75 + 150 / 32.
    await expect(page.getByRole('img', { name: /^Grade C: 586 out of 1000/ })).toBeVisible();
  });

  await test.step('drop a Nuclei file on the page', async () => {
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], 'nuclei.jsonl'));
        return transfer;
      },
      readFileSync('tests/fixtures/nuclei.jsonl', 'utf8'),
    );
    await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
    await finishImport();
    await expect(page.getByRole('img', { name: /^Grade D/ })).toBeVisible();
    await expect(page.getByRole('region', { name: 'What makes up the score' })).toContainText(
      '+500',
    );
    await expect(page.getByRole('region', { name: 'Next grade' })).toContainText(
      '1 fix to reach grade C',
    );
    await expect(page.getByRole('group', { name: 'IP Addresses' })).toContainText('3');
  });

  await test.step('drag risks across the kanban', async () => {
    await page.getByRole('link', { name: 'Risks', exact: true }).click();
    await page.getByRole('link', { name: 'Kanban' }).click();
    await drag(page, card(page, 'Open', 'Path Traversal'), column(page, 'Investigating'));
    await expect(card(page, 'Investigating', 'Path Traversal')).toBeVisible();
    await drag(page, card(page, 'Open', 'Remote Desktop'), column(page, 'Mitigating'));
    await expect(
      page.getByText('You are about to move 2 records from Open to Mitigating'),
    ).toBeVisible();
    const saved = page.waitForResponse('**/graphql');
    await confirm(page);
    await saved;
    await page.reload();
    await expect(card(page, 'Mitigating', 'Remote Desktop')).toContainText('2 records');
  });

  await test.step('read the same data in GraphiQL', async () => {
    const origins = new Set<string>();
    page.on(
      'request',
      (request) => request.url().startsWith('http') && origins.add(new URL(request.url()).origin),
    );
    await page.goto(`${freshInstall.url}/graphql`);
    await page.getByRole('button', { name: /Execute query/ }).click();
    const result = page.getByRole('region', { name: 'Result Window' });
    await expect(result).toContainText('admin@own.example');
    await expect(result).toContainText(/Traversal.*CRITICAL.*INVESTIGATING/);
    expect([...origins]).toEqual([freshInstall.url]);
  });
});
