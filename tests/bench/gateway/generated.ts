// The gateway that one would get without writing one: generated from openapi.json, and served by
// the same Yoga. Its references are added by hand, through DataLoaders.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { mergeSchemas } from '@graphql-tools/schema';
import { loadGraphQLSchemaFromOpenAPI } from '@omnigraph/openapi';
import DataLoader from 'dataloader';
import { createYoga } from 'graphql-yoga';
import { Pool } from 'undici';

const { API_URL } = process.env;
const generated = await loadGraphQLSchemaFromOpenAPI('Parapet', {
  source: JSON.parse(readFileSync('openapi.json', 'utf8')),
  endpoint: API_URL,
  operationHeaders: { authorization: '{context.headers.authorization}' },
  ignoreErrorResponses: true,
});

const pool = new Pool(API_URL);
function loaderOf(list: string, headers: Record<string, string>) {
  return new DataLoader(async (uuids) => {
    const { body } = await pool.request({
      method: 'GET',
      path: `/v1/${list}?uuids=${uuids}`,
      headers,
    });
    const { data } = await body.json();
    return uuids.map((uuid) => data.find((row) => row.uuid === uuid) ?? null);
  });
}

const schema = mergeSchemas({
  schemas: [generated],
  typeDefs: 'extend type Risk { assignee: User, company: Company }',
  resolvers: {
    Risk: {
      assignee: (risk, _, { users }) => risk.assigned_to && users.load(risk.assigned_to.uuid),
      company: (risk, _, { companies }) => companies.load(risk.company_uuid),
    },
  },
});

const yoga = createYoga({
  schema,
  context({ request }) {
    const headers = { authorization: request.headers.get('authorization') };
    return {
      headers,
      users: loaderOf('users', headers),
      companies: loaderOf('companies', headers),
    };
  },
});
const server = createServer(yoga).listen(0, '127.0.0.1', () =>
  console.log(`It is running at http://127.0.0.1:${server.address().port}`),
);
