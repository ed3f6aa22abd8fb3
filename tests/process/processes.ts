import { onTestFinished } from 'vitest';
import { RUNNING_AT, spawnParapet, type Variables } from '../harness/built-server';
import { createDatabase, type Engine } from '../harness/databases';

/** The settings of an empty database that lasts for one test. */
export async function emptyDatabase(engine: Engine = 'pglite') {
  const database = await createDatabase(engine);
  onTestFinished(database.drop);
  return database.variables;
}

/** The built command, ended with the test if it is still running then. */
export function parapet(args: string[], variables?: Variables) {
  const child = spawnParapet(args, variables);
  onTestFinished(async () => void (await child.stop('SIGKILL')));
  return child;
}

export async function serve(variables: Variables, ...flags: string[]) {
  const server = parapet(['serve', ...flags], variables);
  const url = await server.printed(RUNNING_AT);
  // The whole welcome is one write, which ends in an empty line.
  await server.printed(/\n\n$/);
  return { server, url };
}
