import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{api,cli,codegen,gateway,web,tests}/**/*.test.ts'],
    env: { OFFLINE: '1' },
  },
});
