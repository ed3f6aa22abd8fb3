import { expect, it } from 'vitest';
import { stepQueue, stepsAfterChange } from './dev-steps.js';

it.each(['gateway/generated/api.ts', 'web/__generated__/RisksQuery.graphql.ts', 'schema.graphql'])(
  'writing %s does not set off another round',
  (path) => {
    expect(stepsAfterChange(path)).toEqual([]);
  },
);

it('files saved together restart the server once, after the schema is generated', async () => {
  const ran: string[] = [];
  const step = (name: string) => async () => ran.push(name);
  const run = stepQueue({
    restart: step('restart'),
    generate: step('generate'),
    relay: step('relay'),
  });
  run(stepsAfterChange('gateway/features/tags/resolvers.ts'));
  run(stepsAfterChange('gateway/features/tags/schema.graphql'));
  await expect.poll(() => ran, { timeout: 60_000 }).toEqual(['generate', 'restart', 'relay']);
});
