import { GraphQLClient } from 'graphql-request';
import { createClient } from 'graphql-sse';
import { expect, it, onTestFinished, vi } from 'vitest';
import { watcherOf } from '../../api/features/change-feed/watcher';
import { describeDemo } from '../harness/demo';
import { startTestServer } from '../harness/server';
import { addCompany, rowsOf } from './support/accounts';
import { tokenOf } from './support/credentials';
import { dataOf, outcomeOf } from './support/replies';
import { nucleiFile } from './support/scan-files';

const findings = (...names: string[]) =>
  nucleiFile(names.map((name) => ({ name, host: 'a.example' })));
const soon = (check) => vi.waitFor(check, { timeout: 10_000 });
const CHANGES =
  'subscription ($after: String) { changes(after: $after, filter: { types: [RISK] }) { cursor changes { action node { ... on Risk { name } } } } }';

/** Collects what graphql-sse's own client receives. */
function subscribe(url: string, headers: object, query: string, variables = {}) {
  const client = createClient({ url: `${url}/graphql`, headers, retryAttempts: 0 });
  const heard = { results: [], isOver: false, stop: () => client.dispose() };
  const end = () => void (heard.isOver = true);
  client.subscribe(
    { query, variables },
    { next: (result) => heard.results.push(result), error: end, complete: end },
  );
  onTestFinished(heard.stop);
  return heard;
}

describeDemo('live updates', (demo) => {
  const open = (count: number) =>
    soon(() => expect(watcherOf(demo.services).followers.size).toBe(count));

  async function integrator(fields = {}) {
    await open(0);
    const company = await addCompany(demo, { license: 'pro' });
    const token = await tokenOf(company.admin, fields);
    return { ...company, token, headers: { authorization: `Bearer ${token.token}` } };
  }

  it('lets clients that we did not write page, mutate and subscribe', async () => {
    const { admin, headers } = await integrator({ scopes: ['write'] });
    await admin.importFile(findings('A', 'B', 'C'));
    const client = new GraphQLClient(`${demo.url}/graphql`, { headers });
    const risks = [];
    for (let page = { hasNextPage: true, endCursor: null }; page.hasNextPage;) {
      const data = await client.request(
        'query ($after: String) { risks(first: 2, after: $after) { nodes { id uuid name } pageInfo { hasNextPage endCursor } } }',
        { after: page.endCursor },
      );
      risks.push(...data.risks.nodes);
      page = data.risks.pageInfo;
    }
    expect(risks.map(({ name }) => name)).toEqual(['A', 'B', 'C']);

    const changed = subscribe(
      demo.url,
      headers,
      'subscription { riskChanged { name status company { name } } }',
    );
    const comments = subscribe(demo.url, headers, 'subscription { commentAdded { body } }');
    const scans = subscribe(demo.url, headers, 'subscription { scanProgressed { status } }');
    await soon(() =>
      expect(
        [...watcherOf(demo.services).followers].filter(({ companies }) => companies),
      ).toHaveLength(3),
    );
    await demo.globexAdmin.importFile(findings("Another tenant's"));
    for (const status of ['MITIGATING', 'RESOLVED']) {
      await client.request(
        `mutation ($ids: [ID!]!) { riskStatusChange(input: { ids: $ids, status: ${status} }) { risks { id } } }`,
        { ids: [risks[1].id] },
      );
      await soon(() =>
        expect(changed.results.at(-1)?.data.riskChanged).toEqual({
          name: 'B',
          status,
          company: { name: 'Test' },
        }),
      );
    }
    expect(changed.results).toHaveLength(2);
    await dataOf(admin.post(`/v1/risks/${risks[0].uuid}/comments`, { comment: 'Seen\n\nit' }));
    await soon(() =>
      expect(comments.results).toEqual([{ data: { commentAdded: { body: 'Seen\n\nit' } } }]),
    );
    await dataOf(admin.post('/v1/profiles/domains', { value: 'followed.example' }));
    await soon(() => expect(scans.results.length).toBeGreaterThan(0));
  });

  it('resumes from a cursor with what was missed', async () => {
    const { admin, headers, token } = await integrator();
    const first = subscribe(demo.url, headers, CHANGES);
    await soon(() => expect(first.results[0].data.changes.changes).toEqual([]));
    const { cursor } = first.results[0].data.changes;
    first.stop();
    await open(0);
    await admin.importFile(findings('Missed'));
    const second = subscribe(demo.url, headers, CHANGES, { after: cursor });
    await soon(() =>
      expect(second.results[0].data.changes.changes).toEqual([
        { action: 'CREATED', node: { name: 'Missed' } },
      ]),
    );
    const { text } = await token.client.send('GET', '/v1/events?type=risk', undefined, {
      'last-event-id': cursor,
    });
    expect(text).toMatch(/^event: changes\nid: \S+\ndata: .*"action":"created".*\n\n$/);
  });

  it.each(['token', 'login', 'role', 'company'])(
    'ends when the %s does, and sends nothing more',
    async (what) => {
      const { uuid, admin, adminUuid, headers, token } = await integrator();
      const cookie = [...admin.cookies].map((pair) => pair.join('=')).join('; ');
      const heard = subscribe(demo.url, what === 'token' ? headers : { cookie }, CHANGES);
      await soon(() => expect(heard.results).toHaveLength(1));
      await {
        token: () => admin.delete(`/v1/customer-api-tokens/${token.uuid}`),
        login: () => admin.post('/v1/logout'),
        role: () =>
          rowsOf(demo, `update users set roles = '{resellerAdmin}' where uuid = $1`, [adminUuid]),
        company: () => demo.staff.delete(`/v1/companies/${uuid}`),
      }[what]();
      await soon(() => expect(heard.isOver).toBe(true));
      expect(heard.results.slice(1)).toMatchObject([
        { errors: [{ extensions: { code: what === 'role' ? 'FORBIDDEN' : 'UNAUTHENTICATED' } }] },
      ]);
    },
  );

  it('refuses a stranger, a costly subscription and a 21st stream', async () => {
    const { headers, token } = await integrator();
    expect(
      await outcomeOf(token.client.get(`/v1/events?company_uuid=${demo.companies.Acme}`)),
    ).toBe('404 NOT_FOUND');
    const costly = await token.client.graphql(
      'subscription { changes(first: 1000) { changes { node { ... on Risk { history(first: 1000) { nodes { subject } } } } } } }',
    );
    expect(costly.errors[0].extensions.code).toBe('QUERY_TOO_COSTLY');
    await open(0);
    for (let count = 0; count < 20; count += 1) subscribe(demo.url, headers, CHANGES);
    await open(20);
    expect(await outcomeOf(token.client.get('/v1/events'))).toBe('429 TOO_MANY_STREAMS');
  });

  // Two servers cannot share the embedded database.
  if (demo.engine === 'postgres')
    it("hears of another server's writes, and tells its clients when it stops", async () => {
      const { admin, headers } = await integrator();
      const { databaseUrl, dataDir } = demo.services.settings;
      const other = await startTestServer({ DATABASE_URL: databaseUrl, DATA_DIR: dataDir });
      const heard = subscribe(other.url, headers, CHANGES);
      try {
        await soon(() => expect(heard.results).toHaveLength(1));
        await admin.importFile(findings('Elsewhere'));
        await soon(() =>
          expect(heard.results[1].data.changes.changes[0].node.name).toBe('Elsewhere'),
        );
      } finally {
        await other.stop();
      }
      await soon(() =>
        expect(heard.results.at(-1).errors[0].extensions.code).toBe('UPSTREAM_UNAVAILABLE'),
      );
    });
});
