import { sql } from 'kysely';
import type { Scope } from '../access/scope';
import { ApiError } from '../errors';

const UNDO = ['rollback to savepoint step', 'release savepoint step'];

async function undo({ db }: Scope): Promise<void> {
  for (const statement of UNDO) await sql.raw(statement).execute(db);
}

/** Does the work and takes it back, to learn how it would go. It must store no file. */
export async function rehearse<Result>(
  scope: Scope,
  work: (scope: Scope) => Promise<Result>,
): Promise<Result> {
  await sql`savepoint step`.execute(scope.db);
  try {
    return await work({ ...scope, beforeCommit: () => undefined });
  } finally {
    await undo(scope);
  }
}

/** Gives the refusal, if there is one, with the transaction as it was before the work. */
export async function refusalOf(
  scope: Scope,
  work: () => Promise<unknown>,
): Promise<ApiError | undefined> {
  await sql`savepoint step`.execute(scope.db);
  try {
    await work();
  } catch (error) {
    await undo(scope);
    if (error instanceof ApiError) return error;
    throw error;
  }
  await sql`release savepoint step`.execute(scope.db);
  return undefined;
}
