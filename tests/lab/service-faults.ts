import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createAuthority, issue, type CertificateOrder } from './certificates';
import type { Lab } from './lab';
import { rootOf, startNginx } from './nginx';

/** Its apex serves a site with nothing wrong, and it neither sends nor takes mail. */
export const HEALTHY_SITE_DOMAIN = 'healthy-site.test';
/** In every cookie, setting and row that the sites leak. No evidence may hold it. */
export const PLANTED_SECRET = 'PLANTEDSECRET4417';

/** How a site differs from the healthy one. */
interface Difference {
  certificate?: Partial<Omit<CertificateOrder, 'issuer'>>;
  signer?: 'itself' | 'stranger';
  servesHttp?: boolean;
  /** In place of the security headers. */
  headers?: string;
  cookie?: string;
  directives?: string;
  page?: string;
  files?: Record<string, string | Buffer>;
}

const PAGE = '<!doctype html><title>Lamps and lanterns</title><p>Welcome.</p>';
const ENV_FILE = `# Production\nAPP_ENV=production\nDB_PASSWORD=${PLANTED_SECRET}\n`;
const DUMP = `-- MySQL dump 10.13\nINSERT INTO users VALUES (1,'${PLANTED_SECRET}');\n`;
const SECURITY_HEADERS = `add_header Strict-Transport-Security max-age=31536000;
  add_header Content-Security-Policy "default-src 'self'; frame-ancestors 'none'";
  add_header X-Content-Type-Options nosniff;`;

const SITES = {
  healthy: {},
  expired: { certificate: { days: [-100, -10] } },
  expiring: { certificate: { days: [-85, 5] } },
  'short-lived': { certificate: { days: [-3, 3] } },
  'wrong-name': { certificate: { names: ['another.test'] } },
  'self-signed': { signer: 'itself' },
  'unknown-issuer': { signer: 'stranger' },
  'expired-self-signed': { signer: 'itself', certificate: { days: [-100, -10] } },
  placeholder: { signer: 'itself', certificate: { names: ['localhost'] } },
  'weak-key': { certificate: { rsaBits: 1024 }, directives: 'ssl_ciphers DEFAULT:@SECLEVEL=0;' },
  'old-protocol': { directives: 'ssl_protocols TLSv1.1; ssl_ciphers DEFAULT:@SECLEVEL=0;' },
  'plain-http': { servesHttp: true },
  'no-headers': { headers: '' },
  'loose-cookie': { cookie: `PHPSESSID=${PLANTED_SECRET}; Path=/` },
  listing: { directives: 'index none; autoindex on;' },
  'admin-login': { page: '<title>phpMyAdmin</title><form><input name="pma_username"></form>' },
  'vpn-login': { page: '<title>Please Login</title><form action="/remote/logincheck"></form>' },
  leaky: {
    files: {
      '.git/HEAD': 'ref: refs/heads/main\n',
      '.env': ENV_FILE,
      'dump.sql': DUMP,
      'backup.sql.gz': gzipSync(DUMP),
      'adminer.php': '<title>Login - Adminer</title><input name="auth[username]">',
    },
  },
  'catch-all': { directives: 'location / { try_files /index.html =404; }' },
} satisfies Record<string, Difference>;

export type SiteName = keyof typeof SITES;

const SITE_NAMES = Object.keys(SITES) as SiteName[];
/** A stretch of the lab's addresses that nothing else uses. */
const FIRST_ADDRESS = 150;

export const domainOfSite = (name: SiteName) => `${name}-site.test`;

function directivesOf(site: Difference, httpsPort: number) {
  const { headers = SECURITY_HEADERS, directives = '', servesHttp } = site;
  const { cookie = `session=${PLANTED_SECRET}; Path=/; Secure; HttpOnly` } = site;
  return [
    directives,
    directives.includes('ssl_protocols')
      ? 'ssl_protocols TLSv1.2;'
      : 'ssl_protocols TLSv1.2 TLSv1.3;',
    servesHttp ? '' : `if ($scheme = http) { return 301 https://$host:${httpsPort}$request_uri; }`,
    headers,
    `add_header Set-Cookie "${cookie}"; add_header Set-Cookie "theme=dark";`,
  ].join('\n');
}

/**
 * Serves the healthy site and those named, or else all, each on a domain and an address of its
 * own. They end with the lab. Call it once for a lab.
 */
export async function startServiceFaults(lab: Lab, only: SiteName[] = SITE_NAMES) {
  const names = [...new Set<SiteName>(['healthy', ...only])];
  const folder = await mkdtemp(join(lab.folder, 'faults-'));
  const addressOf = (name: SiteName) =>
    lab.addresses.web.replace(/\d+$/, String(FIRST_ADDRESS + SITE_NAMES.indexOf(name)));
  const fileOf = (name: SiteName, path: string) => join(rootOf(folder, addressOf(name)), path);
  async function put(name: SiteName, path: string, content: string | Buffer) {
    await mkdir(dirname(fileOf(name, path)), { recursive: true });
    await writeFile(fileOf(name, path), content);
  }

  async function prepare(name: SiteName) {
    const site: Difference = SITES[name];
    const order = { names: [domainOfSite(name)], ...site.certificate };
    const stranger = site.signer === 'stranger' && (await createAuthority(folder, 'Stranger'));
    const issuer = site.signer === 'itself' ? undefined : stranger || lab.authority;
    for (const [path, content] of Object.entries(site.files ?? {})) await put(name, path, content);
    return {
      address: addressOf(name),
      http: lab.ports.http,
      https: lab.ports.https,
      certificateNames: order.names,
      keyPair: await issue(folder, { ...order, issuer }),
      page: site.page ?? PAGE,
      directives: directivesOf(site, lab.ports.https),
    };
  }

  const nginx = await startNginx(folder, await Promise.all(names.map(prepare)));
  lab.onStop(nginx.stop);
  for (const name of names) await lab.dns.add(domainOfSite(name), 'A', addressOf(name));
  await lab.dns.add(HEALTHY_SITE_DOMAIN, 'TXT', 'v=spf1 -all');
  await lab.dns.add(HEALTHY_SITE_DOMAIN, 'MX', '0 .');
  await lab.dns.add(`_dmarc.${HEALTHY_SITE_DOMAIN}`, 'TXT', 'v=DMARC1; p=reject');

  return {
    addressOf,
    originOf: (name: SiteName, scheme: 'http' | 'https' = 'https') =>
      `${scheme}://${domainOfSite(name)}:${lab.ports[scheme]}`,
    /** Exposes a `.env` on the healthy site, which raises `web-exposed-env` on its HTTPS origin. */
    breakSite: () => put('healthy', '.env', ENV_FILE),
    mendSite: () => rm(fileOf('healthy', '.env'), { force: true }),
    /** Every request to these sites so far. */
    contacts: nginx.contacts,
  };
}
