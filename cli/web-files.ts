import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { StartupError } from '../api/platform/settings/settings';

// The same place seen from cli/ and from the bundle in dist/.
const WEB_ROOT = fileURLToPath(new URL('../dist/web/', import.meta.url));

/** An address that the web app's own router should answer. */
export function isAppPage(request: FastifyRequest): boolean {
  const isServerPath = /^\/(v1|sanctum|static)(\/|$)/.test(request.url);
  return ['GET', 'HEAD'].includes(request.method) && !isServerPath;
}

export async function mountWebFiles(server: FastifyInstance): Promise<void> {
  if (!existsSync(`${WEB_ROOT}index.html`)) {
    throw new StartupError('The web app has not been built. Run `npm run build`.');
  }
  await server.register(fastifyStatic, {
    root: WEB_ROOT,
    cacheControl: false,
    preCompressed: true,
    // The names under static/ hold a hash of their content.
    setHeaders: (response, path) => {
      response.setHeader('vary', 'accept-encoding');
      response.setHeader(
        'cache-control',
        /[\\/]static[\\/][^\\/]+$/.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
}

/** The queries that the built app sends by id. */
export async function webQueries(): Promise<Map<string, string>> {
  const text = await readFile(`${WEB_ROOT}persisted-queries.json`, 'utf8');
  return new Map(Object.entries(z.record(z.string(), z.string()).parse(JSON.parse(text))));
}
