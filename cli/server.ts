import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { Pool } from 'undici';
import { messageOf } from '../api/platform/error-codes';
import { mountApi, openApi } from '../api/api';
import { requireKnownKeys } from '../api/features/key-rotation/known-keys';
import { issueSetupToken, seedEmptyDatabase, type Demo } from '../api/features/setup/service';
import type { Database } from '../api/platform/database/database';
import { notFound } from '../api/platform/errors';
import { createServer } from '../api/platform/http/server';
import type { Services } from '../api/platform/services';
import type { Purpose, Role } from '../api/platform/settings/conflicts';
import { StartupError, type Settings } from '../api/platform/settings/settings';
import { mountGateway } from '../gateway/gateway';
import { mountApiProxy } from './api-proxy';
import { sendIde } from './ide-page';
import { localUrl } from './local-url';
import { requireUsableBucket, warnOfMissingPaths } from './preconditions';
import { apiCheck, mountProbes, Readiness, serviceChecks } from './probes';
import { tokenLimitOf } from './token-limit';
import { Traffic } from './traffic';
import { isAppPage, mountWebFiles, webQueries } from './web-files';

export interface ServerOptions extends Purpose {
  /** Adds the sign-in that needs no password. */
  dev?: boolean;
  /** False where something else serves the web app, or nothing needs it. */
  web?: boolean;
}

export interface RunningServer {
  /** Where this process listens. */
  url: string;
  metricsUrl?: string;
  log: Logger;
  /** Absent in a gateway, which has no database. */
  services?: Services;
  /** Set while there are no users. */
  setupLink?: string;
  /** Set when this start seeded the demo. */
  demo?: Demo;
  /** Running jobs get `jobsMs` to finish, and are then handed back to the queue. */
  stop(jobsMs?: number): Promise<void>;
}

async function listen(
  server: FastifyInstance,
  { host, port }: Pick<Settings, 'host' | 'port'>,
  names: string,
): Promise<string> {
  try {
    await server.listen({ host, port });
  } catch (error) {
    const cause = messageOf(error);
    throw new StartupError(`Cannot listen on ${host} port ${port} (${cause}). Set ${names}.`);
  }
  const [bound] = server.addresses();
  return localUrl(host, typeof bound === 'object' ? bound.port : port);
}

/** A gateway has no `database`. Any other role closes its own when it stops, or fails to start. */
export async function runServer(
  settings: Settings,
  options: ServerOptions,
  log: Logger,
  database?: Database,
): Promise<RunningServer> {
  const { role, dev = false, web = true } = options;
  const runs = (tier: Role): boolean => role === undefined || role === tier;
  const server = createServer(settings, log);
  const traffic = new Traffic(server);
  const services = database && (await openApi(settings, log, database));

  let url = '';
  let pool: Pool | undefined;
  let metrics: FastifyInstance | undefined;
  const api = (): Pool => (pool ??= new Pool(new URL(settings.apiUrl ?? url).origin));
  const readiness = new Readiness([
    ...(services ? serviceChecks(services, runs('worker')) : []),
    ...(runs('gateway') && settings.apiUrl ? [apiCheck(api)] : []),
  ]);

  const stopServing = async (): Promise<void> => {
    // Time for a load balancer to notice that it is not ready.
    if (url) await setTimeout(settings.shutdownDelayMs);
    const deadline = Date.now() + settings.shutdownTimeoutMs;
    if (!role) await traffic.finishQueries(deadline);
    await traffic.close(deadline);
  };
  const stop = async (jobsMs = 0): Promise<void> => {
    readiness.isStopping = true;
    await Promise.all([stopServing(), jobsMs > 0 && services?.queue.finishWithin(jobsMs)]);
    await metrics?.close();
    await pool?.destroy();
    await services?.close();
  };

  try {
    if (services) {
      await requireKnownKeys(services, role !== undefined);
      await requireUsableBucket(settings, services.storage);
    }
    if (runs('worker')) warnOfMissingPaths(settings, log);
    if (settings.metrics) {
      const { metricsServer } = await import('./metrics');
      const measured = { role: role ?? 'all', server, traffic, readiness, services };
      metrics = metricsServer(measured, settings.metrics.token);
    }
    const servesWeb = web && runs('gateway');
    if (servesWeb) await mountWebFiles(server);
    if (runs('gateway')) {
      await mountGateway(server, {
        api,
        sendIde,
        timeoutMs: settings.upstreamTimeoutMs,
        tokenLimit: tokenLimitOf(settings, services, api),
        documents: servesWeb ? await webQueries() : new Map(),
      });
    }
    if (role === 'gateway') await mountApiProxy(server, api);
    if (services && runs('api')) await mountApi(server, services, dev);
    server.setNotFoundHandler((request, reply) => {
      if (servesWeb && isAppPage(request)) return reply.sendFile('index.html');
      throw notFound('Route');
    });
    mountProbes(server, readiness);

    const demo = services && options.demo ? await seedEmptyDatabase(services) : undefined;
    if (demo) await database?.releaseMemory();
    const token = services && runs('api') ? await issueSetupToken(services) : undefined;
    const metricsUrl =
      metrics &&
      settings.metrics &&
      (await listen(metrics, settings.metrics, 'METRICS_HOST or METRICS_PORT'));
    url = await listen(server, settings, 'HOST or PORT');
    if (runs('worker')) await services?.startWorkers();
    const setupLink = token && `${settings.publicUrl ?? url}/setup?token=${token}`;
    return { url, metricsUrl, log, services, setupLink, demo, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
