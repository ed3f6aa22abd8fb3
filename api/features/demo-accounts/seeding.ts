import { sql } from 'kysely';
import { riskTypeByName } from '../../importers/tool-finding';
import { jobActor } from '../../platform/access/actor';
import { actAs, widen, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json, lockKey } from '../../platform/database/database';
import { refusalOf } from '../../platform/database/savepoints';
import { now } from '../../platform/time';
import { createCompany } from '../companies/service';
import { Tally } from '../imports/tally';
import { newPerson } from '../people/schemas';
import { createPerson } from '../people/service';
import { BLANK_WRITE_UP, NO_EVIDENCE, type Observation } from '../risks/observation';
import { recordObservations } from '../risks/sightings';
import { addDomain, markVerified } from '../scope/domains';
import { createUser } from '../users/service';
import { identityOf } from './file';
import { guardedPlans, type Plan } from './guard';
import { requireNone, type Problem } from './problems';
import { recipeOf } from './queries';
import type { Counts } from './schemas';
import type { Entry } from './tables';

type EntryOf<Type extends Entry['type']> = Extract<Entry, { type: Type }>;

export interface Seeded {
  created: Counts;
  emails: string[];
}

interface Run extends Seeded {
  passwordHash: string;
  problems: Problem[];
}

/** Held by whatever makes, resets or removes demo data. */
export function lockDemo({ db }: Scope): Promise<void> {
  return lockKey(db, 'demo-data');
}

function ofType<Type extends Entry['type']>(entries: Entry[], type: Type): EntryOf<Type>[] {
  return entries.filter((entry): entry is EntryOf<Type> => entry.type === type);
}

export function countsIn(entries: Entry[]): Counts {
  return {
    companies: new Set(entries.map(({ company }) => company.toLowerCase())).size,
    domains: ofType(entries, 'domain').length,
    users: ofType(entries, 'user').length,
    people: ofType(entries, 'person').length,
    risks: ofType(entries, 'risk').length,
  };
}

function observationOf({ name, host, severity, description }: EntryOf<'risk'>): Observation {
  const origin = [{ label: 'Origin', value: 'Demo data' }];
  return {
    host,
    port: null,
    rule: `demo:${name.toLowerCase()}`,
    cves: [],
    name,
    severity,
    riskType: riskTypeByName({ name, severity, cves: [] }),
    checkName: 'demo',
    seenAt: null,
    writeUp: { ...BLANK_WRITE_UP, description, additional_information: origin },
    evidence: NO_EVIDENCE,
  };
}

/** The rows that a company does not have yet, so that a file can be run again. */
async function missingIn({ db }: Scope, companyUuid: string, entries: Entry[]): Promise<Entry[]> {
  const own = sql`company_uuid = ${companyUuid}`;
  const { rows } = await sql<{ held: string }>`
    select 'domain ' || value as held from profile_domains where ${own}
    union all select 'user ' || email from users where ${own}
    union all select 'person ' || address from emails where ${own}`.execute(db);
  const held = new Set(rows.map((row) => row.held));
  return entries.filter((entry) => {
    if (entry.type === 'domain') return !held.has(`domain ${entry.host}`);
    return !('email' in entry) || !held.has(`${entry.type} ${entry.email}`);
  });
}

/** Row-level security then keeps the work to this one company, whatever a row says. */
async function confinedTo(
  staff: Scope,
  companyUuid: string,
  work: (scope: Scope) => Promise<void>,
): Promise<void> {
  const closing = new Map<string, () => Promise<void>>();
  const scope = await widen(staff, jobActor(companyUuid, staff.actor.userUuid));
  await work({ ...scope, beforeCommit: (key, last) => void closing.set(key, last) });
  for (const last of closing.values()) await last();
  await actAs(staff.db, staff.actor);
}

