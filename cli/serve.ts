import { once } from 'node:events';
import { readSettings } from '../api/platform/settings/settings';
import type { RunningServer, ServerOptions } from './server';
import { startServer } from './start';

/** A job that needs longer is better continued by another worker, or after the restart. */
const JOBS_FINISH_MS = 5000;
/** For the jobs that were interrupted to be handed back, and for the database to close. */
const CLOSING_MS = 15_000;

function welcome(server: RunningServer, address: string, options: ServerOptions): string[] {
  const lines = [`Parapet${options.role ? ` (${options.role})` : ''} is running at ${address}`];
  if (server.metricsUrl) lines.push(`Metrics are at ${server.metricsUrl}/metrics`);
  if (server.setupLink) {
    lines.push('', 'Create the first admin with this one-time link:', `  ${server.setupLink}`);
    lines.push(
      '',
      'That page can also add demo companies. For the demo alone: npm start -- --demo',
    );
  }
  if (server.demo) {
    lines.push('', `Demo logins, all with the password ${server.demo.password}`);
    lines.push(...server.demo.logins.map(({ email, role }) => `  ${email.padEnd(26)}${role}`));
  } else if (options.demo) {
    lines.push('', 'The demo was not seeded, because this database already has users.');
  }
  return lines;
}

/** Serves until the process is told to stop. */
export async function serve(options: ServerOptions): Promise<number> {
  const settings = readSettings(process.env, options);
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const server = await startServer(settings, options);
  const { log } = server;
  const abandon = (message: string, error?: unknown): never => {
    log.fatal({ err: error }, message);
    process.exit(1);
  };
  // Node's own report is not JSON, and prints every property of the error.
  process.on('uncaughtException', (error) => abandon('Uncaught error', error));
  // One of several is told from the others by where it listens.
  const address = (options.role ? undefined : settings.publicUrl) ?? server.url;
  console.log(`${welcome(server, address, options).join('\n')}\n`);
  await stopped;
  // Under npm a signal can arrive twice, and the second must not cut the shutdown short.
  process.on('SIGINT', () => undefined).on('SIGTERM', () => undefined);
  log.info('Stopping');
  const { shutdownDelayMs, shutdownTimeoutMs } = settings;
  setTimeout(
    () => abandon('The shutdown did not finish in time'),
    shutdownDelayMs + shutdownTimeoutMs + CLOSING_MS,
  ).unref();
  await server.stop(Math.min(JOBS_FINISH_MS, shutdownTimeoutMs));
  log.info('Stopped');
  return 0;
}
