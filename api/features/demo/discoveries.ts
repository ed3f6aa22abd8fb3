import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { addDays, now } from '../../platform/time';
import type { Sighted } from '../inventory/finds';
import { hostSeen, scanOf, type Estate } from './estate';
import { plantInventory } from './inventory';

const WEB = ['80 http nginx 1.24.0', '443 https nginx 1.24.0'];
const CODE = 'https://code.example/acme';

function mention(
  type: Sighted['type'],
  value: string,
  facts: Sighted['facts'],
  claim: Sighted['claim'] = 'theirs',
): Sighted {
  return {
    type,
    value,
    facts,
    claim,
    relation: 'page_link',
    evidence: 'https://www.acme.example links to it.',
  };
}

function bucket(name: string, isPrivate: boolean | null, claim?: Sighted['claim']): Sighted {
  return mention(
    'storage_bucket',
    `s3://${name}.example`,
    { bucket: { provider: 'Amazon S3', name: `${name}.example`, is_private: isPrivate } },
    claim,
  );
}

function repository(name: string, description: string, language: string): Sighted {
  const facts = {
    repository: {
      description,
      language,
      is_fork: false,
      is_archived: false,
      pushed_at: addDays(now(), -name.length),
    },
  };
  return {
    type: 'git_repository',
    value: `${CODE}/${name}`,
    facts,
    relation: 'repository',
    claim: 'theirs',
    evidence: `${CODE} lists it as public.`,
  };
}

const ACME_THEN: Estate = {
  domain: 'acme.example',
  names: {
    '': '192.0.2.10',
    www: '192.0.2.10',
    shop: 'acme.edge.example',
    api: '198.51.100.20',
    blog: '198.51.100.21',
    careers: '198.51.100.21',
    status: 'acme.statuspages.example',
    legacy: '192.0.2.14',
    mail: '192.0.2.25',
    vpn: '192.0.2.15',
    portal: '192.0.2.40',
    staging: '198.51.100.30',
    metrics: '2001:db8::30',
    events: '198.51.100.44',
    'xn--bcher-kva': '192.0.2.10',
    'demo.sandbox': '198.51.100.90',
  },
  outside: { 'acme.edge.example': '203.0.113.50', 'acme.statuspages.example': '203.0.113.61' },
  ports: {
    '192.0.2.10': WEB,
    '192.0.2.14': ['80 http Apache httpd 2.4.49', '3389 ms-wbt-server'],
    '192.0.2.15': ['443 https', '3389 ms-wbt-server'],
    '192.0.2.25': ['25 smtp Postfix', '993 imaps Dovecot'],
    '192.0.2.40': ['443 https', '22 ssh OpenSSH 8.9p1'],
    '198.51.100.20': ['443 https nginx 1.24.0'],
    '198.51.100.21': WEB,
    '198.51.100.30': [...WEB, '22 ssh OpenSSH 9.6p1'],
    '198.51.100.44': WEB,
  },
  sites: {
    www: ['Acme', 'Web server/nginx/1.24.0', 'JavaScript library/jQuery/3.7.1'],
    shop: ['Acme Shop', 'Framework/Next.js'],
    blog: [
      'The Acme blog',
      'Web server/nginx/1.24.0',
      'CMS/WordPress/6.4.2',
      'Language/PHP/8.1.27',
    ],
    portal: ['Customer portal', 'Application server/Apache Tomcat/9.0.54'],
    legacy: ['Index of /', 'Web server/Apache HTTP Server/2.4.49'],
    events: ['Acme Summit', 'Web server/nginx/1.24.0'],
  },
  mentions: [
    bucket('acme-media', true),
    bucket('acme-downloads', false),
    bucket('campaign-files', null, 'uncertain'),
    mention('social_media_account', 'https://social.example/acme', {
      account: { platform: 'Example Social', handle: 'acme' },
    }),
    mention('social_media_account', CODE, {
      account: { platform: 'Example Code', handle: 'acme' },
    }),
  ],
  others: [
    {
      from: 'acme.example',
      check: 'rdap-domain',
      facts: {
        registration: {
          registrar: 'Example Registrar',
          registered_at: '2009-04-14T00:00:00.000Z',
          expires_at: addDays(now(), 200),
          name_servers: ['ns1.dns.example', 'ns2.dns.example'],
          abuse_emails: ['abuse@registrar.example'],
        },
      },
    },
    {
      from: 'portal.acme.example',
      check: 'tls-names',
      found: [
        hostSeen(
          'acme-partners.example',
          'certificate_name',
          'uncertain',
          'The certificate of portal.acme.example also names it.',
        ),
      ],
    },
    {
      from: CODE,
      check: 'github-repositories',
      found: [
        repository('sdk', 'Client library for the Acme API', 'TypeScript'),
        repository('design-system', 'Shared components', 'CSS'),
        repository('examples', 'Sample integrations', 'Python'),
      ],
    },
    {
      from: 'acme.example',
      check: 'certspotter',
      outcome: 'failed',
      note: 'Cert Spotter did not answer in time.',
    },
  ],
};

const { events: _address, ...namesNow } = ACME_THEN.names;
const { events: _site, ...sitesNow } = ACME_THEN.sites ?? {};

const ACME_NOW: Estate = {
  ...ACME_THEN,
  names: { ...namesNow, files: '198.51.100.52', api: '198.51.100.22' },
  ports: {
    ...ACME_THEN.ports,
    '192.0.2.40': ['443 https', '22 ssh OpenSSH 9.6p1', '5432 postgresql'],
    '198.51.100.22': ['443 https nginx 1.26.2'],
    '198.51.100.52': ['21 ftp vsftpd 3.0.5'],
  },
  sites: {
    ...sitesNow,
    blog: [
      'The Acme blog',
      'Web server/nginx/1.24.0',
      'CMS/WordPress/6.7.1',
      'Language/PHP/8.1.27',
    ],
  },
};

function smallEstate(domain: string, title: string, network: string, labels: string[]): Estate {
  const names = Object.fromEntries(
    ['', 'www', ...labels].map((label, index) => [label, `${network}${7 + Math.floor(index / 2)}`]),
  );
  return {
    domain,
    names,
    ports: { [`${network}7`]: WEB },
    sites: { www: [title, 'Web server/nginx/1.24.0'] },
  };
}

/** Gives each demo company the inventory and the changes that its scans would have left. */
export async function seedDiscoveries(
  scope: Scope,
  companies: Record<'acme' | 'globex' | 'northwind' | 'initech', string>,
): Promise<void> {
  const history: [string, Estate, daysAgo: number][] = [
    [companies.acme, ACME_THEN, 30],
    [companies.acme, ACME_NOW, 0.2],
    [
      companies.globex,
      smallEstate('globex.example', 'Globex', '198.51.100.', ['store', 'docs', 'mail']),
      0.4,
    ],
    [
      companies.northwind,
      smallEstate('partner.example', 'Northwind', '192.0.2.1', ['mail', 'clients']),
      0.6,
    ],
    [companies.initech, smallEstate('free.example', 'Initech', '203.0.113.', ['intranet']), 0.8],
  ];
  for (const [companyUuid, estate, daysAgo] of history) {
    await plantInventory(scope, companyUuid, scanOf(estate), addDays(now(), -daysAgo));
  }
  // The demo's risks named these first, but they are meant as discoveries, not as an import.
  await sql`update assets set is_imported = false
    where company_uuid = any(${Object.values(companies)}) and seed_uuid is not null`.execute(
    scope.db,
  );
}
