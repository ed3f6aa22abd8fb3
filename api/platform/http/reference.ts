import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { contentPolicy } from './security-headers';

/** No bar for choosing another document, and headings small enough to scan. */
const STYLE = `
  .swagger-ui .topbar { display: none }
  .swagger-ui .info { margin: 24px 0 8px }
  .swagger-ui .scheme-container { margin: 0; padding: 0; background: none; box-shadow: none }
  .swagger-ui .opblock-tag { margin: 0; padding: 6px 10px; font-size: 16px }`;

/** A page for browsing and trying /v1, with nothing from a CDN. It reads /v1/openapi.json. */
export async function mountReference(server: FastifyInstance): Promise<void> {
  await server.register(async (reference) => {
    const policy = contentPolicy({ 'style-src': "'self' 'unsafe-inline'" });
    reference.addHook('onRequest', (_request, reply, done) => {
      void reply.header('content-security-policy', policy);
      done();
    });
    // The page insists on a document of its own, which it is then told not to use.
    await reference.register(swagger, {
      mode: 'static',
      specification: {
        document: { openapi: '3.1.0', info: { title: 'Parapet API', version: '1' }, paths: {} },
      },
    });
    await reference.register(swaggerUi, {
      routePrefix: '/v1/reference',
      theme: {
        title: 'Parapet REST API',
        css: [{ filename: 'plain.css', content: STYLE }],
      },
      uiConfig: {
        urls: [{ name: 'Parapet', url: '/v1/openapi.json' }],
        docExpansion: 'none',
        filter: true,
        showExtensions: true,
        tagsSorter: 'alpha',
        defaultModelsExpandDepth: 0,
      },
    });
  });
}
