import pg from 'pg';
import { codeOf, messageOf } from '../error-codes';

/** The database could not be reached, or went away in the middle of a query. */
export class ConnectionLost extends Error {
  constructor(cause: unknown) {
    super(`The database does not answer: ${messageOf(cause)}`, { cause });
  }
}

/** The system's two codes, and PostgreSQL's. */
const FULL = ['ENOSPC', 'EDQUOT', '53100'];
/** A broken connection, a server that is stopping or starting, and too many connections. */
const AWAY = /^(08|57P0[1-3]|53300)/;

export function isDiskFull(error: unknown): boolean {
  return FULL.includes(codeOf(error)) || (error instanceof Error && isDiskFull(error.cause));
}

export function isDatabaseAway(error: unknown): boolean {
  if (error instanceof ConnectionLost) return true;
  return error instanceof pg.DatabaseError && AWAY.test(error.code ?? '');
}
