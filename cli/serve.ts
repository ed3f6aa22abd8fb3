import { once } from 'node:events';
import { readSettings } from '../api/platform/settings';
import { startServer, type RunningServer, type ServerOptions } from './server';

function welcome(server: RunningServer, address: string, options: ServerOptions): string[] {
  const lines = [`Parapet${options.role ? ` (${options.role})` : ''} is running at ${address}`];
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
  const settings = readSettings(process.env);
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const server = await startServer(settings, options);
  console.log(`${welcome(server, settings.publicUrl ?? server.url, options).join('\n')}\n`);
  await stopped;
  // Under npm a signal can arrive twice, and the second must not cut the shutdown short.
  process.on('SIGINT', () => undefined).on('SIGTERM', () => undefined);
  await server.stop();
  return 0;
}
