import type { TestProject } from 'vitest/node';
import { createDatabase, POSTGRES_URL, type Engine, type TestDatabase } from './databases';
import { startTestServer } from './server';

declare module 'vitest' {
  interface ProvidedContext {
    demoDatabases: Partial<Record<Engine, TestDatabase['variables']>>;
  }
}

/** Migrates and seeds the demo once for each engine. Every suite starts from a copy. */
export default async function setup(project: TestProject) {
  if (!POSTGRES_URL)
    console.log('The PostgreSQL suites are skipped: set TEST_DATABASE_URL to run them.');
  const engines: Engine[] = POSTGRES_URL ? ['pglite', 'postgres'] : ['pglite'];
  const databases = await Promise.all(
    engines.map(async (engine) => {
      const database = await createDatabase(engine);
      const server = await startTestServer(database.variables, { demo: true });
      await server.stop();
      return { engine, ...database };
    }),
  );
  project.provide(
    'demoDatabases',
    Object.fromEntries(databases.map(({ engine, variables }) => [engine, variables])),
  );
  return async () => {
    for (const { drop } of databases) await drop();
  };
}
