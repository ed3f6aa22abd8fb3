import { expect, test } from './harness';
import { expectSoundScreen } from './screen-check';
import { signIn } from './steps';

test('a free company sees two risks, one of them locked, and how many more there are', async ({
  page,
  demo,
}) => {
  await signIn(page, demo.url, 'admin@free.example');
  await expectSoundScreen(page, '/risks', 'more risks');
  const rows = page.getByRole('table', { name: 'Risks' }).locator('tbody tr');
  await expect(rows).toHaveCount(2);
  await expect(page.getByRole('navigation', { name: 'Pages' })).toBeHidden();
  const locked = rows.filter({ hasText: 'Locked' });
  await expect(locked.getByRole('checkbox')).toBeDisabled();

  await locked.getByRole('link').click();
  await expect(page.getByRole('heading', { name: 'Stealer Log' })).toBeVisible();
  await expectSoundScreen(page, page.url(), 'Upgrade to unlock this risk');
  await expect(page.getByRole('button', { name: /Comments|Edit/ })).toBeHidden();
  await expect(page.getByRole('main')).not.toContainText('reception@');

  await expectSoundScreen(page, '/risk-types', 'more groups');
  await expectSoundScreen(page, '/risk-kanban', 'more groups');
  await expectSoundScreen(page, '/intelligence?kind=leaked_credential', '2 more risks');
  await expectSoundScreen(page, '/vulnerabilities', 'Upgrade to manage your vulnerabilities');
});
