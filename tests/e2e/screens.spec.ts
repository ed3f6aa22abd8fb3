import { expect, test } from './harness';
import { expectAccessible, expectOneRequest } from './screen-check';
import { signIn, STAFF } from './steps';

const ACME = 'admin@acme.example';

/** Who opens it, its address, and a text that shows that its data has arrived. */
const SCREENS = [
  [ACME, '/', 'Top Risks'],
  [ACME, '/risks', 'Rows per page'],
  [ACME, '/risk-types', 'Rows per page'],
  [ACME, '/risk-types/{type}', 'Rows per page'],
  [ACME, '/risk-kanban', '2 records'],
  [ACME, '/risk-queue', 'Rows per page'],
  [ACME, '/vulnerabilities', 'Rows per page'],
  [ACME, '/risks/{risk}', 'Module Output'],
  [ACME, '/intelligence', 'Rows per page'],
  [ACME, '/intelligence/surface-web-intelligence', 'Acme opens a second factory'],
  [ACME, '/settings/scope/search-terms', 'Project Anvil'],
  [ACME, '/settings/company', 'Days to fix a risk'],
  [ACME, '/settings/imports', 'Rows per page'],
  [ACME, '/notifications', 'Rows per page'],
  [ACME, '/settings/notifications', 'Your email'],
  [ACME, '/settings/tags', 'Payments'],
  [ACME, '/third-party-integrations', 'Remediation board (demo)'],
  [ACME, '/reports', 'Board report'],
  [ACME, '/reports/weeks', 'Make report'],
  [ACME, '/reports/schedules', 'Day 1 of each month'],
  [STAFF, '/admin/reports', 'Board report'],
  [STAFF, '/admin/reports/schedules', 'Day 1 of each month'],
  [ACME, '/media', 'Incident contacts.csv'],
  [ACME, '/account', 'Account Admin'],
  [ACME, '/account/security', 'This one'],
  [ACME, '/settings/users', 'user@acme.example'],
  [ACME, '/activity-log', 'Rows per page'],
  [ACME, '/login-audit', 'Rows per page'],
  [STAFF, '/admin/users', 'admin@globex.example'],
  [STAFF, '/admin/bulk', 'Rows per page'],
  [STAFF, '/admin/bulk/history', 'Run checks'],
  [STAFF, '/admin/settings', 'Length of a trial'],
  [STAFF, '/admin/settings/environment', 'DATA_DIR'],
  [STAFF, '/tests', 'This installation'],
  [STAFF, '/tests/jobs', 'Backlog'],
  [STAFF, '/demo-accounts', 'admin@globex.example'],
  [STAFF, '/admin/user-roles', 'Consultant Admin'],
  [STAFF, '/admin/registration-requests', 'Pending only'],
  [STAFF, '/admin/logs', 'Rows per page'],
  [STAFF, '/admin/single-sign-on', 'Microsoft'],
  [STAFF, '/admin/docs', 'Lifting a lockout'],
  [STAFF, '/admin/docs/categories', 'Runbooks'],
  [STAFF, '/admin/docs/new', 'Nothing to show yet.'],
  [STAFF, '/admin/release-notes', '2.10.0'],
  [STAFF, '/admin/release-notes/new', 'Nothing to show yet.'],
  [STAFF, '/admin/support-requests', 'Our DNS record is not found'],
  [ACME, '/documents', 'Know your due dates'],
  [ACME, '/release-notes', '2.9.0'],
  [ACME, '/support-requests', 'Your requests'],
  ['admin@partner.example', '/', 'Partner Dashboard'],
  ['admin@partner.example', '/companies', 'Rows per page'],
  ['admin@partner.example', '/organisation/{organisation}/risks', 'Log4j'],
  ['admin@partner.example', '/organisation/{organisation}/company/{company}', 'Top Risks'],
  ['admin@partner.example', '/settings/organisation', 'Brand colours'],
  ['admin@partner.example', '/settings/license/license-overview', 'More VIPs'],
  ['admin@partner.example', '/settings/add-ons', 'By company'],
  ['admin@partner.example', '/companies/archived', 'Umbrella'],
  ['admin@partner.example', '/quotes', 'Q-0003'],
  ['admin@partner.example', '/marketing', 'Fabrikam Buyer'],
  ['admin@partner.example', '/marketing/forms', 'Free risk review'],
  [STAFF, '/admin/licences', 'Export usage'],
  [STAFF, '/admin/quotes/prices', 'Extra licence block'],
  [STAFF, '/admin/companies-marketing-overview', 'Northwind'],
  ['admin@globex.example', '/', 'Enterprise Dashboard'],
  [STAFF, '/', 'Company Tracker'],
  [STAFF, '/admin/messages', 'Our supplier says'],
  [STAFF, '/admin/review-queue', 'acme-partners.example'],
  [STAFF, '/admin/companies', 'Rows per page'],
  [STAFF, '/admin/checks/news-feeds', 'Example Trade Journal'],
  [STAFF, '/company/{company}/intelligence/surface-web-intelligence', 'Awaiting review'],
];