/** A service's refusal, such as a licence's limit, becomes the row's problem. */
async function addRow(
  scope: Scope,
  run: Run,
  [{ line }, column]: [Entry, string],
  add: () => Promise<unknown>,
): Promise<void> {
  const refusal = await refusalOf(scope, add);
  if (refusal) run.problems.push({ line, column, cause: refusal.message });
}

async function addHoldings(scope: Scope, run: Run, uuid: string, entries: Entry[]): Promise<void> {
  for (const entry of ofType(entries, 'domain')) {
    await addRow(scope, run, [entry, 'Host'], async () =>
      markVerified(scope, await addDomain(scope, { company_uuid: uuid, value: entry.host }), 'dns'),
    );
    run.created.domains += 1;
  }
  for (const entry of ofType(entries, 'person')) {
    const person = { company_uuid: uuid, name: entry.name, emails: [entry.email] };
    await addRow(scope, run, [entry, 'Email'], () => createPerson(scope, newPerson.parse(person)));
    run.created.people += 1;
  }
  const observations = ofType(entries, 'risk').map(observationOf);
  if (observations.length === 0) return;
  const origin = { companyUuid: uuid, source: 'demo', seenAt: now() };
  const sightings = await recordObservations(scope, origin, observations, {
    action: 'risk.imported',
  });
  run.created.risks += new Tally().count(sightings).counts.created;
}

async function addUsers(scope: Scope, run: Run, uuid: string, entries: Entry[]): Promise<void> {
  for (const entry of ofType(entries, 'user')) {
    const [first_name = '', ...rest] = entry.name.split(' ');
    const user = {
      email: entry.email,
      first_name,
      last_name: rest.join(' '),
      roles: [entry.role],
      company_uuid: uuid,
      is_customer: true,
      is_demo: true,
    };
    await addRow(scope, run, [entry, 'Email'], () => createUser(scope, user, run.passwordHash));
    run.created.users += 1;
    run.emails.push(entry.email);
  }
}

/** What a file adds to the standard demo is not kept: a reset takes it away. */
async function keepRecipe({ db }: Scope, uuid: string, plan: Plan): Promise<void> {
  if (!plan.existingUuid) {
    const recipe = { target_uuid: uuid, entries: json<Entry[]>(plan.entries) };
    await db.insertInto('demo_recipes').values(recipe).execute();
    return;
  }
  const kept = await recipeOf(db, uuid);
  if (!kept) return;
  const known = new Set(kept.map((entry) => identityOf({ ...entry, company: plan.name })));
  const entries = json([...kept, ...plan.entries.filter((one) => !known.has(identityOf(one)))]);
  await db.updateTable('demo_recipes').set({ entries }).where('target_uuid', '=', uuid).execute();
}

/** Adds what is missing, all or nothing. The caller's transaction must not outlive a refusal. */
export async function seedEntries(
  caller: Scope,
  entries: Entry[],
  passwordHash: string,
): Promise<Seeded> {
  const scope = { ...caller, isSilent: true };
  await lockDemo(scope);
  const run: Run = { passwordHash, created: countsIn([]), emails: [], problems: [] };
  for (const plan of await guardedPlans(scope, entries)) {
    const company = { name: plan.name, license: plan.tier };
    const uuid = plan.existingUuid ?? (await createCompany(scope, company, { is_demo: true })).uuid;
    await actAs(scope.db, scope.actor);
    if (!plan.existingUuid) run.created.companies += 1;
    const missing = await missingIn(scope, uuid, plan.entries);
    await confinedTo(scope, uuid, (confined) => addHoldings(confined, run, uuid, missing));
    // Only staff may store a password.
    await addUsers(scope, run, uuid, missing);
    await keepRecipe(scope, uuid, plan);
  }
  requireNone(run.problems);
  const { created, emails } = run;
  await audit(scope, {
    companyUuid: null,
    action: 'demo.seeded',
    subjectUuids: [],
    changes: created,
  });
  return { created, emails };
}
