import { execFile } from 'node:child_process';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram } from './programs';

/** The paths of two PEM files. */
export interface KeyPair {
  certificate: string;
  key: string;
}

export interface CertificateOrder {
  /** The first is its subject. */
  names: string[];
  /** It signs itself, unless given. */
  issuer?: KeyPair;
  /** Its first and last day, counted from today. */
  days?: [from: number, to: number];
  rsaBits?: number;
}

const EC_KEY = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1'.split(' ');

const SIGNING_CONFIG = `[ca]
default_ca = lab
[lab]
database = index.txt
new_certs_dir = .
rand_serial = yes
default_md = sha256
copy_extensions = copy
policy = names
[names]
commonName = supplied
`;

const openssl = (cwd: string, args: string[]) =>
  promisify(execFile)(findProgram('openssl'), args, { cwd });

const naming = (names: string[]) => [
  ...['-subj', `/CN=${names[0]}`],
  ...['-addext', `subjectAltName=${names.map((name) => `DNS:${name}`).join(',')}`],
];

const dateIn = (days: number) =>
  new Date(Date.now() + days * 86_400_000).toISOString().replace(/[-:T]|\.\d+/g, '');

async function newPair(parent: string) {
  const home = await mkdtemp(join(parent, 'certificate-'));
  return { home, certificate: join(home, 'certificate.pem'), key: join(home, 'key.pem') };
}

async function signOwn(parent: string, subject: string[]): Promise<KeyPair> {
  const { home, certificate, key } = await newPair(parent);
  await openssl(home, [
    ...['req', '-x509', '-nodes', '-days', '90', ...EC_KEY, ...subject],
    ...['-keyout', key, '-out', certificate],
  ]);
  return { certificate, key };
}

export const selfSigned = (parent: string, names: string[]) => signOwn(parent, naming(names));

export const createAuthority = (parent: string, name = 'Parapet Lab Authority') =>
  signOwn(parent, ['-subj', `/CN=${name}`]);

/** Of openssl's commands, only `ca` can date a certificate in the past. */
export async function issue(parent: string, order: CertificateOrder): Promise<KeyPair> {
  const { names, issuer, days: [from, to] = [-1, 89], rsaBits } = order;
  const { home, certificate, key } = await newPair(parent);
  await writeFile(join(home, 'ca.conf'), SIGNING_CONFIG);
  await writeFile(join(home, 'index.txt'), '');
  await openssl(home, [
    ...['req', '-new', '-nodes', ...(rsaBits ? ['-newkey', `rsa:${rsaBits}`] : EC_KEY)],
    ...[...naming(names), '-keyout', key, '-out', 'request.pem'],
  ]);
  await openssl(home, [
    ...['ca', '-batch', '-notext', '-config', 'ca.conf', '-in', 'request.pem', '-out', certificate],
    ...['-startdate', dateIn(from), '-enddate', dateIn(to), '-keyfile', issuer?.key ?? key],
    ...(issuer ? ['-cert', issuer.certificate] : ['-selfsign']),
  ]);
  return { certificate, key };
}
