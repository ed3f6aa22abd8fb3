import { sql } from 'kysely';
import type { Db } from '../database/database';
import { PREPARED } from '../database/prepared';
import type { Secrets } from '../secrets';
import type { Files } from '../storage/file-changes';
import type { Actor } from './actor';

/** One transaction, under the restricted role, as one actor. It is all that a handler gets. */
export interface Scope {
  db: Db;
  actor: Actor;
  files: Files;
  secrets: Secrets;
  /** The time that events are given. Only the demo sets it, to tell a story that takes days. */
  happensAt?: string;
  /** Nobody is told of its events. Only the demo sets it. */
  isSilent?: boolean;
  /** The import that is writing. Its events are told when it completes, and never if it is taken back. */
  importUuid?: string;
  /** Runs last in this transaction, once for each key however often it is asked for. */
  beforeCommit(key: string, work: () => Promise<void>): void;
  /** Queues a job that exists only if this transaction commits. */
  enqueue<Data extends object>(job: JobName<Data>, data: Data): Promise<void>;
}

export interface JobName<Data> {
  name: string;
  /** Reads the job's data back from the queue. */
  parse(data: unknown): Data;
}

export type Transact = <Result>(
  actor: Actor,
  work: (scope: Scope) => Promise<Result>,
  /** What the jobs that it queues are logged under. The actor's unless given. */
  requestId?: string,
) => Promise<Result>;

/** For work that a request caused, whoever it is done as. */
export function onRequest(transact: Transact, requestId: string): Transact {
  return (actor, work) => transact(actor, work, requestId);
}

/** Makes row-level security see this actor, until the transaction ends. */
export async function actAs(db: Db, actor: Actor): Promise<void> {
  // JIT compilation costs PostgreSQL more than it saves on queries that return one page.
  await sql`select
    set_config('role', 'parapet_app', true),
    set_config('jit', 'off', true),
    set_config('app.user', ${actor.userUuid ?? ''}, true),
    set_config('app.impersonator', ${actor.impersonator?.uuid ?? ''}, true),
    set_config('app.staff', ${actor.isStaff ? 'on' : ''}, true),
    set_config('app.companies', ${`{${actor.companyUuids.join(',')}}`}, true),
    set_config('app.organisation', ${actor.organisationUuid ?? ''}, true),
    set_config('app.confined', ${actor.isConfined ? 'on' : ''}, true),
    set_config('app.passes_guards', ${actor.passesGuards ? 'on' : ''}, true),
    set_config('app.person', ${actor.personUuid ?? ''}, true) ${PREPARED}`.execute(db);
}

/** Continues the transaction with a wider actor. The caller has decided that this is allowed. */
export async function widen(scope: Scope, change: Partial<Actor>): Promise<Scope> {
  const actor = { ...scope.actor, ...change };
  await actAs(scope.db, actor);
  return { ...scope, actor };
}

/** For bookkeeping that must see the whole company even when a VIP caused it. */
export async function unconfined(scope: Scope, work: () => Promise<void>): Promise<void> {
  if (!scope.actor.isConfined) return work();
  await actAs(scope.db, { ...scope.actor, isConfined: false });
  await work();
  await actAs(scope.db, scope.actor);
}

/** For writing what is private to a VIP, or locked by a licence, on someone's behalf. None of it may reach the reply. */
export async function pastGuards<Result>(
  scope: Scope,
  work: (scope: Scope) => Promise<Result>,
): Promise<Result> {
  if (scope.actor.passesGuards) return work(scope);
  const result = await work(await widen(scope, { passesGuards: true }));
  await actAs(scope.db, scope.actor);
  return result;
}

/** The same, and across the whole company even when a VIP asks. */
export async function asProduct<Result>(
  scope: Scope,
  work: (scope: Scope) => Promise<Result>,
): Promise<Result> {
  if (scope.actor.passesGuards && !scope.actor.isConfined) return work(scope);
  const result = await work(await widen(scope, { passesGuards: true, isConfined: false }));
  await actAs(scope.db, scope.actor);
  return result;
}

/** For what tenants share, such as a supplier's assessment. Nothing of another tenant's may reach the reply. */
export async function pastTenants<Result>(
  scope: Scope,
  work: (scope: Scope) => Promise<Result>,
): Promise<Result> {
  if (scope.actor.isStaff) return work(scope);
  const result = await work(await widen(scope, { isStaff: true }));
  await actAs(scope.db, scope.actor);
  return result;
}

/** For the tables of passwords, logins and links, which no policy opens. The query must name its user. */
export async function asOwner<Result>(
  { db, actor }: Scope,
  query: (db: Db) => Promise<Result>,
): Promise<Result> {
  await sql`set local role none`.execute(db);
  const result = await query(db);
  await actAs(db, actor);
  return result;
}
