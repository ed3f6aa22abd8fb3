import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { button } from './identity-harness';
import { expectAccessible } from './screen-check';
import { choose, confirm, saveDrawer, signIn, STAFF } from './steps';

const ACME = 'admin@acme.example';

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const text = (page: Page) => page.getByRole('textbox', { name: 'Text' });

/** Markup that would run or load something, were it let through. All of it points at the test's own server. */
function markup(url: string) {
  return [
    '**Strong**',
    '<script>window.ran = true</script>',
    `<img src="${url}/planted/tag.png" onerror="window.ran = true">`,
    `<iframe src="${url}/planted/frame"></iframe>`,
    '[Script link](javascript:window.ran=true) and [coded link](&#106;avascript:window.ran=true)',
    `![Chart](${url}/planted/chart.png)`,
  ].join('\n\n');
}

function watchPlanted(page: Page) {
  const requests: string[] = [];
  page.on(
    'request',
    (request) => request.url().includes('/planted/') && requests.push(request.url()),
  );
  return async (shown) => {
    await expect(shown.locator('strong')).toHaveText('Strong');
    await expect(shown).toContainText('<script>window.ran = true</script>');
    await expect(shown).toContainText('Script link and coded link');
    await expect(shown.locator('script, img, iframe')).toHaveCount(0);
    await expect(shown.getByRole('link')).toHaveText(['Image: Chart']);
    expect([await page.evaluate('window.ran'), requests]).toEqual([undefined, []]);
  };
}

test('staff write, revise and duplicate a document, and a customer reads what is published', async ({
  page,
  demo,
}) => {
  const expectInert = watchPlanted(page);
  await signIn(page, demo.url, STAFF);
  await page.goto('/admin/docs/categories');
  await button(page, 'New category').click();
  await page.getByLabel('Name').fill('Handbooks');
  await saveDrawer(page);
  await expect(page.getByText('Documents created or updated successfully')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('row', { name: 'Handbooks' })).toContainText('Every user');

  await page.goto('/admin/docs/new');
  await page.getByLabel('Name').fill('On call');
  await page.getByLabel('Category').selectOption('Handbooks (every user)');
  await text(page).fill(markup(demo.url));
  await expectInert(page.getByRole('document', { name: 'Preview' }));
  await link(page, 'Docs').click();
  await confirm(page, 'Stay');
  await button(page, 'Publish').click();
  await confirm(page, 'Publish');

  await link(page, 'On call').click();
  await text(page).fill('Second thoughts');
  await button(page, 'Save draft').click();
  await expect(page.getByText('Readers get version 1')).toBeVisible();
  await link(page, 'On call').click();
  await expect(text(page)).toHaveValue('Second thoughts');
  await page.reload();
  await button(page, 'Version 1').click();
  await expectInert(page.getByRole('dialog'));
  await button(page, 'Replace the editor’s text with this').click();
  await expect(text(page)).toHaveValue(markup(demo.url));
  await expectAccessible(page);
  await link(page, 'Docs').click();
  await confirm(page, 'Leave');

  await button(page, 'Duplicate On call').click();
  await expect(page.getByLabel('Name')).toHaveValue('On call (copy)');
  await page.goto('/admin/docs/categories');
  await button(page, 'Handbooks').click();
  await button(page, 'Delete').click();
  await confirm(page, 'Delete');
  await expect(page.getByText('Failed to delete document or category')).toBeVisible();

  await signIn(page, demo.url, 'vip@acme.example');
  await page.goto('/');
  await choose(page, button(page, 'Help'), 'Documents');
  const contents = page.getByRole('navigation', { name: 'Documents' }).getByRole('link');
  await expect(contents).toHaveText(['Getting started', 'Reading your threat score', 'On call']);
  await contents.last().click();
  await expectInert(page.getByRole('article'));
});

test('a published note is counted in the account menu, and marked read once', async ({
  page,
  demo,
}) => {
  const expectInert = watchPlanted(page);
  const staff = await signIn(page, demo.url, STAFF);
  await page.goto('/admin/release-notes');
  await link(page, 'New release note').click();
  await page.getByLabel('Version').fill('3.0.0');
  await text(page).fill(markup(demo.url));
  await button(page, 'Save draft').click();
  await link(page, '3.0.0').click();
  await page.getByLabel('Version').fill('3.0.1');
  const [draft] = await staff.read('/v1/release-notes?with_drafts=true&search=3.0.0');
  await staff.put(`/v1/release-notes/${draft.uuid}`, { is_draft: true });
  await button(page, 'Save draft').click();
  await expect(page.getByText('Somebody has saved this note since')).toBeVisible();
  await page.getByLabel('Version').fill('3.0.0');
  await page.reload();
  await button(page, 'Publish').click();
  await confirm(page, 'Publish');
  await expect(page).toHaveURL('/admin/release-notes');
  await page.reload();
  await expect(page.getByRole('row', { name: '3.0.0' })).toContainText('Published');

  let marks = 0;
  page.on(
    'request',
    (request) => (marks += Number(request.postData()?.includes('ScreenReadMutation') ?? 0)),
  );
  await signIn(page, demo.url, ACME);
  await page.goto('/account');
  const menu = button(page, 'Account menu');
  await menu.click();
  await expect(page.getByRole('menuitem')).toHaveText([
    'Account',
    /Release Notes\s*4 unread/,
    'Terms and Policies',
    'Support',
    'Log out',
  ]);
  await page.getByRole('menuitem', { name: 'Release Notes' }).click();
  const note = page.getByRole('button', { name: /^3\.0\.0/ });
  await note.click({ clickCount: 3, delay: 50 });
  await expectInert(page.getByRole('region', { name: /^3\.0\.0/ }));
  await expect(menu).toHaveAccessibleDescription('3 unread release notes');
  await expectAccessible(page);
  await page.reload();
  await expect(note).not.toContainText('New');
  await note.click();
  await button(page, 'Mark all as read').click();
  await expect(page.getByText('New', { exact: true })).toHaveCount(0);
  await expect(menu).not.toHaveAttribute('aria-description');
  expect(marks).toBe(1);
});

