import { readFileSync } from 'node:fs';
import { mergeResolvers } from '@graphql-tools/merge';
import { addResolversToSchema } from '@graphql-tools/schema';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { buildSchema, type GraphQLSchema } from 'graphql';
import { createYoga } from 'graphql-yoga';
import type { Dispatcher } from 'undici';
import { callerHeaders, traceCalls } from './caller';
import { createContext, type Context } from './context';
import { logFault, markFaults } from './faults';
import { reportObstacles } from './features/licences/obstacles';
import { queryLimits } from './limits/query';
import { limitTokens, MAX_BODY_BYTES, replyWithRefusal, type TokenLimit } from './limits/request';
import { persistedQueries } from './persisted';
import { RESOLVERS } from './resolvers';
import { Upstream } from './upstream';

interface GatewayOptions {
  /** Asked for at each request, as the API's port may not be known at first. */
  api: () => Dispatcher;
  timeoutMs: number;
  /** Null for no limit. */
  tokenLimit: TokenLimit | null;
  /** Answers a browser that opens /graphql. */
  sendIde: (reply: FastifyReply) => Promise<FastifyReply>;
  /** The web app's queries, by their ids. */
  documents: ReadonlyMap<string, string>;
}

/** Sends a subscription's results as they come. A client that leaves is no fault. */
async function sendStream(reply: FastifyReply, body: ReadableStream<Uint8Array>): Promise<void> {
  const { raw } = reply.header('x-accel-buffering', 'no').hijack();
  for (const [name, value] of Object.entries(reply.getHeaders()))
    if (value) raw.setHeader(name, value);
  const reader = body.getReader();
  raw.once('close', () => void reader.cancel().catch(() => undefined));
  try {
    for (let next = await reader.read(); !next.done && !raw.destroyed; next = await reader.read()) {
      const { value } = next;
      await new Promise((resolve) => raw.write(value, resolve));
    }
  } finally {
    raw.end();
  }
}

/** Code generation has merged and checked the file. Doing that again would slow every start. */
function executableSchema(): GraphQLSchema {
  const typeDefs = readFileSync(new URL('../schema.graphql', import.meta.url), 'utf8');
  const schema = buildSchema(typeDefs, { assumeValidSDL: true, noLocation: true });
  const resolvers = mergeResolvers(RESOLVERS);
  return addResolversToSchema({ schema, resolvers, updateResolversInPlace: true });
}

/** Serves /graphql. */
export async function mountGateway(
  server: FastifyInstance,
  options: GatewayOptions,
): Promise<void> {
  const yoga = createYoga<Context>({
    schema: executableSchema(),
    plugins: [
      persistedQueries(options.documents),
      ...queryLimits(),
      traceCalls,
      reportObstacles,
      markFaults,
    ],
    // Yoga's default lets any site read the answers to a signed-in user's queries.
    cors: false,
    multipart: false,
    landingPage: false,
    maskedErrors: { isDev: false },
    graphiql: false,
    logging: {
      debug: () => undefined,
      info: (message) => server.log.info(message),
      warn: (message) => server.log.warn(message),
      error: (error) => logFault(server.log, error),
    },
  });

  // A subscription has no end of its own. Cancelled, it tells its client to come back.
  const streaming = new Set<Upstream>();
  server.addHook('preClose', (done) => {
    for (const api of streaming) api.cancel();
    done();
  });

  await server.register((gateway, _options, done) => {
    gateway.setErrorHandler(replyWithRefusal);
    if (options.tokenLimit) limitTokens(gateway, options.tokenLimit);
    gateway.removeAllContentTypeParsers();
    gateway.addContentTypeParser(
      '*',
      { parseAs: 'string', bodyLimit: MAX_BODY_BYTES },
      (_request, body, parsed) => parsed(null, body),
    );
    gateway.all<{ Body: string | undefined }>('/graphql', async (request, reply) => {
      if (request.method === 'GET' && request.headers.accept?.includes('text/html'))
        return options.sendIde(reply);
      const caller = {
        headers: callerHeaders(request),
        setCookie: (header: string) => void reply.header('set-cookie', header),
      };
      const api = new Upstream(options.api(), caller, options.timeoutMs);
      reply.raw.once('close', () => api.cancel());
      const headers = Object.entries(request.headers).map(([name, value]): [string, string] => [
        name,
        String(value),
      ]);
      const response = await yoga.fetch(
        `http://gateway${request.url}`,
        { method: request.method, headers, body: request.body },
        createContext(api),
      );
      response.headers.forEach((value, name) => void reply.header(name, value));
      void reply.status(response.status).header('cache-control', 'no-store');
      const isStream = /^(text\/event-stream|multipart\/mixed)/.test(
        response.headers.get('content-type') ?? '',
      );
      if (!isStream || !response.body) return reply.send(await response.text());
      streaming.add(api);
      return sendStream(reply, response.body).finally(() => streaming.delete(api));
    });
    done();
  });
}
