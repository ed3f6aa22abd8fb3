import { defineConfig } from 'vitest/config';

// Apart from the other tests, because these install from the npm registry.
export default defineConfig({
  test: { include: ['tests/install/*.test.ts'], testTimeout: 900_000, maxWorkers: 2 },
});
