import { readSettings } from '../../api/platform/settings';
import { startServer, type ServerOptions } from '../../cli/server';
import { DEMO_PASSWORD } from './client';
import type { TestDatabase } from './databases';

/** Every tier in this process, on a free loopback port. */
export function startTestServer(
  variables: TestDatabase['variables'] & Record<string, string | undefined>,
  options: ServerOptions = {},
) {
  const defaults = {
    PORT: '0',
    OFFLINE: '1',
    RATE_LIMIT: 'off',
    LOG_LEVEL: 'error',
    DEMO_PASSWORD,
  };
  return startServer(readSettings({ ...defaults, ...variables }), { web: false, ...options });
}