test('a visitor and a user ask for support, and staff work through the requests', async ({
  page,
  demo,
}) => {
  const ask = async (summary: string) => {
    await page.getByLabel('Summary').fill(summary);
    await page.getByLabel('Description').fill('<b>It stays text</b>');
    await button(page, 'Send Request').click();
  };
  await page.goto('/login');
  await link(page, 'Contact support').click();
  await expect(page.getByLabel('Issue type').locator('option:not([value=""])')).toHaveCount(12);
  await ask('Lost my phone');
  await expect(page.getByText('Email is required.')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Email').fill('locked@acme.example');
  await button(page, 'Send Request').click();
  await expect(page.getByText('The answer will go to locked@acme.example.')).toBeVisible();

  await signIn(page, demo.url, ACME);
  await page.goto('/account');
  await choose(page, button(page, 'Account menu'), 'Support');
  await page.getByLabel('Issue type').selectOption('Takedown');
  await ask('How long does it take?');
  await expect(page.getByRole('region', { name: 'Your requests' })).toContainText('How long');

  await signIn(page, demo.url, STAFF);
  await page.goto('/account');
  await choose(page, button(page, 'Admin'), 'Support Requests 3 waiting');
  await button(page, 'Lost my phone').click();
  const drawer = page.getByRole('dialog');
  await expect(drawer).toContainText(/not signed in.*<b>It stays text<\/b>.*Login or MFA/);
  await choose(page, drawer.getByRole('button', { name: /^Status/ }), 'In Progress');
  await expect(page.getByText('Status changed successfully')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('row', { name: 'Lost my phone' })).toContainText('In Progress');

  await page.goto('/support-requests');
  await expect(page.getByText(`we will write to ${STAFF}`)).toBeVisible();
  await page.context().clearCookies();
  await page.getByLabel('Issue type').selectOption('Other');
  await ask('Sent after my login ended');
  await expect(page.getByText(`The answer will go to ${STAFF}.`)).toBeVisible();
});

test('a customer is turned away from the staff screens', async ({ page, demo }) => {
  await signIn(page, demo.url, ACME);
  const uuid = crypto.randomUUID();
  for (const screen of [
    'docs',
    'docs/categories',
    'docs/new',
    `docs/${uuid}`,
    'release-notes',
    'release-notes/new',
    `release-notes/${uuid}`,
    'support-requests',
  ]) {
    await page.goto(`/admin/${screen}`);
    await expect(page.getByText('Unauthorised access, redirecting...'), screen).toBeVisible();
  }
});

test.describe('the guided tour', () => {
  test.use({ skipsTour: false, reducedMotion: 'reduce' });
  const tourOn = (page: Page) => page.getByRole('dialog', { name: 'Guided tour' });

  async function walk(page: Page) {
    const tour = tourOn(page);
    await expect(button(tour, 'Next')).toBeFocused();
    const count = Number(/of (\d+)/.exec(await tour.innerText())[1]);
    const titles = [];
    for (let step = 1; step <= count; step += 1) {
      await expect(tour).toContainText(`Step ${step} of`);
      await expect(tour).toBeInViewport({ ratio: 1 });
      titles.push(await tour.getByRole('heading').innerText());
      await page.keyboard.press('Enter');
    }
    await expect(tour).toBeHidden();
    return titles.join(', ');
  }

  test('is shown to a customer on the dashboard, once, and can be replayed', async ({
    page,
    demo,
  }) => {
    const tour = tourOn(page);
    for (const [email, address, heading] of [
      [STAFF, '/', 'Admin Dashboard'],
      [ACME, '/account', 'Account'],
    ]) {
      await signIn(page, demo.url, email);
      await page.goto(address);
      await expect(page.getByRole('heading', { name: heading, level: 1 })).toBeVisible();
      await expect(tour).toBeHidden();
    }
    await link(page, 'Dashboard').click();
    await expect(button(tour, 'Next')).toBeFocused();
    await page.keyboard.press('ArrowRight');
    await expect(tour).toContainText('Your threat score');
    expect(
      parseFloat(await tour.evaluate((card) => getComputedStyle(card).transitionDuration)),
    ).toBeLessThan(0.001);
    await expectAccessible(page);
    await button(tour, 'Prev').click();
    expect(await walk(page)).toBe(
      'Welcome, Your threat score, Companies, All companies, Assets, Risks, Attack vectors, Marketing, Settings, Help',
    );
    await page.reload();
    await expect(page.getByText('Global Threat Score')).toBeVisible();
    await expect(tour).toBeHidden();

    for (const leave of [
      () => page.keyboard.press('Escape'),
      () => button(tour, 'Skip Tour').click(),
    ]) {
      await choose(page, button(page, 'Help'), 'Take the tour');
      await expect(button(tour, 'Next')).toBeFocused();
      await leave();
      await expect(tour).toBeHidden();
    }
  });

  for (const [email, marketing] of [
    ['admin@partner.example', 'Marketing, '],
    ['admin@globex.example', ''],
  ]) {
    test(`has a master company’s steps for ${email}`, async ({ page, demo }) => {
      await signIn(page, demo.url, email);
      await page.goto('/');
      expect(await walk(page)).toBe(
        `Welcome, Your threat score, Latest checks, Switch company, Assets, Risks, Attack vectors, ${marketing}Settings, Help`,
      );
    });
  }
});
