import { randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** A PostgreSQL user who may create databases and roles. Without it, those suites are skipped. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

export const ENGINES = ['pglite', 'postgres'] as const;
export type Engine = (typeof ENGINES)[number];

/** For a long suite in which the two could not differ: PostgreSQL where there is one. */
export const ONE_ENGINE: Engine[] = [POSTGRES_URL ? 'postgres' : 'pglite'];

export interface TestDatabase {
  /** The settings that point a server at it. */
  variables: { DATA_DIR: string; DATABASE_URL?: string };
  drop(): Promise<void>;
}

async function administer(statement: string) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database, or a copy of one that no server has open. */
export async function createDatabase(
  engine: Engine,
  original?: TestDatabase['variables'],
): Promise<TestDatabase> {
  const folder = await mkdtemp(join(tmpdir(), 'parapet-test-'));
  const removeFolder = () => rm(folder, { recursive: true, force: true });
  if (original) await cp(original.DATA_DIR, folder, { recursive: true });
  if (engine === 'pglite') return { variables: { DATA_DIR: folder }, drop: removeFolder };

  if (!POSTGRES_URL) throw new Error('Set TEST_DATABASE_URL to test on PostgreSQL.');
  const name = `parapet_test_${randomUUID().replaceAll('-', '')}`;
  const template = original?.DATABASE_URL
    ? new URL(original.DATABASE_URL).pathname.slice(1)
    : 'template0';
  await administer(`create database ${name} template ${template}`);
  const url = new URL(POSTGRES_URL);
  url.pathname = name;
  return {
    variables: { DATA_DIR: folder, DATABASE_URL: url.href },
    async drop() {
      // Force comes second: it is refused while autovacuum is connected, which a plain drop ends.
      await administer(`drop database ${name}`).catch(() =>
        administer(`drop database ${name} with (force)`),
      );
      await removeFolder();
    },
  };
}
