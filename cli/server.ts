import { setFlagsFromString } from 'node:v8';
import type { FastifyInstance } from 'fastify';
import { pino } from 'pino';
import { Pool } from 'undici';
import { mountApi, openApi } from '../api/api';
import { issueSetupToken, seedEmptyDatabase, type Demo } from '../api/features/setup/service';
import { ApiError, notFound } from '../api/platform/errors';
import { createServer } from '../api/platform/http/server';
import type { Services } from '../api/platform/services';
import { StartupError, type Settings } from '../api/platform/settings';
import { mountGateway } from '../gateway/gateway';
import manifest from '../package.json';
import { mountApiProxy } from './api-proxy';
import { localUrl } from './local-url';
import { requireProxyAddresses, requireWritableDataDir } from './preconditions';
import { isAppPage, mountWebFiles, webQueries } from './web-files';

export const ROLES = ['gateway', 'api', 'worker'] as const;
export type Role = (typeof ROLES)[number];

export interface ServerOptions {
  /** Left out: all three, in this process. */
  role?: Role;
  demo?: boolean;
  /** Adds the sign-in that needs no password. */
  dev?: boolean;
  /** False where something else serves the web app, or nothing needs it. */
  web?: boolean;
}

export interface RunningServer {
  /** Where this process listens. */
  url: string;
  /** Absent in a gateway, which has no database. */
  services?: Services;
  /** Set while there are no users. */
  setupLink?: string;
  /** Set when this start seeded the demo. */
  demo?: Demo;
  stop(): Promise<void>;
}

function requireSettingsFor(role: Role | undefined, settings: Settings): void {
  if (role === 'gateway' && !settings.apiUrl) {
    throw new StartupError('A gateway on its own needs API_URL, the address of the API.');
  }
  if ((role === 'api' || role === 'worker') && !settings.databaseUrl) {
    throw new StartupError(
      `The ${role} role needs DATABASE_URL: processes cannot share the embedded database.`,
    );
  }
  requireProxyAddresses(settings);
  if (role !== 'gateway') requireWritableDataDir(settings);
}

async function listen(server: FastifyInstance, { host, port }: Settings): Promise<string> {
  try {
    await server.listen({ host, port });
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new StartupError(`Cannot listen on ${host} port ${port} (${cause}). Set HOST or PORT.`);
  }
  const [bound] = server.addresses();
  return localUrl(host, typeof bound === 'object' ? bound.port : port);
}

function mountProbes(server: FastifyInstance, checkReady: () => Promise<unknown>): void {
  server.get('/healthz', () => ({ status: 'ok' }));
  server.get('/meta.json', (_request, reply) =>
    reply.header('cache-control', 'no-store').send({ version: manifest.version }),
  );
  server.get('/readyz', async () => {
    await checkReady().catch(() => {
      throw new ApiError(503, 'NOT_READY', 'The database or the API does not answer.');
    });
    return { status: 'ok' };
  });
}

/** Starts the tiers of one role, or all of them. It listens only once migrated and seeded. */
export async function startServer(
  settings: Settings,
  options: ServerOptions = {},
): Promise<RunningServer> {
  // Left alone, V8 lets the heap grow to four times what is in use, which a large feed soon fills.
  setFlagsFromString('--heap-growing-percent=50');
  const { role, dev = false, web = true } = options;
  requireSettingsFor(role, settings);
  const runs = (tier: Role): boolean => role === undefined || role === tier;
  const log = pino({ level: settings.logLevel });
  const server = createServer(settings, log);
  const services = role === 'gateway' ? undefined : await openApi(settings, log);

  let url = '';
  let pool: Pool | undefined;
  const api = (): Pool => (pool ??= new Pool(new URL(settings.apiUrl ?? url).origin));
  const stop = async (): Promise<void> => {
    // Requests in flight get a moment to finish. Then whatever is still connected is dropped.
    const deadline = setTimeout(() => server.server.closeAllConnections(), 2000);
    await server.close();
    clearTimeout(deadline);
    await pool?.destroy();
    await services?.close();
  };

  try {
    const servesWeb = web && runs('gateway');
    if (servesWeb) await mountWebFiles(server);
    if (runs('gateway')) {
      await mountGateway(server, {
        api,
        timeoutMs: settings.upstreamTimeoutMs,
        tokenRateLimit: settings.rateLimit ? settings.tokenRateLimit : null,
        documents: servesWeb ? await webQueries() : new Map(),
      });
    }
    if (role === 'gateway') await mountApiProxy(server, api);
    if (services && runs('api')) await mountApi(server, services, dev);
    server.setNotFoundHandler((request, reply) => {
      if (servesWeb && isAppPage(request)) return reply.sendFile('index.html');
      throw notFound('Route');
    });
    mountProbes(server, async () => {
      if (services) return services.database.pool.query('select 1');
      const { statusCode, body } = await api().request({ method: 'GET', path: '/readyz' });
      await body.dump();
      if (statusCode !== 200) throw new Error('The API is not ready.');
      return undefined;
    });

    const demo = services && options.demo ? await seedEmptyDatabase(services) : undefined;
    const token = services && runs('api') ? await issueSetupToken(services) : undefined;
    url = await listen(server, settings);
    if (runs('worker')) await services?.startWorkers();
    const setupLink = token && `${settings.publicUrl ?? url}/setup?token=${token}`;
    return { url, services, setupLink, demo, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
