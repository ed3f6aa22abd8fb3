import type { Client } from '../../harness/client';

/** Every operation of the served OpenAPI document, with its inputs as three object schemas. */
export async function operationsOf(client: Client) {
  const { body: document } = await client.get('/v1/openapi.json');
  return Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([verb, described]) => {
      const parametersIn = (place: string) => {
        const own = (described.parameters ?? []).filter((parameter) => parameter.in === place);
        return {
          properties: Object.fromEntries(own.map(({ name, schema }) => [name, schema])),
          required: own.filter(({ required }) => required).map(({ name }) => name),
        };
      };
      const [contentType, content] = Object.entries(described.requestBody?.content ?? {})[0] ?? [];
      const method = verb.toUpperCase();
      return {
        label: `${method} ${path}`,
        method,
        path,
        permission: described['x-permission'],
        responses: described.responses,
        isUpload: contentType === 'multipart/form-data',
        inputs: { path: parametersIn('path'), query: parametersIn('query'), body: content?.schema },
      };
    }),
  );
}

export type Operation = Awaited<ReturnType<typeof operationsOf>>[number];
