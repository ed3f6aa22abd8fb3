import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    env: { OFFLINE: '1' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Two copies of graphql, one inlined and one not, would mask every error.
    server: { deps: { inline: [/graphql/, /@envelop/] } },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{api,cli,codegen,gateway,web}/**/*.test.ts', 'tests/samples/*.test.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'contract',
          include: ['tests/contract/**/*.test.ts'],
          globalSetup: 'tests/harness/global-setup.ts',
        },
      },
    ],
  },
});
