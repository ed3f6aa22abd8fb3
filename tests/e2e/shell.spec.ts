import { DEMO_PASSWORD } from '../harness/client';
import { expect, test } from './harness';
import { choose, signIn, STAFF } from './steps';

async function logIn(page, email, password = DEMO_PASSWORD) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Log In' }).click();
}

test('logging in leads back to the screen that was asked for, and logging out forgets it all', async ({
  page,
}) => {
  await page.goto('/risk-types?search=log4j');
  await expect(page).toHaveURL('/login?next=%2Frisk-types%3Fsearch%3Dlog4j');
  await expect(page.getByLabel('Password')).toBeHidden();
  await logIn(page, 'admin@acme.example', 'wrong');
  await expect(page.getByRole('alert')).toHaveText('Invalid Credentials');
  await logIn(page, 'admin@acme.example');
  await expect(page.getByRole('link', { name: /Log4j/ })).toBeVisible();

  await choose(page, page.getByRole('button', { name: 'Account menu' }), 'Log out');
  await logIn(page, 'admin@free.example');
  await expect(page.getByRole('navigation', { name: 'Main' })).toContainText('Initech');
  await expect(page.getByText(/Acme|Log4j/)).toHaveCount(0);
  await page.goto('/login');
  await expect(page).toHaveURL('/');
});

test('a login that has ended sends the user to log in again', async ({ page, demo }) => {
  const client = await signIn(page, demo.url, 'user@acme.example');
  await page.goto('/');
  await expect(page.getByText('Global Threat Score')).toBeVisible();
  await client.post('/v1/logout');
  await page.getByRole('link', { name: 'Vulnerabilities', exact: true }).click();
  await expect(page).toHaveURL('/login?next=%2Fvulnerabilities');
});

test("a customer is turned away from admin screens and another tenant's", async ({
  page,
  demo,
}) => {
  const [globex] = await (
    await signIn(page, demo.url, 'admin@globex.example')
  ).read('/v1/companies');
  await signIn(page, demo.url, 'admin@acme.example');
  await page.goto('/admin/companies');
  await expect(page.getByText('Unauthorised access, redirecting...')).toBeVisible();
  await expect(page).toHaveURL('/');
  await page.goto(`/company/${globex.uuid}/risks`);
  await expect(page.getByText('Company context is missing or invalid.')).toBeVisible();
  await expect(page).toHaveURL('/');
  for (const path of ['/no-such-screen', '/risks/not-a-uuid']) {
    await page.goto(path);
    await expect(page).toHaveURL('/404');
    await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
  }
});

test('a VIP is confined to their own profile', async ({ page, demo }) => {
  const vip = await signIn(page, demo.url, 'vip@acme.example');
  await page.goto('/risk-kanban');
  await expect(page).toHaveURL(/\/people\/[\w-]+\/risk-types$/);
  await expect(page.getByRole('navigation', { name: 'Main' }).getByRole('link')).toHaveText([
    'Parapet',
    'VIP Profile',
  ]);
  await expect(page.locator('tbody tr')).toHaveCount((await vip.read('/v1/risks')).length);
  await page.getByRole('link', { name: /Executive Impersonation/ }).click();
  await page.getByRole('table', { name: 'Risks', exact: true }).getByRole('link').click();
  await expect(page.getByRole('region', { name: 'Solution' })).toContainText('Report the profile');
});

test('Ctrl+Space switches company', async ({ page, demo }) => {
  await signIn(page, demo.url, STAFF);
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Admin Dashboard' })).toBeVisible();
  await page.keyboard.press('Control+Space');
  await expect(
    page.getByRole('dialog', { name: 'Switch Company' }).getByRole('combobox'),
  ).toBeFocused();
  await page.keyboard.type('north');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Partner Dashboard' })).toBeVisible();
  await page.getByRole('table', { name: 'Companies' }).getByRole('link', { name: 'Acme' }).click();
  await expect(page.getByRole('region', { name: 'Top Risks' })).toContainText('Log4j');
});

test('the colour mode and the sidebar are remembered, and a small screen is refused', async ({
  page,
  demo,
}) => {
  await signIn(page, demo.url, 'user@acme.example');
  await page.goto('/risks');
  await expect(page.locator('html')).toHaveClass('dark');
  await page.getByRole('button', { name: 'Switch to light mode' }).click();
  await page.getByRole('button', { name: 'Toggle sidebar' }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveClass('light');
  await expect(page.getByRole('navigation', { name: 'Main' })).toHaveCSS('width', '64px');
  await page.setViewportSize({ width: 767, height: 900 });
  await expect(page.getByRole('alertdialog', { name: 'Display Size Not Supported' })).toBeVisible();
});

test('a screen that fails to load can be retried, and a crash offers a way out', async ({
  page,
  demo,
}) => {
  await signIn(page, demo.url, 'user@acme.example');
  await page.goto('/');
  await expect(page.getByText('Global Threat Score')).toBeVisible();
  await page.route('**/graphql', (route) => route.abort(), { times: 1 });
  await page.getByRole('link', { name: 'Risks', exact: true }).click();
  await expect(page.getByText('Oops, something went wrong!')).toBeVisible();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('table', { name: 'Risks' })).toBeVisible();

  await page.route('**/static/KanbanScreen-*.js', (route) => route.abort());
  await page.getByRole('link', { name: 'Kanban' }).click();
  await expect(page.getByRole('heading', { name: 'Whoops! Something went wrong.' })).toBeVisible();
  await page.getByRole('link', { name: 'Return to Dashboard' }).click();
  await expect(page.getByText('Global Threat Score')).toBeVisible();
});
