import { readSettings } from '../../api/platform/settings/settings';
import type { ServerOptions } from '../../cli/server';
import { startServer } from '../../cli/start';
import { DEMO_PASSWORD } from './client';
import type { TestDatabase } from './databases';
import { feedAddresses } from './feed-addresses';

/**
 * Every tier in this process, on a free loopback port. Nothing runs by the clock, as that would
 * change rows at any moment of a test: a test of a schedule runs its job itself.
 */
export async function startTestServer(
  variables: TestDatabase['variables'] & Record<string, string | undefined>,
  options: ServerOptions = {},
) {
  const defaults = {
    PORT: '0',
    OFFLINE: '1',
    RATE_LIMIT: 'off',
    LOG_LEVEL: 'error',
    SHUTDOWN_TIMEOUT: '2',
    DEMO_PASSWORD,
    ...feedAddresses(),
  };
  const server = await startServer(readSettings({ ...defaults, ...variables }), {
    web: false,
    ...options,
  });
  await server.services?.database.pool.query(
    `with unscheduled as (delete from pgboss.schedule returning name)
    delete from pgboss.job where state = 'created'
      and (name in (select name from unscheduled) or starts_with(name, '__pgboss'))`,
  );
  return server;
}
