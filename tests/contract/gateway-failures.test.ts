import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { globalId } from '../../gateway/ids';
import { Client } from '../harness/client';
import { startTestServer } from '../harness/server';

// The API is a stand-in here, as the real one cannot be made to misbehave on demand.

const UUID = '3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b';
const json = (body) => (response) => response.end(JSON.stringify(body));
const RISKS = json({
  data: [{ uuid: UUID, name: 'Flaw', company_uuid: UUID }],
  meta: { total: 1 },
});
const RESOLVE = `mutation { riskStatusChange(input: { ids: ["${globalId('Risk', UUID)}"], status: RESOLVED }) { risks { id } } }`;

const FAULTS = {
  'never answers': ['UPSTREAM_TIMEOUT', () => {}],
  'trickles for ever': [
    'UPSTREAM_TIMEOUT',
    (response) => {
      const timer = setInterval(() => response.write(' '), 50);
      response.on('close', () => clearInterval(timer));
    },
  ],
  'drops the connection': ['UPSTREAM_UNAVAILABLE', (response) => response.destroy()],
  "gives a proxy's 502": [
    'UPSTREAM_UNAVAILABLE',
    (response) => response.writeHead(502).end('<h1>Bad Gateway</h1>'),
  ],
  'gives HTML with 200': ['UPSTREAM_MALFORMED', (response) => response.end('<html>Welcome</html>')],
  'gives half its JSON': ['UPSTREAM_MALFORMED', (response) => response.end('{"data": [')],
  'gives other JSON': ['UPSTREAM_MALFORMED', json({})],
} as const;

let answer;
let calls: string[];
let client: Client;
let gateway;
const api = createServer((request, response) => {
  calls.push(`${request.method} ${request.url.split('?')[0]}`);
  answer(response, request);
});

beforeAll(async () => {
  await once(api.listen(0, '127.0.0.1'), 'listening');
  const variables = {
    API_URL: `http://127.0.0.1:${api.address().port}`,
    UPSTREAM_TIMEOUT: '2',
    LOG_LEVEL: 'silent',
  };
  gateway = await startTestServer(variables, { role: 'gateway' });
  client = new Client(gateway.url);
});
afterAll(async () => {
  await gateway.stop();
  api.closeAllConnections();
  api.close();
});

function ask(query: string, answering) {
  [answer, calls] = [answering, []];
  return client.graphql(query);
}

it.each(Object.entries(FAULTS))(
  'gives a code and the rest of the data when the API %s',
  async (_, [code, fault]) => {
    const { data, errors } = await ask(
      '{ risks { nodes { name company { name } } } }',
      (response, { url }) => (url.startsWith('/v1/risks') ? RISKS : fault)(response),
    );
    expect(data).toEqual({ risks: { nodes: [{ name: 'Flaw', company: null }] } });
    expect(errors).toMatchObject([
      { path: ['risks', 'nodes', 0, 'company'], extensions: { code } },
    ]);
  },
);

it.each(['never answers', 'drops the connection', 'gives half its JSON'])(
  'sends a write once when the API %s, and says that it may have applied',
  async (name) => {
    const [code, fault] = FAULTS[name];
    const { errors } = await ask(RESOLVE, fault);
    expect(errors).toMatchObject([{ extensions: { code, mayHaveApplied: true } }]);
    expect(calls).toHaveLength(1);
  },
);

it('sends a read once more when its connection drops', async () => {
  const { data } = await ask('{ risks { totalCount } }', (response) =>
    calls.length === 1 ? response.destroy() : RISKS(response),
  );
  expect([data, calls]).toEqual([{ risks: { totalCount: 1 } }, ['GET /v1/risks', 'GET /v1/risks']]);
});

it('calls a list that is none malformed, and masks its own faults', async () => {
  expect((await ask('{ risks { totalCount } }', json({ data: 1 }))).errors[0].extensions.code).toBe(
    'UPSTREAM_MALFORMED',
  );
  const { errors } = await ask('{ risks { nodes { status } } }', RISKS);
  expect(errors).toMatchObject([{ message: 'Unexpected error.' }]);
  expect(errors[0].extensions).toEqual({ code: 'INTERNAL_SERVER_ERROR' });
});

it('cancels its call when the caller goes away', async () => {
  const leaving = new AbortController();
  let isCancelled = false;
  calls = [];
  answer = (response) => {
    response.on('close', () => (isCancelled = true));
    leaving.abort();
  };
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: RESOLVE }),
    signal: leaving.signal,
  };
  await expect(fetch(`${gateway.url}/graphql`, request)).rejects.toThrow();
  // Sooner than a write's deadline, which would end it too.
  await vi.waitFor(() => expect(isCancelled).toBe(true), { timeout: 5000 });
});
