import swagger from '@fastify/swagger';
import Fastify, { type FastifySchema } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { errorBody } from './error-replies';
import type { Route } from './route';

const DESCRIPTION = `Send an API token or an OAuth access token as "Authorization: Bearer …". \
Or sign in with POST /v1/login, after GET /sanctum/csrf-cookie, and send the \
XSRF-TOKEN cookie back as the X-XSRF-TOKEN header on every write. Each operation's x-permission \
names what its caller needs.`;

function schemaOf(route: Route): FastifySchema & { 'x-permission': string } {
  const success = route.contentType
    ? { content: { [route.contentType]: { schema: route.response } } }
    : route.response;
  const body = route.upload ?? route.body;
  return {
    summary: route.summary,
    tags: [route.path.split('/')[route.path.startsWith('/v1/') ? 2 : 1] ?? ''],
    security: route.access === 'public' ? [] : [{ token: [] }, { oauth: [] }, { session: [] }],
    'x-permission': route.access,
    ...(route.params && { params: route.params }),
    ...(route.query && { querystring: route.query }),
    ...(body && { body }),
    ...(route.upload && { consumes: ['multipart/form-data'] }),
    ...(route.isCookieless && {
      consumes: ['application/x-www-form-urlencoded', 'application/json'],
    }),
    response: {
      [route.status ?? 200]: route.status === 204 ? z.undefined() : success,
      default: errorBody,
    },
  };
}

/** Leaves out the twin that the schema library writes for every named schema, used or not. */
function withoutUnusedSchemas(document: object): object {
  const shape = z.looseObject({
    components: z.looseObject({ schemas: z.record(z.string(), z.unknown()) }),
  });
  const { components, ...rest } = shape.parse(document);
  const used = new Set<string>();
  const visit = (value: unknown): void => {
    for (const [, name = ''] of JSON.stringify(value).matchAll(/#\/components\/schemas\/(\w+)/g)) {
      if (used.has(name)) continue;
      used.add(name);
      visit(components.schemas[name]);
    }
  };
  visit(rest);
  const schemas = Object.fromEntries(
    [...used].sort().map((name) => [name, components.schemas[name]]),
  );
  return { ...rest, components: { ...components, schemas } };
}

/** The OpenAPI document of the routes. It needs no database, so code generation can call it. */
export async function describeRoutes(routes: readonly Route[], version: string): Promise<object> {
  const server = Fastify();
  server.setValidatorCompiler(() => () => true);
  server.setSerializerCompiler(() => String);
  await server.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Parapet API', version, description: DESCRIPTION },
      components: {
        securitySchemes: {
          token: { type: 'http', scheme: 'bearer' },
          oauth: {
            type: 'oauth2',
            flows: { clientCredentials: { tokenUrl: '/v1/oauth/token', scopes: {} } },
          },
          session: { type: 'apiKey', in: 'cookie', name: 'parapet_session' },
        },
      },
    },
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  });
  for (const route of routes) {
    server.route({
      method: route.method,
      url: route.path,
      schema: schemaOf(route),
      handler: String,
    });
  }
  await server.ready();
  const document = server.swagger();
  await server.close();
  return withoutUnusedSchemas(document);
}
