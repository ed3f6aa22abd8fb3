import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Each of these takes from half a minute to several, so `npm test` leaves them to `npm run test:long`. */
const LONG_CONTRACTS = [
  'backups',
  'check-admin',
  'cve-matches',
  'demo-accounts',
  'discovery',
  'feed-refreshes',
  'first-start',
  'guarded-risks',
  'import-formats',
  'import-restart',
  'import-undo',
  'jobs',
  'leak-searches',
  'list-conventions',
  'look-alikes',
  'notifications',
  'offboarding',
  'risk-checks',
  'risk-totals',
  'scan-turns',
  'scanners',
  'supplier-ratings',
  'takedown-lab',
  'tenancy-sweep',
  'user-rights',
].map((name) => `tests/contract/${name}.test.ts`);
const DRIFT = 'codegen/drift.test.ts';

const CONTRACT = {
  globalSetup: 'tests/harness/global-setup.ts',
  // Each suite starts a server of its own, and loading its code anew would take longer than most.
  isolate: false,
};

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
          exclude: [DRIFT],
        },
      },
      {
        extends: true,
        test: {
          name: 'contract',
          include: ['tests/contract/**/*.test.ts'],
          exclude: LONG_CONTRACTS,
          ...CONTRACT,
        },
      },
      { extends: true, test: { name: 'long-contract', include: LONG_CONTRACTS, ...CONTRACT } },
      {
        extends: true,
        test: {
          name: 'process',
          include: ['tests/process/*.test.ts', DRIFT],
          globalSetup: 'tests/harness/build-setup.ts',
          testTimeout: 300_000,
        },
      },
    ],
  },
});
