import type { Locator, Page } from '@playwright/test';
import { nucleiFile, type Finding } from '../contract/support/scan-files';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { expect, skipTour } from './harness';

export const STAFF = 'admin@provider.example';

/** Signs the page in without the form, and returns an API client with the same login. */
export async function signIn(page: Page, url: string, email: string) {
  const client = await Client.signedIn(url, email, DEMO_PASSWORD);
  // A page that a test opens for itself has not been through the fixture.
  await skipTour(page.context());
  await page
    .context()
    .addCookies([...client.cookies].map(([name, value]) => ({ name, value, url })));
  return client;
}

/** Creates a new installation's admin, with the free sources, and signs the page in as them. */
export async function signInAsFirstAdmin(
  page: Page,
  { url, setupLink }: { url: string; setupLink: string },
  choices = {},
) {
  const client = new Client(url);
  await client.get('/sanctum/csrf-cookie');
  const email = 'admin@own.example';
  const { body } = await client.post('/v1/setup', {
    email,
    password: DEMO_PASSWORD,
    token: new URL(setupLink).searchParams.get('token'),
    first_name: 'First',
    last_name: 'Admin',
    company_name: 'Lanternworks',
    with_sources: true,
    ...choices,
  });
  return { admin: await signIn(page, url, email), company: body.data.company_uuid };
}

/** A Nuclei file of high findings, on hosts that are named by their first label. */
export function scanOf(findings: Finding[]) {
  return nucleiFile(
    findings.map((finding) => ({ severity: 'high', ...finding, host: `${finding.host}.example` })),
  );
}

/** A company of the test's own, so that tests which share a server cannot disturb each other. */
export async function companyWith(staff: Client, findings: Finding[]) {
  const { uuid } = (
    await staff.post('/v1/companies', { name: `Test ${crypto.randomUUID().slice(0, 8)}` })
  ).body.data;
  if (findings.length > 0) await staff.importFile(scanOf(findings), { company_uuid: uuid });
  const risks = () =>
    staff.read(`/v1/risks?company_uuid=${uuid}&sort_by=affectable_name&limit=100`);
  return { uuid, prefix: `/company/${uuid}`, risks };
}

/** Holds mutations back before they reach the server, until the returned function is called. */
export async function holdMutations(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/graphql', async (route) => {
    if (route.request().postDataJSON().operationName.endsWith('Mutation')) await released;
    await route.fallback();
  });
  return release;
}

export function column(page: Page, status: string) {
  return page.getByRole('region', { name: status, exact: true });
}

export function card(page: Page, status: string, name: string) {
  return column(page, status).getByRole('listitem').filter({ hasText: name });
}

export async function drag(page: Page, from: Locator, to: Locator) {
  await from.hover({ position: { x: 6, y: 40 } });
  await page.mouse.down();
  const target = (await to.boundingBox())!;
  await page.mouse.move(target.x + target.width / 2, target.y + 120, { steps: 8 });
  await expect(page.getByText(`Over ${await to.getAttribute('aria-label')}.`)).toBeAttached();
  await page.mouse.up();
}

export async function choose(page: Page, menu: Locator, item: string) {
  await menu.click();
  await page.getByRole('menuitem', { name: item }).click();
}

export function confirm(page: Page, button = 'Confirm') {
  // A drag swallows the click that ends it, so a click straight after one may need repeating.
  return expect(async () => {
    await page
      .getByRole('alertdialog')
      .getByRole('button', { name: button })
      .click({ timeout: 5000 });
    await expect(page.getByRole('alertdialog')).toBeHidden({ timeout: 2000 });
  }).toPass();
}

export async function saveDrawer(page: Page) {
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await confirm(page);
}
