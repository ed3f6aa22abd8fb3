import { randomUUID } from 'node:crypto';
import { requirePermission, requireStaff, requireUser } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json } from '../../platform/database/database';
import { rehearse } from '../../platform/database/savepoints';
import { ApiError, invalid } from '../../platform/errors';
import { now } from '../../platform/time';
import { randomToken } from '../../platform/tokens';
import { storePassword } from '../auth/password-changes';
import { hashPassword } from '../auth/passwords';
import { demoObservation, type FindingKey } from '../demo/findings';
import type { Tier } from '../licences/tiers';
import { withoutPlace } from './problems';
import { getAccount } from './queries';
import { requireOnlyDemo } from './removal';
import type { DemoLogins, DemoSeeding, DemoUpload } from './schemas';
import { countsIn, lockDemo, seedEntries, type Seeded } from './seeding';
import type { Entry, Particulars } from './tables';

const SAMPLE_RISKS: [FindingKey, host: string][] = [
  ['database', 'db'],
  ['git', 'staging'],
  ['tls', 'mail'],
  ['listing', 'files'],
  ['cookie', 'shop'],
  ['hsts', 'www'],
  ['hsts', 'shop'],
  ['banner', 'www'],
];

export interface Password {
  text: string;
  hash: string;
}

/** Never DEMO_PASSWORD: that also opens the demo's superAdmin, whom the caller may not outrank. */
export async function newDemoPassword(): Promise<Password> {
  const text = randomToken(12);
  return { text, hash: await hashPassword(text) };
}

export function requireSeeder({ actor }: Scope): string {
  requireStaff(actor);
  requirePermission(actor, 'companies:create');
  requirePermission(actor, 'users:create');
  return requireUser(actor);
}

function presentUpload(fileName: string, entries: Entry[]): DemoUpload {
  const names = new Map(entries.map(({ company }) => [company.toLowerCase(), company]));
  return { file_name: fileName, company_names: [...names.values()], counts: countsIn(entries) };
}

function presentSeeding({ created, emails }: Seeded, password: Password): DemoSeeding {
  return { created, logins: emails.length > 0 ? { emails, password: password.text } : null };
}

export async function getUpload({ db, actor }: Scope): Promise<DemoUpload | null> {
  const uploads = db.selectFrom('demo_uploads').selectAll();
  const upload = await uploads.where('user_uuid', '=', actor.userUuid).executeTakeFirst();
  return upload ? presentUpload(upload.file_name, upload.entries) : null;
}

export async function discardUpload(scope: Scope): Promise<void> {
  await scope.db.deleteFrom('demo_uploads').where('user_uuid', '=', requireSeeder(scope)).execute();
}

/** Keeps a file for its sender to run, once a rehearsal has shown that all of it can be. */
export async function keepUpload(
  scope: Scope,
  fileName: string,
  entries: Entry[],
): Promise<DemoUpload> {
  const userUuid = requireSeeder(scope);
  await rehearse(scope, (trial) => seedEntries(trial, entries, 'rehearsal'));
  const upload = { file_name: fileName, entries: json(entries), created_at: now() };
  await scope.db
    .insertInto('demo_uploads')
    .values({ ...upload, user_uuid: userUuid })
    .onConflict((conflict) => conflict.column('user_uuid').doUpdateSet(upload))
    .execute();
  return presentUpload(fileName, entries);
}

export async function runUpload(scope: Scope, password: Password): Promise<DemoSeeding> {
  const upload = await scope.db
    .deleteFrom('demo_uploads')
    .where('user_uuid', '=', requireSeeder(scope))
    .returning('entries')
    .executeTakeFirst();
  if (upload)
    return presentSeeding(await seedEntries(scope, upload.entries, password.hash), password);
  const error = 'Upload a demo file first.';
  throw new ApiError(422, 'NO_DEMO_FILE', 'There is nothing to seed', { file: [error] }, { error });
}

/** The rows that a file would have for a company with a domain, two logins and some risks. */
function sampleEntries(company: string, tier: Tier | null): Entry[] {
  const words = company
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  const label =
    words?.join('-').slice(0, 40).replace(/-$/, '') ?? `demo-${randomUUID().slice(0, 8)}`;
  const domain = `${label}.example`;
  const risks = SAMPLE_RISKS.map(([key, prefix]): Particulars => {
    const { name, host, severity, writeUp } = demoObservation(key, `${prefix}.${domain}`, now());
    return { type: 'risk', name, host, severity, description: writeUp.description };
  });
  const rows: Particulars[] = [
    { type: 'company', tier },
    { type: 'domain', host: domain },
    { type: 'user', name: 'Demo Admin', email: `admin@${domain}`, role: 'accountAdmin' },
    { type: 'user', name: 'Demo Visitor', email: `visitor@${domain}`, role: 'demoUser' },
    ...risks,
  ];
  return rows.map((row, index) => ({ ...row, company, line: index + 1 }));
}

export async function createAccount(
  scope: Scope,
  { name, license }: { name: string; license?: Tier },
  password: Password,
): Promise<DemoSeeding> {
  requireSeeder(scope);
  const seeded = await seedEntries(
    scope,
    sampleEntries(name, license ?? null),
    password.hash,
  ).catch((error: unknown) => {
    if (!(error instanceof ApiError) || error.code !== 'INVALID_DEMO_FILE') throw error;
    throw invalid('name', withoutPlace(String(error.extra.error)));
  });
  if (seeded.created.companies === 0) throw invalid('name', 'A demo company has this name.');
  return presentSeeding(seeded, password);
}

/** It also ends their logins. */
export async function renewPassword(
  scope: Scope,
  companyUuid: string,
  password: Password,
): Promise<DemoLogins> {
  requireSeeder(scope);
  await lockDemo(scope);
  const emails = (await getAccount(scope, companyUuid)).logins.map(({ email }) => email);
  if (emails.length === 0) throw invalid('uuid', 'This company has no demo logins.');
  await requireOnlyDemo(scope, [companyUuid]);
  const users = scope.db.selectFrom('users').select('uuid').where('email', 'in', emails);
  const subjectUuids = (await users.execute()).map(({ uuid }) => uuid);
  for (const uuid of subjectUuids) await storePassword(scope, uuid, password.hash);
  await audit(scope, { companyUuid, action: 'demo.password_renewed', subjectUuids });
  return { emails, password: password.text };
}
