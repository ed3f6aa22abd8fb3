import { expect, test } from './harness';
import { expectAccessible } from './screen-check';

const SCAN_TIMEOUT = 90_000;

// The installation in the lab is the only server that this test needs.
test.use({ baseURL: 'about:blank' });

test("from the lab's domain to its inventory, its graph and its changes", async ({
  page,
  labInstall: { lab, url, setupLink },
}) => {
  test.slow();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const scan = page.getByRole('region', { name: 'Scan', exact: true });
  const row = (text: string) => page.getByRole('row').filter({ hasText: text });
  const scanEnds = () => expect(button('Scan now')).toBeVisible({ timeout: SCAN_TIMEOUT });
  const scanAgain = async () => {
    await button('Scan now').click();
    await expect(scan.getByRole('progressbar')).toBeVisible();
  };

  await test.step('create the admin, with the free sources', async () => {
    await page.goto(setupLink);
    await page.getByLabel('First name').fill('First');
    await page.getByLabel('Last name').fill('Admin');
    await page.getByLabel('Company name').fill('Lanternworks');
    await page.getByLabel('Email').fill('admin@own.example');
    await page.getByLabel(/^Password/).fill('A-long-password-1');
    await page.getByLabel('Confirm password').fill('A-long-password-1');
    await page.getByText('Turn on the free sources and threat feeds').click();
    await button('Create admin').click();
  });

  await test.step('turn on the one source that is not free', async () => {
    await expect(page.getByText('Not rated')).toBeVisible();
    await page.goto(`${url}/admin/checks/external-search`);
    const switched = page.waitForResponse((reply) =>
      reply.request().postData()?.includes('SourceCardMutation'),
    );
    await page.getByRole('region', { name: 'Cert Spotter' }).locator('label').click();
    await switched;
    await page.goBack();
  });

  await test.step('add the domain and verify it', async () => {
    await page.getByRole('link', { name: 'Add a domain' }).click();
    await page
      .getByRole('textbox', { name: 'Domain' })
      .fill(`https://${lab.domain.toUpperCase()}/`);
    await button('Add domain').click();
    await button('Verify now').click();
    const shown = async (name: string) =>
      (await page.getByRole('group', { name }).innerText()).trim().split('\n').at(-1);
    await lab.dns.add(await shown('Record name'), 'TXT', await shown('Record value'));
    await button('Check DNS record').click();
    await expect(row(lab.domain)).toContainText('by DNS');
  });

  await test.step('find every planted asset, and no other', async () => {
    await page.getByRole('link', { name: 'Assets', exact: true }).click();
    await scanEnds();
    await expect(scan).toContainText('Scanned');
    await expect(scan).not.toContainText('incomplete');
    const reply = await page.request.get(
      `${url}/v1/assets?standing=in_scope,dependency,pending&limit=1000`,
    );
    const listOf = (assets) => assets.map(({ standing, value }) => `${standing} ${value}`).sort();
    expect(listOf((await reply.json()).data)).toEqual(listOf(lab.planted));
    expect(lab.trespasses()).toEqual([]);

    await page
      .getByRole('link', { name: /^Sub-domains/ })
      .first()
      .click();
    await expect(row(`bücher.${lab.domain}`)).toContainText(lab.names.unicode);
    await page.getByRole('link', { name: lab.names.onlyInCertificate }).click();
    await expect(
      page.getByRole('region', { name: 'Why it is believed to be yours' }),
    ).toContainText(/lanternworks\.example.*The certificate at/);
  });

  await test.step('walk the graph', async () => {
    await page.getByRole('link', { name: 'Visualisation' }).click();
    await page.getByLabel('Find an asset').fill('OpenSSH');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('navigation', { name: 'Chain' })).toContainText(
      `${lab.addresses.vpn}Port ${lab.ports.ssh}`,
    );
  });

  await test.step('see no change, and then a new port and a removed host', async () => {
    await page.getByRole('link', { name: 'Assets', exact: true }).click();
    await scanAgain();
    await scanEnds();
    await expect(scan).toContainText('No change');

    await lab.openPort(lab.addresses.mail, lab.ports.spare);
    await lab.dns.remove(lab.names.onlyInWordList);
    await page.getByRole('link', { name: 'Changes', exact: true }).first().click();
    await scanAgain();
    await scanEnds();
    await expect(scan).toContainText('1 added, 1 removed');
    await expect(row(`${lab.addresses.mail}:${lab.ports.spare}`)).toContainText('Added');
    await expect(row(lab.names.onlyInWordList).first()).toContainText('Removed');
  });

  await test.step('fix a risk, and prove it by a retest', async () => {
    await page.goto(`${url}/risks?search=DMARC`);
    await page.getByRole('row').getByRole('link', { name: /DMARC/ }).first().click();
    const lastCheck = page.getByRole('region', { name: 'Last Check' });
    await expect(lastCheck).toContainText('Still there');
    await lab.dns.add(`_dmarc.${lab.domain}`, 'TXT', 'v=DMARC1; p=reject');
    await button('Retest').click();
    await expect(page.getByRole('region', { name: 'Proof of Fix' })).toContainText('p=reject');
    await expect(lastCheck).toContainText('Not there');
    await expect(page.getByRole('button', { name: /^Status/ })).toContainText('Resolved');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Assets', exact: true }).click();
  });

  await test.step('stop a scan', async () => {
    lab.dns.fail('silent');
    await scanAgain();
    await button('Stop').click();
    await expect(scan).toContainText('Scan stopped');
  });
});
