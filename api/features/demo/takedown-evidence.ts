import sharp from 'sharp';
import { inspectFile } from '../media/inspection';
import {
  factsOf,
  skipped,
  textFile,
  type Finding,
  type Gathered,
} from '../takedowns/evidence/finding';
import { EVIDENCE_PARTS, type EvidencePart } from '../takedowns/tables';

export interface InventedSite {
  url: string;
  address: string;
  /** The colour of its page. A domain that only takes mail has none. */
  colour?: string;
  registeredOn: string;
}

const INVENTED = 'Demo data: this was invented, not gathered.';
const REGISTRAR = { name: 'Budget Names (demo data)', email: 'abuse@budget-names.example' };
const HOST = { name: 'Driftwood Hosting BV', email: 'abuse@driftwood.example' };

function signInPicture(colour: string): Promise<Buffer> {
  const field = (label: string, y: number): string =>
    `<text x="480" y="${y}" font-size="16" fill="#52525b">${label}</text>
    <rect x="480" y="${y + 12}" width="320" height="44" rx="6" fill="#fff" stroke="#d4d4d8"/>`;
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="1280" height="800" font-family="sans-serif">
    <rect width="1280" height="800" fill="#f1f3f6"/>
    <rect width="1280" height="68" fill="${colour}"/>
    <path d="M44 48l14-28 14 28z" fill="#fff"/>
    <text x="84" y="44" font-size="26" font-weight="bold" fill="#fff">Acme</text>
    <rect x="440" y="170" width="400" height="430" rx="12" fill="#fff" stroke="#e4e4e7"/>
    <text x="480" y="232" font-size="26" font-weight="bold" fill="#18181b">Sign in to Acme</text>
    <text x="480" y="262" font-size="15" fill="#71717a">Your session has expired.</text>
    ${field('Email', 312)}${field('Password', 404)}
    <rect x="480" y="500" width="320" height="48" rx="6" fill="${colour}"/>
    <text x="640" y="530" font-size="17" text-anchor="middle" fill="#fff">Continue</text>
    <text x="640" y="750" font-size="15" text-anchor="middle" fill="#a1a1aa">Demo data</text>
  </svg>`;
  return sharp(Buffer.from(drawing)).png().toBuffer();
}

function invented(
  name: string,
  values: Parameters<typeof factsOf>[0],
): Finding & { outcome: 'gathered' } {
  const facts = factsOf(values);
  const lines = facts.map(({ label, value }) => `${label}: ${value}`);
  return {
    outcome: 'gathered',
    facts,
    file: textFile(name, [INVENTED, '', ...lines, ''].join('\n')),
  };
}

/** What a gathering might have found. */
export async function inventEvidence(site: InventedSite, gatheredAt: string): Promise<Gathered[]> {
  const { address, colour, registeredOn } = site;
  const host = new URL(site.url).hostname;
  const nameServers = ['ns1.budget-names.example', 'ns2.budget-names.example'];
  const findings: Record<EvidencePart, Finding> = {
    screenshot: colour
      ? {
          outcome: 'gathered',
          file: await inspectFile({ name: 'screenshot', bytes: await signInPicture(colour) }, [
            'png',
          ]),
          facts: [],
          note: INVENTED,
        }
      : skipped('There was no page to picture.'),
    page: colour
      ? invented('page.txt', {
          Title: 'Sign in to Acme',
          Status: '200',
          'Password field': 'Yes',
          Address: address,
        })
      : { outcome: 'failed', note: `${host} has no address.` },
    certificate: colour
      ? invented('certificate.txt', {
          Names: host,
          Issuer: 'O=Example Trust, CN=E1',
          'Valid from': registeredOn,
        })
      : { outcome: 'failed', note: `${host} has no address.` },
    dns: invented('dns.txt', {
      A: colour && address,
      MX: colour ? null : '10 mx.cheap-mail.example',
      NS: nameServers,
    }),
    domain_record: {
      ...invented('domain-record.txt', {
        Domain: host,
        Registrar: REGISTRAR.name,
        Registered: registeredOn,
        Status: 'client transfer prohibited',
        'Name servers': nameServers,
        'Abuse contact': REGISTRAR.email,
      }),
      contact: {
        party: 'registrar',
        name: REGISTRAR.name,
        resource: host,
        emails: [REGISTRAR.email],
        phones: [],
      },
    },
    host_record: {
      ...invented('host-record.txt', {
        Address: address,
        Host: HOST.name,
        Network: 'DRIFTWOOD-AMS',
        Country: 'NL',
        'Abuse contact': HOST.email,
      }),
      contact: {
        party: 'host',
        name: HOST.name,
        resource: address,
        emails: [HOST.email],
        phones: [],
      },
    },
  };
  return EVIDENCE_PARTS.map((part) => ({ ...findings[part], part, gatheredAt }));
}
