import type { Scope } from '../../platform/access/scope';
import { addDays, now } from '../../platform/time';
import type { Finding, Lists, Login } from '../leaks/findings';
import { recordLeaks } from '../leaks/record';
import { judgeResult } from '../leaks/result-entry';
import { VIP_ADDRESSES, type Cast } from './cast';

const daysAgo = (days: number): string => addDays(now(), -days);

const KIT_URL = 'https://kits.example/acme-pay';

/** With their ages in days. The last is one that the demo's catalogue lacks. */
const BREACHES = {
  shop: ['Ironvale Tools', 11],
  forum: ['Pixel Parlour', 24],
  travel: ['Skyway Travel', 45],
} as const;

function credential(email: string, key: keyof typeof BREACHES, lists: Partial<Lists>): Finding {
  const [breach, age] = BREACHES[key];
  return { type: 'credential', email, breach, date: daysAgo(age), lists };
}

function stealerLog(id: string, age: number, login: string, sites: string[]): Finding {
  const logins = sites.map((url, index): Login => ({
    url,
    login,
    password: `demo-stolen-${index + 1}`,
    application: index % 3 === 2 ? 'Firefox' : 'Chrome',
  }));
  return {
    type: 'stealer_log',
    id,
    term: null,
    url: null,
    sample: '',
    date: daysAgo(age),
    filename: `${id}.zip`,
    description: 'An invented log from a Windows laptop.',
    size: 482_113,
    logins,
    files: [
      'Passwords.txt',
      'System.txt',
      'Screenshot.jpg',
      'Autofill/Chrome_Default.txt',
      'Cookies/Chrome_Default.txt',
      'Cookies/Firefox_default.txt',
    ].map((path) => `${id}/${path}`),
  };
}

function match(name: string, url: string, age: number, lines: string[]): Finding {
  const bucket = url.includes('.onion') ? 'darknet.tor' : 'pastes';
  return {
    type: 'match',
    id: name,
    term: null,
    url,
    sample: lines.join('\n'),
    date: daysAgo(age),
    filing: { name, description: '', bucket, access_level: 'Public', xscore: 90 - age },
  };
}

const sitesOf = (...hosts: string[]): string[] => hosts.map((host) => `https://${host}/login`);

function acmeFindings(): Finding[] {
  return [
    credential('finance.lead@acme.example', 'shop', {
      passwords: ['demo-Ledger-2019', 'demo-Ledger-2020'],
      usernames: ['financelead'],
      phone_numbers: ['+44 20 7946 0101'],
      addresses: ['1 Example Street, Exampleton'],
      ip_addresses: ['203.0.113.24'],
    }),
    credential('finance.lead@acme.example', 'travel', { names: ['Finance Lead'] }),
    credential('it.support@acme.example', 'forum', {
      passwords: ['demo-Helpdesk-1'],
      hashes: ['demo0hash0a1b2c3d4e5f60718293a4b'],
      usernames: ['acme_it'],
    }),
    credential('sales.manager@acme.example', 'shop', {
      hashes: ['demo0hash0f1e2d3c4b5a69788796a5b'],
    }),
    credential('recruiter@acme.example', 'travel', { phone_numbers: ['+44 20 7946 0102'] }),
    credential(VIP_ADDRESSES.work, 'travel', {
      passwords: ['demo-Window-seat-4'],
      names: ['Acme Executive'],
    }),
    stealerLog(
      'DEMO-HOME-LAPTOP',
      12,
      VIP_ADDRESSES.personal,
      sitesOf('home-mail.example', 'bank.example', 'photos.example', 'social.example'),
    ),
    stealerLog(
      'DEMO-DESKTOP-7',
      140,
      'engineer@acme.example',
      sitesOf(
        ...['vpn', 'mail', 'wiki', 'git'].map((name) => `${name}.acme.example`),
        ...['chat', 'cloud', 'tickets', 'payroll', 'video', 'registry', 'monitoring', 'design'].map(
          (name) => `${name}.example`,
        ),
      ),
    ),
    match('Mixed mail list', 'https://paste.example/d3m0', 9, [
      'Fresh list, checked this week',
      'someone@elsewhere.example:demo-Not-ours-1',
      'it.support@acme.example:demo-Helpdesk-2',
    ]),
    // Too short for an onion address, so it can lead nowhere.
    match('Documents for sale', 'http://demo-market.example.onion/listing/41', 21, [
      'Selling internal drawings and supplier prices from Project Anvil.',
      'Serious buyers only. Samples on request.',
    ]),
    match('Checkout kit', KIT_URL, 33, [
      'Copy of the Acme Pay checkout page, with a panel. Download and run the installer.',
    ]),
    match('List of directors', 'https://paste.example/b0ard', 27, [
      'Home towns and travel plans of several directors, Acme Executive among them.',
    ]),
  ];
}

function globexFindings(): Finding[] {
  return [
    credential('operations@globex.example', 'shop', { passwords: ['demo-Night-shift-3'] }),
    credential('legal@globex.example', 'forum', { usernames: ['globex_legal'] }),
    match('Scraped contacts', 'https://paste.example/gl0b', 50, [
      'Staff names and job titles, scraped from globex.example last month.',
    ]),
  ];
}

/** From before its trial ended. The free licence locks them. */
function initechFindings(): Finding[] {
  return [
    credential('accounts@free.example', 'shop', { passwords: ['demo-Red-stapler-5'] }),
    credential('support@free.example', 'forum', { usernames: ['initech_help'] }),
    stealerLog('DEMO-RECEPTION', 8, 'reception@free.example', sitesOf('intranet.free.example')),
  ];
}

export async function plantLeaks(
  scope: Scope,
  companyUuid: string,
  findings: readonly Finding[],
): Promise<void> {
  const origin = { companyUuid, source: 'demo', provider: 'Demo data', seenAt: now() };
  await recordLeaks(scope, origin, findings, { action: 'risk.checked' });
}

export async function seedLeaks(scope: Scope, { companies, acmeAdmin }: Cast): Promise<void> {
  await scope.db
    .updateTable('users')
    .set({ roles: ['accountAdmin', 'darkWebUser'] })
    .where('uuid', '=', acmeAdmin)
    .execute();
  await plantLeaks(scope, companies.acme, acmeFindings());
  const kit = await scope.db
    .selectFrom('dark_web_results')
    .select('risk_uuid')
    .where('company_uuid', '=', companies.acme)
    .where('url', '=', KIT_URL)
    .executeTakeFirstOrThrow();
  await judgeResult({ ...scope, actor: { ...scope.actor, userUuid: acmeAdmin } }, kit.risk_uuid, {
    is_safe: false,
    note: 'The download is a password stealer (demo data).',
  });
  await plantLeaks(scope, companies.globex, globexFindings());
  await plantLeaks(scope, companies.initech, initechFindings());
}