for (const [email, address, text] of SCREENS) {
  test(`${address} as ${email} opens with one request and no error`, async ({ page, demo }) => {
    const [risk] = await (await signIn(page, demo.url, ACME)).read('/v1/risks?search=log4j');
    const client = await signIn(page, demo.url, email);
    const [company] = await client.read('/v1/companies?search=Acme');
    const uuids = {
      risk: risk.uuid,
      type: risk.risk_type_uuid,
      company: company?.uuid,
      organisation: company?.organisation_uuid,
    };
    // Opening an unread risk also marks it as read, which is a request of its own.
    if (address.includes('{risk}'))
      await client.put('/v1/risks/read', { uuids: [risk.uuid], read: true });

    await expectOneRequest(
      page,
      address.replace(/\{(\w+)\}/g, (_, name) => uuids[name]),
      text,
    );
  });
}

test('going from screen to screen takes one request each', async ({ page, demo }) => {
  await signIn(page, demo.url, STAFF);
  const operations: string[] = [];
  page.on(
    'request',
    (request) =>
      request.url().endsWith('/graphql') && operations.push(request.postDataJSON().operationName),
  );
  await page.goto('/admin/companies?search=Acme');
  await page.getByRole('link', { name: 'Acme' }).click();
  await expect(page.getByText('Top Risks')).toBeVisible();
  await page.getByRole('link', { name: 'Risks', exact: true }).click();
  await expect(page.getByRole('table', { name: 'Risks', exact: true })).toBeVisible();
  await page.getByRole('link', { name: 'Kanban' }).click();
  await expect(page.getByText('2 records').first()).toBeVisible();
  expect(operations).toEqual([
    'CompanyListScreenQuery',
    'DashboardScreenQuery',
    'RiskListScreenQuery',
    'KanbanScreenQuery',
  ]);
});

test('the login page, drawers and dialogs have no axe violation', async ({ page, demo }) => {
  await page.goto('/login?email=a@b.example');
  await expect(page.getByLabel('Password')).toBeVisible();
  await expectAccessible(page);

  const [risk] = await (await signIn(page, demo.url, STAFF)).read('/v1/risks?search=log4j');
  const overlays = [
    [`risks/${risk.uuid}`, /^Comments/, 'Upgrade it first'],
    ['risks', 'Add risk', 'Researcher comment'],
    ['risks', 'Import file', 'Drop a file here'],
    ['risks', /^Switch Company/, 'Globex'],
  ] as const;
  for (const [screen, button, text] of overlays) {
    await page.goto(`/company/${risk.company_uuid}/${screen}`);
    await page.getByRole('button', { name: button }).click();
    await expect(page.getByRole('dialog').getByText(text)).toBeVisible();
    await expectAccessible(page);
  }
});
