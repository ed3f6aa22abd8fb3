import { RUNNING_AT, spawnParapet } from '../harness/built-server';
import { copyOf } from '../harness/templates';
import { startLab, type Lab } from '../lab/lab';
import { installStandIns } from '../lab/scanners';
import { expect, test } from './harness';
import { expectAccessible, expectSoundScreen } from './screen-check';
import { holdMutations, signIn, STAFF } from './steps';

const SITES = 'settings/scope/web-application-scanning';
const ADDRESSES = 'settings/scope/infrastructure-scanning';
const SCAN = { timeout: 90_000 };

const SCREENS = [
  ['admin@acme.example', `/${ADDRESSES}`, '3 of 50 addresses enabled'],
  ['admin@acme.example', `/${SITES}`, 'Nuclei did not finish within'],
  ['user@acme.example', '/assets/discovery-scans', '4 of 5'],
  ['admin@free.example', '/assets/discovery-scans', 'Upgrade to scan in depth'],
  [STAFF, '/admin/checks/vulnerability-scans', 'Web application scan'],
];

for (const [email, address, text] of SCREENS) {
  test(`${address} is sound for ${email}`, async ({ page, demo }) => {
    await signIn(page, demo.url, email);
    await expectSoundScreen(page, address, text);
  });
}

test("a discovery scan's hosts are listed with their ports, and searched", async ({
  page,
  demo,
}) => {
  const [{ uuid }] = await (
    await signIn(page, demo.url, 'admin@acme.example')
  ).read('/v1/discovery-scans');
  await expectSoundScreen(page, `/assets/discovery-scans/${uuid}`, 'OpenSSH 9.6p1');
  await page.getByRole('searchbox').fill('postgres');
  await expect(page.getByRole('row')).toHaveText([/Host/, /192\.0\.2\.40.*5432\/tcp/]);
});

test("staff change a scan's ID", async ({ page, demo }) => {
  await signIn(page, demo.url, STAFF);
  await page.goto('/admin/checks/vulnerability-scans?scanner=nuclei&status=partial');
  await page.getByRole('button', { name: /^Open nuclei-/ }).click();
  await expect(page.getByRole('list', { name: 'Targets' })).toContainText('did not finish');
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Scan ID').fill('<b>CHG-42</b>');
  await page.getByLabel('Scan ID').press('Enter');
  await page.getByRole('alertdialog').getByRole('button').last().click();
  await expect(page.getByRole('button', { name: 'Open <b>CHG-42</b>' })).toBeVisible();
});

const inLab = test.extend<{
  install: ReturnType<typeof installStandIns> & { url: string; lab: Lab };
}>({
  install: [
    async ({}, provide) => {
      const lab = await startLab();
      const standIns = installStandIns(lab.folder);
      const database = await copyOf('demo');
      const variables = { ...database.variables, ...lab.variables, ...standIns.variables };
      const server = spawnParapet(['serve'], variables);
      try {
        await provide({ ...standIns, lab, url: await server.printed(RUNNING_AT) });
      } finally {
        await server.stop();
        await database.drop();
        await lab.stop();
      }
    },
    { timeout: 180_000 },
  ],
});

inLab('targets are chosen within the limit, scanned and cancelled', async ({ page, install }) => {
  test.slow();
  const { url, lab, nuclei, tsunami } = install;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const row = (text: string) => page.getByRole('row').filter({ hasText: text });
  const staff = await signIn(page, url, STAFF);
  const add = async (path: string, body?: object) =>
    (await staff.post(`/v1/${path}`, body)).body.data;
  const { uuid } = await add('companies', { name: 'Lanternworks', license: 'pro' });
  const domain = await add('profiles/domains', { company_uuid: uuid, value: lab.domain });
  await lab.dns.add(domain.dns_record.name, 'TXT', domain.dns_record.value);
  await add(`profiles/domains/${domain.uuid}/verify-dns`);
  const range = await add('ip-ranges', { company_uuid: uuid, value: lab.addresses.mail });
  const webRange = await add('ip-ranges', { company_uuid: uuid, value: lab.addresses.web });
  for (const each of [range, webRange])
    await add(`ip-ranges/${each.uuid}/authorisation`, { note: 'A letter' });
  await expect
    .poll(() => staff.read(`/v1/scans?company_uuid=${uuid}&status=queued,running`), SCAN)
    .toEqual([]);
  const open = (screen: string) => page.goto(`${url}/company/${uuid}/${screen}`);

  await test.step('too many are enabled at once, and then put back', async () => {
    await open(SITES);
    await page.getByLabel('Select all on this page').check();
    const release = await holdMutations(page);
    await button('Enable').click();
    const enabled = page.getByRole('checkbox', { name: /^Enable /, checked: true });
    await expect(enabled.nth(5)).toBeAttached();
    release();
    await expect(page.getByRole('alertdialog')).toContainText('Web Application Scan Limit Reached');
    await button('Close').click();
    await expect(enabled).toHaveCount(0);
    await expect(page.getByText('0 of 5 sites enabled')).toBeVisible();
  });

  await test.step('a site is scanned, with progress, and cancelled', async () => {
    const site = `https://${lab.names.www}:${lab.ports.https}`;
    nuclei.behave({ fault: 'slow' });
    await row(site).locator('label').click();
    await expect(page.getByText('Scanning enabled')).toBeVisible();
    await expect(page.getByText('1 of 5 sites enabled')).toBeVisible();
    await button('Scan all enabled').click();
    await expect(row(site)).toContainText('48%', SCAN);
    await expectAccessible(page);
    await button('Cancel scan').click();
    await expect(page.getByText('Scan status updated')).toBeVisible();
    nuclei.behave({ matches: ['env-file'] });
    await button(`Scan now: ${site}`).click();
    await row(site).getByRole('link', { name: '1 finding, 1 new' }).click(SCAN);
    await expect(page.getByText('Finding env-file')).toBeVisible();
  });

  await test.step("Tsunami's failure and success are announced", async () => {
    tsunami.behave({ fault: 'crash' });
    await open(`${ADDRESSES}?search=${lab.addresses.web}`);
    await row(lab.addresses.web).first().locator('label').click();
    await expect(page.getByText('Scanning enabled')).toBeVisible();
    await button('Scan all enabled').click();
    await expect(page.getByText('Infrastructure scan failed')).toBeVisible(SCAN);
    await expect(row('exited with status 2')).toContainText('Failed');
    tsunami.behave({ ports: { [lab.ports.http]: null } });
    await button('Scan all enabled').click();
    await expect(page.getByText('Infrastructure scan complete')).toBeVisible(SCAN);
  });

  await test.step('the real Nmap names the services', async () => {
    await open('assets/discovery-scans');
    await button('Run discovery scan').click();
    await expect(page.getByText('A new scan is running.')).toBeVisible();
    await row('By hand').getByRole('link').click();
    await expect(row(lab.addresses.mail)).toContainText('Exim smtpd 4.96', SCAN);
  });
});
