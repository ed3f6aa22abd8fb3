import { beforeAll, expect, it } from 'vitest';
import { EXAMPLE_QUERIES } from '../../gateway/graphiql';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser } from './support/accounts';
import { dataOf, graphOf, uuidsIn } from './support/replies';
import { nucleiFile } from './support/scan-files';

const STATUS_CHANGE = `mutation ($ids: [ID!]!, $status: RiskStatus!) {
  riskStatusChange(input: { ids: $ids, status: $status }) {
    risks { id status company { threatScore { value } } } userErrors { code field message } } }`;

describeDemo('the GraphQL gateway', (demo) => {
  let company;

  beforeAll(async () => {
    company = await addCompany(demo, { name: 'Hundred' });
    const findings = Array.from({ length: 100 }, (_, index) => ({
      name: `Flaw ${index % 25}`,
      host: `h${index}.test.example`,
    }));
    await company.admin.importFile(nucleiFile(findings));
    const uuids = uuidsIn(await company.admin.read('/v1/risks?limit=100'));
    for (let turn = 0; turn < 10; turn += 1) {
      const { uuid } = await addUser(demo, company.uuid, 'standardUser');
      const own = uuids.filter((_, index) => index % 10 === turn);
      await dataOf(company.admin.put('/v1/risks/assignment', { uuids: own, assigned_uuid: uuid }));
    }
  });

  async function callsFor(client, query: string, first: number) {
    const { data, errors, extensions } = await client.graphql(query, { first });
    expect(errors).toBeUndefined();
    return { data, calls: extensions.upstreamCalls };
  }

  it('answers to the names of the public contract', async () => {
    const { viewer, company: acme } = await graphOf(
      demo.acmeAdmin,
      `query ($uuid: UUID!) { viewer { email company { name } }
        company(uuid: $uuid) { id uuid name threatScore { value grade terms { name points } }
          assets { totalCount }
          risks(first: 99) { edges { node {
            id uuid name severity status assignee { name } company { name } } } } } }`,
      { uuid: demo.companies.Acme },
    );
    expect(viewer).toEqual({ email: 'admin@acme.example', company: { name: 'Acme' } });
    const { score, grade, terms } = await demo.acmeAdmin.read(
      `/v1/companies/${acme.uuid}/threat-scores`,
    );
    expect(acme.threatScore).toMatchObject({
      value: score,
      grade,
      terms: { length: terms.length },
    });
    const risks = acme.risks.edges.map(({ node }) => node);
    expect(risks[0]).toMatchObject({ severity: 'CRITICAL', company: { name: 'Acme' } });
    expect(new Set(risks.map(({ status }) => status)).size).toBe(5);
    const byId = 'query ($id: ID!) { node(id: $id) { id ... on Risk { uuid } } }';
    const [{ id, uuid }] = risks;
    expect(await graphOf(demo.acmeAdmin, byId, { id })).toEqual({ node: { id, uuid } });
    expect(await graphOf(demo.acmeAdmin, byId, { id: 'garbled' })).toEqual({ node: null });
  });

  it('makes as many upstream calls for 100 rows as for 5', async () => {
    const query = `query ($first: Int) { risks(first: $first) { nodes {
      uuid assignee { uuid name } company { name } } } }`;
    const few = await callsFor(company.admin, query, 5);
    const many = await callsFor(company.admin, query, 100);
    expect([few.calls, many.calls]).toEqual([3, 3]);
    const expected = await company.admin.read('/v1/risks?limit=100');
    expect(many.data.risks.nodes).toEqual(
      expected.map(({ uuid, assigned_to: assignee }) => ({
        uuid,
        assignee,
        company: { name: 'Hundred' },
      })),
    );
  });

  it('makes as many calls for nested connections under several parents as under one', async () => {
    const query = `query ($first: Int) { companies(first: $first) { nodes {
      uuid threatScore { terms { name } } riskOverview { activeCount } assetStats { count }
      assets(first: 2) { totalCount } imports { totalCount } activity(first: 2) { totalCount }
      riskGroups(first: 2) { totalCount }
      risks(first: 3) { nodes { company { uuid } details { description }
        comments { totalCount } history { totalCount } } } } } }`;
    const one = await callsFor(demo.staff, query, 1);
    const several = await callsFor(demo.staff, query, 5);
    expect(several.calls).toBe(one.calls);
    expect(several.data.companies.nodes).toHaveLength(5);
    for (const { uuid, risks } of several.data.companies.nodes) {
      expect(risks.nodes.map((risk) => risk.company.uuid)).toEqual([uuid, uuid, uuid]);
    }
  });

  it('pages by cursor and by number, and refuses the cursor of another list', async () => {
    const query = `query ($after: String, $page: Int, $filter: RiskFilter, $sort: RiskSort) {
      risks(first: 40, after: $after, page: $page, filter: $filter, sort: $sort) {
        totalCount edges { cursor node { uuid } } pageInfo { hasNextPage endCursor lastPage } } }`;
    const pageOf = async (variables) => (await graphOf(company.admin, query, variables)).risks;
    const first = await pageOf({});
    const after = first.pageInfo.endCursor;
    // Without their cursors, which also say when a page was read.
    const rowsAt = async (variables) => (await pageOf(variables)).edges.map(({ node }) => node);
    expect(await rowsAt({ after })).toEqual(await rowsAt({ page: 2 }));
    expect((await pageOf({ after: first.edges[9].cursor })).edges[0]).toEqual(first.edges[10]);
    expect(await pageOf({ page: 3 })).toMatchObject({
      totalCount: 100,
      edges: { length: 20 },
      pageInfo: { hasNextPage: false, lastPage: 3 },
    });

    for (const change of [{ filter: { statuses: ['OPEN'] } }, { sort: { key: 'NAME' } }]) {
      const { errors, extensions } = await company.admin.graphql(query, { after, ...change });
      expect(errors).toMatchObject([{ extensions: { code: 'BAD_USER_INPUT' } }]);
      expect(extensions.upstreamCalls).toBe(0);
    }
  });

  it('returns the changed objects from a mutation, and refusals as userErrors', async () => {
    const { admin } = await addCompany(demo);
    await admin.importFile(nucleiFile([{ name: 'Flaw', host: 'a.test.example' }]));
    const [risk] = (await graphOf(admin, '{ risks { nodes { id company { id } } } }')).risks.nodes;
    const change = async (client, ids: string[]) =>
      (await graphOf(client, STATUS_CHANGE, { ids, status: 'RESOLVED' })).riskStatusChange;
    expect(await change(demo.globexAdmin, [risk.id])).toEqual({
      risks: [],
      userErrors: [{ code: 'NOT_FOUND', field: null, message: 'Risk not found.' }],
    });
    for (const ids of [[], [risk.company.id]]) {
      expect((await change(admin, ids)).userErrors).toMatchObject([
        { code: 'INVALID', field: 'ids' },
      ]);
    }
    expect(await change(admin, [risk.id])).toEqual({
      risks: [{ id: risk.id, status: 'RESOLVED', company: { threatScore: { value: 0 } } }],
      userErrors: [],
    });

    const { vulnerabilityCreate } = await graphOf(
      admin,
      `mutation { vulnerabilityCreate(input: { name: " ", uniqueName: "X", status: OPEN,
        severity: LOW, externalLinks: ["ftp://a.example"] }) { userErrors { field } } }`,
    );
    const fields = vulnerabilityCreate.userErrors.map(({ field }) => field);
    expect(fields.sort()).toEqual(['externalLinks.0', 'name']);
  });

  it('moves a kanban card, and reports a changed count as a userError', async () => {
    const query = `mutation ($count: Int!) { riskGroupStatusChange(input: {
      name: "Flaw 3", fromStatus: OPEN, status: MITIGATING, expectedCount: $count,
      filter: { search: "flaw", severities: [MEDIUM], isUnread: true } }) {
        group { status riskCount } companies { name } userErrors { code } } }`;
    const move = async (count) =>
      (await graphOf(company.admin, query, { count })).riskGroupStatusChange;
    expect(await move(3)).toEqual({
      group: null,
      companies: [],
      userErrors: [{ code: 'COUNT_CHANGED' }],
    });
    expect(await move(4)).toMatchObject({ group: { status: 'MITIGATING', riskCount: 4 } });
    const board = '{ riskBoard { columns { riskCount cards { totalCount } } } }';
    const { columns } = (await graphOf(company.admin, board)).riskBoard;
    expect(columns.map(({ riskCount }) => riskCount)).toEqual([96, 0, 4, 0, 0]);
    expect(columns.map(({ cards }) => cards.totalCount)).toEqual([24, 0, 1, 0, 0]);
  });

  it("runs each of GraphiQL's example queries", async () => {
    const { risks } = await graphOf(demo.globexAdmin, EXAMPLE_QUERIES[0]);
    // A subscription answers only when something changes, and has a suite of its own.
    for (const example of EXAMPLE_QUERIES.filter((text) => !text.includes('subscription'))) {
      const data = await graphOf(
        demo.globexAdmin,
        example.replace('"…"', `"${risks.nodes[0].id}"`),
      );
      expect(Object.values(data)).not.toContain(null);
      expect(data.riskStatusChange?.userErrors ?? []).toEqual([]);
    }
  });
});
