import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    env: { OFFLINE: '1' },
    reporters: ['default', './tests/harness/vitest-skips.ts'],
    // The suites spend much of their time waiting for a server, so even two cores take two.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Two copies of graphql, one inlined and one not, would mask every error.
    server: { deps: { inline: [/graphql/, /@envelop/] } },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: [
            '{api,cli,codegen,gateway,scripts,web}/**/*.test.ts',
            'tests/samples/*.test.ts',
          ],
        },
      },
      {
        extends: true,
        test: {
          name: 'contract',
          include: ['tests/contract/**/*.test.ts'],
          globalSetup: 'tests/harness/global-setup.ts',
          // Each suite starts a server of its own, and loading its code anew would take longer than most.
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'process',
          include: ['tests/process/*.test.ts'],
          globalSetup: 'tests/harness/build-setup.ts',
          testTimeout: 300_000,
        },
      },
    ],
  },
});
