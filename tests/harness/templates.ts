import { RUNNING_AT, spawnParapet } from './built-server';
import { createDatabase } from './databases';

const FLAGS = { migrated: [], demo: ['--demo'] };
export type Template = keyof typeof FLAGS;

const variableOf = (template: string) => `TEST_TEMPLATE_${template.toUpperCase()}`;

/** Has the built server fill an embedded database of each kind once, since a copy costs far less. */
export async function makeTemplates() {
  const databases = await Promise.all(
    Object.entries(FLAGS).map(async ([template, flags]) => {
      const database = await createDatabase('pglite');
      const server = spawnParapet(['serve', ...flags], database.variables);
      await server.printed(RUNNING_AT).finally(() => server.stop());
      process.env[variableOf(template)] = database.variables.DATA_DIR;
      return database;
    }),
  );
  return async () => {
    for (const { drop } of databases) await drop();
  };
}

export function copyOf(template: Template) {
  const DATA_DIR = process.env[variableOf(template)];
  if (!DATA_DIR) throw new Error('The templates are made by tests/harness/build-setup.ts.');
  return createDatabase('pglite', { DATA_DIR });
}
