import { setMaxListeners } from 'node:events';
import { readFileSync } from 'node:fs';
import { makeExecutableSchema } from '@graphql-tools/schema';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { createYoga, isAsyncIterable, type Plugin } from 'graphql-yoga';
import type { Dispatcher } from 'undici';
import { createContext, type Context } from './context';
import { GRAPHIQL_OPTIONS, renderIde } from './graphiql';
import { queryLimits } from './limits';
import { RESOLVERS } from './resolvers';
import { Upstream, type Caller } from './upstream';

/** The headers by which the API knows who is calling, and from where. */
export function callerHeaders(request: FastifyRequest): Caller['headers'] {
  const { cookie, authorization, origin, 'x-xsrf-token': xsrf } = request.headers;
  return {
    cookie,
    authorization,
    origin,
    'x-xsrf-token': typeof xsrf === 'string' ? xsrf : undefined,
    'x-request-id': request.id,
    'x-forwarded-for': request.ip,
    'x-forwarded-host': request.host,
  };
}

function callerOf(request: FastifyRequest, reply: FastifyReply): Caller {
  const gone = new AbortController();
  setMaxListeners(0, gone.signal);
  reply.raw.once('close', () => {
    if (!reply.raw.writableFinished) gone.abort();
  });
  return {
    headers: callerHeaders(request),
    signal: gone.signal,
    setCookie: (header) => void reply.header('set-cookie', header),
  };
}

/** With `X-Debug: upstream`, the response says how many API calls it took. */
const reportUpstreamCalls: Plugin<Context> = {
  onExecutionResult(execution) {
    const { request, result, context } = execution;
    if (request.headers.get('x-debug') !== 'upstream' || !result || isAsyncIterable(result)) return;
    const calls = 'api' in context && context.api instanceof Upstream ? context.api.calls : 0;
    execution.setResult({ ...result, extensions: { ...result.extensions, upstreamCalls: calls } });
  },
};

/** Serves /graphql. `api` is asked for at each request, as its port may not be known at first. */
export async function mountGateway(server: FastifyInstance, api: () => Dispatcher): Promise<void> {
  const typeDefs = readFileSync(new URL('../schema.graphql', import.meta.url), 'utf8');
  const yoga = createYoga<Context>({
    schema: makeExecutableSchema({ typeDefs, resolvers: RESOLVERS }),
    plugins: [...queryLimits(), reportUpstreamCalls],
    // Yoga's default lets any site read the answers to a signed-in user's queries.
    cors: false,
    multipart: false,
    landingPage: false,
    maskedErrors: { isDev: false },
    graphiql: GRAPHIQL_OPTIONS,
    renderGraphiQL: renderIde,
    logging: {
      debug: () => undefined,
      info: (message) => server.log.info(message),
      warn: (message) => server.log.warn(message),
      error: (error) => server.log.error({ err: error }, 'GraphQL request failed'),
    },
  });

  await server.register((gateway, _options, done) => {
    gateway.removeAllContentTypeParsers();
    gateway.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, parsed) =>
      parsed(null, body),
    );
    gateway.all<{ Body: string | undefined }>('/graphql', async (request, reply) => {
      const headers = Object.entries(request.headers).map(([name, value]): [string, string] => [
        name,
        String(value),
      ]);
      const response = await yoga.fetch(
        `http://gateway${request.url}`,
        { method: request.method, headers, body: request.body },
        createContext(new Upstream(api(), callerOf(request, reply))),
      );
      response.headers.forEach((value, name) => void reply.header(name, value));
      return reply
        .status(response.status)
        .header('cache-control', 'no-store')
        .send(await response.text());
    });
    done();
  });
}
