import { FEED_FILES } from '../fixtures/feed-files';
import { DEMO_PASSWORD } from '../harness/client';
import { expect, test } from './harness';
import { expectAccessible, expectSoundScreen } from './screen-check';
import { signIn } from './steps';

test('the lists are sound, and lead to a CVE', async ({ page, demo }) => {
  test.slow();
  await signIn(page, demo.url, 'admin@acme.example');
  for (const [address, text] of [
    ['/global-intel', 'Latest known exploited vulnerabilities'],
    ['/global-intel/malware-activity', 'TinDrum Loader'],
    ['/global-intel/malware-activity/indicators', 'hxxp://glass-cdn0[.]example'],
    ['/global-intel/cyber-incident-activity', 'Bramble Basket'],
    ['/global-intel/cyber-incident-activity/leak-sites', 'Alderwick Castings'],
    ['/global-intel/threat-group-activity', 'Cinder Lynx'],
    ['/security-feeds', 'Industry: Manufacturing'],
    ['/global-intel/vulnerabilities', 'CVE-2099-1714'],
  ])
    await expectSoundScreen(page, address, text);

  await page.getByRole('button', { name: 'Threat', exact: true }).click();
  await page.getByRole('menuitemcheckbox', { name: 'Used by ransomware' }).click();
  await page.keyboard.press('Escape');
  await page.getByRole('searchbox').fill('no such words');
  await expect(page.getByText('No results found.')).toBeVisible();
  await page.getByRole('searchbox').fill('harbourgate vpn execution');
  await expect(page.getByRole('table').getByRole('link')).toHaveText(['CVE-2099-1714']);
  await page.getByRole('link', { name: 'CVE-2099-1714' }).click();
  await expect(page.getByRole('group', { name: 'Known exploited' })).toContainText(
    'used by ransomware',
  );
  await expectSoundScreen(page, page.url(), 'before 2.1');
});

test('a CVE names the exposed company, and leads to its risk with KEV and EPSS', async ({
  page,
  demo,
}) => {
  test.slow();
  const exposed = page.getByRole('table', { name: 'Exposed companies' }).locator('tbody tr');
  const address = '/global-intel/vulnerabilities/CVE-2099-9001';
  for (const email of ['admin@provider.example', 'admin@partner.example', 'admin@acme.example']) {
    await signIn(page, demo.url, email);
    await expectSoundScreen(page, address, 'Which of my companies are exposed?');
    const acme = exposed.filter({ hasText: 'Acme' });
    await expect(acme).toContainText('Confirmed');
    await acme.getByRole('link', { name: 'See 1 risk' }).click();
    const risk = page.getByRole('row').filter({ hasText: 'Known vulnerabilities in WordPress' });
    await expect(risk).toContainText(/KEV\s*EPSS 91\.3%/);
    await risk.getByRole('link').first().click();
    await expect(page.getByText('CVE-2099-9001 is being exploited in the wild')).toBeVisible();
  }

  await signIn(page, demo.url, 'admin@globex.example');
  await expectSoundScreen(page, address, 'None that is known.');
  await expect(exposed).toHaveCount(0);
});

test('a claim leads to its group, malware, technique and indicators', async ({ page, demo }) => {
  test.slow();
  await signIn(page, demo.url, 'admin@acme.example');
  await page.goto('/global-intel/cyber-incident-activity/leak-sites');
  await page.getByRole('button', { name: 'Alderwick Castings' }).click();
  await expect(page.getByRole('dialog')).toContainText('hxxp://cinderlock-leaks[.]example');
  await expectAccessible(page);
  for (const [name, text] of [
    ['Cinder Lynx', 'cinderlock-leaks[.]example'],
    ['Encrypt and Extort', 'T9907'],
    ['FrostLatch', 'Latest indicators'],
  ]) {
    await page.getByRole('link', { name }).last().click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await expectSoundScreen(page, page.url(), text);
  }
  await page.getByRole('link', { name: 'Show all 6' }).click();
  await expect(page.getByText('1–6 of 6')).toBeVisible();
  await page.getByRole('button', { name: 'Remove the filter: FrostLatch' }).click();
  await expect(page.getByText('of 72')).toBeVisible();

  await signIn(page, demo.url, 'admin@free.example');
  await expectSoundScreen(page, '/global-intel/dashboard', 'Upgrade to follow the threats');
});

test('a feed that is not configured is loaded from a file, and its HTML stays harmless', async ({
  page,
  freshInstall,
}) => {
  const { url, setupLink } = freshInstall;
  await page.goto(setupLink);
  for (const [label, value] of [
    ['First name', 'Site'],
    ['Last name', 'Admin'],
    ['Company name', 'Operator'],
    ['Email', 'admin@operator.example'],
  ])
    await page.getByLabel(label).fill(value);
  for (const field of await page.locator('input[type=password]').all())
    await field.fill(DEMO_PASSWORD);
  await page.locator('button[type=submit]').click();
  await page.getByRole('link', { name: 'Global Intel' }).click();
  await page.getByRole('link', { name: 'Cyber Incident Activity' }).click();
  await expect(page.getByText('Source not configured')).toHaveCount(1);

  await page.getByRole('link', { name: 'Manage sources' }).click();
  await expect(page.getByRole('region', { name: 'Ransomware.live' })).toContainText(
    'Off by default. For personal use.',
  );
  const feed = page.getByRole('region', { name: 'Have I Been Pwned breach list' });
  await feed.getByRole('button', { name: 'Load from a file' }).click();
  await page.getByLabel('Feed file', { exact: true }).setInputFiles({
    name: 'breaches.json',
    mimeType: 'application/json',
    buffer: Buffer.from(FEED_FILES.hibp),
  });
  await expect(page.getByText('Nothing has changed yet')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Load', exact: true }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(feed).toContainText('3 entries');
  await feed.locator('label').click();
  await feed.getByRole('button', { name: 'Refresh now' }).click();
  await expect(feed).toContainText('refused the connection', { timeout: 20_000 });

  await page.goto(`${url}/global-intel/cyber-incident-activity`);
  await expect(page.getByRole('list', { name: 'Sources' })).toContainText(
    /CC BY 4\.0.*Its last refresh failed/,
  );
  await page.getByRole('button', { name: 'Shop' }).click();
  await expect(page.getByText('The online store was breached.', { exact: true })).toBeVisible();
  await expect(page.getByRole('dialog').locator('a, img, script')).toHaveCount(0);
  await page.goto(`${url}/security-feeds`);
  await expect(page.getByText('Nothing found')).toBeVisible();
});
