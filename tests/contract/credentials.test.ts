import { expect, it } from 'vitest';
import { Client } from '../harness/client';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { tokenOf } from './support/credentials';
import { operationsOf } from './support/operations';
import { dataOf, graphOf, namesIn, outcomeOf } from './support/replies';
import { daysAgo, nucleiFile } from './support/scan-files';

const RESOLVE =
  'mutation Resolve($ids: [ID!]!) { riskStatusChange(input: { ids: $ids, status: RESOLVED }) { risks { status } userErrors { code } } }';

describeDemo('API tokens and OAuth clients', (demo) => {
  async function withRisk(fields = {}) {
    const company = await addCompany(demo, { license: 'pro', ...fields });
    await company.admin.importFile(nucleiFile([{ name: 'Flaw', host: 'a.example' }]));
    const { risks } = await graphOf(company.admin, '{ risks { nodes { id uuid } } }');
    return { ...company, risk: risks.nodes[0] };
  }

  it('shows a secret once, keeps only its hash, and stops at once when revoked', async () => {
    const { uuid: company, admin, email } = await withRisk();
    const {
      uuid,
      token,
      client,
      scopes,
      expires_at: expiry,
    } = await tokenOf(admin, { company_uuid: company });
    expect([scopes, expiry.slice(0, 10)]).toEqual([['read'], daysAgo(-90).slice(0, 10)]);
    expect(
      await graphOf(client, '{ viewer { email company { uuid } } risks { totalCount } }'),
    ).toEqual({
      viewer: { email, company: { uuid: company } },
      risks: { totalCount: 1 },
    });
    expect((await admin.get('/v1/customer-api-tokens')).text).not.toContain(token);
    for (const table of ['api_credentials', 'api_secrets', 'api_request_logs', 'audit_log'])
      expect(JSON.stringify(await rowsOf(demo, `select * from ${table}`))).not.toContain(
        token.slice(-20),
      );

    await dataOf(admin.delete(`/v1/customer-api-tokens/${uuid}`));
    const refused = await client.get('/v1/risks');
    expect([refused.status, refused.headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
    expect(await client.graphql('{ viewer { email } }')).toMatchObject({
      status: 401,
      errors: [
        { message: expect.stringContaining('revoked'), extensions: { code: 'UNAUTHENTICATED' } },
      ],
    });
    // A login beside it does not help, or the header would be a way around XSRF.
    expect(
      await outcomeOf(
        admin.send('GET', '/v1/risks', undefined, { authorization: `Bearer ${token}` }),
      ),
    ).toBe('401 UNAUTHENTICATED');
  });

  it("lets a read-only token write by no operation, even if it is a superAdmin's", async () => {
    const { uuid, risk } = await withRisk();
    const { client } = await tokenOf(demo.staff, { company_uuid: uuid });
    const writes = (await operationsOf(demo.staff)).filter(
      ({ method, permission }) => method !== 'GET' && permission !== 'public',
    );
    expect(writes.length).toBeGreaterThan(100);
    for (const { label, method, path } of writes)
      expect(
        await outcomeOf(client.send(method, path.replace(/{\w+}/g, risk.uuid), {})),
        label,
      ).toBe('403 FORBIDDEN');
    expect((await graphOf(client, RESOLVE, { ids: [risk.id] })).riskStatusChange).toEqual({
      risks: [],
      userErrors: [{ code: 'FORBIDDEN' }],
    });
    expect((await client.read(`/v1/risks/${risk.uuid}`)).status).toBe('open');
  });

  it("writes without XSRF within its scopes, in its creator's name, and is never staff", async () => {
    const { uuid, risk } = await withRisk();
    const token = await tokenOf(demo.staff, {
      company_uuid: uuid,
      scopes: ['risks:write', 'assets:read'],
    });
    const { client } = token;
    expect((await graphOf(client, RESOLVE, { ids: [risk.id] })).riskStatusChange.risks).toEqual([
      { status: 'RESOLVED' },
    ]);
    expect(
      await client.importFile(nucleiFile([{ name: 'Other', host: 'b.example' }])),
    ).toMatchObject({ created: 1 });
    expect(
      await rowsOf(
        demo,
        `select user_uuid from audit_log where credential_uuid = $1 and action = 'risk.updated'`,
        [token.uuid],
      ),
    ).toEqual([{ user_uuid: token.creator_uuid }]);
    expect(await outcomeOf(client.get('/v1/assets'))).toBe('200');
    expect(await outcomeOf(client.get('/v1/people'))).toBe('403 FORBIDDEN');
    expect(await outcomeOf(client.post('/v1/profiles/domains', { value: 'c.example' }))).toBe(
      '403 FORBIDDEN',
    );
    expect(await outcomeOf(client.get(`/v1/risks?company_uuid=${demo.companies.Acme}`))).toBe(
      '404 NOT_FOUND',
    );

    const { client: widest } = await tokenOf(demo.staff, { company_uuid: uuid, scopes: ['write'] });
    expect(namesIn(await widest.read('/v1/companies'))).toEqual(['Test']);
    for (const request of [
      widest.post('/v1/customer-api-tokens', { name: 'Child' }),
      widest.put('/v1/users/me', { first_name: 'A', last_name: 'B' }),
      widest.post(`/v1/risks/${risk.uuid}/reveal-passwords`, { confirmed: true }),
      widest.put(`/v1/companies/${uuid}`, { license: 'enterprise' }),
      widest.get('/v1/sources'),
    ])
      expect(await outcomeOf(request)).toBe('403 FORBIDDEN');
  });

  it("shrinks with its creator's rights, and ends with its expiry or its company", async () => {
    const { uuid: company, admin, adminUuid, risk } = await withRisk();
    const { uuid, client } = await tokenOf(admin, { scopes: ['write'] });
    const addTag = () => outcomeOf(client.post('/v1/tags', { name: crypto.randomUUID() }));
    expect(await addTag()).toBe('201');
    await rowsOf(demo, `update users set roles = '{standardUser}' where uuid = $1`, [adminUuid]);
    expect(await addTag()).toBe('403 FORBIDDEN');
    const reason = async () => (await client.get(`/v1/risks/${risk.uuid}`)).body.message;
    expect(await reason()).toBeUndefined();
    await rowsOf(demo, `update users set roles = '{vipUser}' where uuid = $1`, [adminUuid]);
    expect(await reason()).toContain('no longer has that access');
    await dataOf(demo.staff.delete(`/v1/companies/${company}`));
    expect(await reason()).toContain('archived');
    await rowsOf(demo, `update api_credentials set expires_at = '2020-01-02' where uuid = $1`, [
      uuid,
    ]);
    expect(await reason()).toContain('expired on 2020-01-02');
  });

  it("reaches an organisation's companies for as long as they grant access", async () => {
    const partner = await addCompany(demo, { license: 'partner' }, 'partnerAdmin');
    const customer = await withRisk({ organisation_uuid: partner.organisationUuid });
    const share = (granted) =>
      dataOf(customer.admin.put(`/v1/companies/${customer.uuid}/data-access`, { granted }));
    await share(true);
    const whole = { organisation_uuid: partner.organisationUuid };
    const wide = await tokenOf(partner.admin, whole);
    const narrow = await tokenOf(partner.admin, { company_uuid: customer.uuid });
    const own = await tokenOf(partner.admin);
    const lists = ['risks', 'assets', 'takedowns', 'people', 'suppliers'].map(
      (list) => `${list}(filter: { allCompanies: true }) { totalCount }`,
    );
    const seenBy = ({ client }) => graphOf(client, `{ ${lists.join(' ')} }`);
    expect(await seenBy(wide)).toMatchObject({
      risks: { totalCount: 1 },
      assets: { totalCount: 2 },
    });
    expect(await seenBy(narrow)).toEqual(await seenBy(wide));
    expect((await seenBy(own)).risks.totalCount).toBe(0);
    expect(
      await outcomeOf(customer.admin.post('/v1/customer-api-tokens', { name: 'Up', ...whole })),
    ).toBe('403 FORBIDDEN');
    await share(false);
    expect((await seenBy(wide)).risks.totalCount).toBe(0);
    expect(await outcomeOf(narrow.client.get('/v1/risks'))).toBe('401 UNAUTHENTICATED');
  });

  it('cannot grant data access, though it is bound to the company that may', async () => {
    const partner = await addCompany(demo, { license: 'partner' }, 'partnerAdmin');
    const { uuid, admin } = await withRisk({ organisation_uuid: partner.organisationUuid });
    const { client } = await tokenOf(admin, { scopes: ['write'] });
    expect(await client.put(`/v1/companies/${uuid}/data-access`, { granted: true })).toMatchObject({
      status: 403,
      body: { message: "A token cannot decide who sees a company's data." },
    });
    expect(await outcomeOf(partner.admin.get(`/v1/risks?company_uuid=${uuid}`))).toBe(
      '403 DATA_RESTRICTED',
    );
  });

  it('pauses while its licence allows no tokens', async () => {
    const { uuid, admin } = await addCompany(demo, { license: 'trial' });
    const { client } = await tokenOf(admin);
    await dataOf(demo.staff.put(`/v1/companies/${uuid}`, { license: 'free' }));
    expect(await client.get('/v1/risks')).toMatchObject({
      status: 401,
      body: { message: expect.stringContaining('does not include the API') },
    });
    await dataOf(demo.staff.put(`/v1/companies/${uuid}`, { license: 'pro' }));
    expect(await outcomeOf(client.get('/v1/risks'))).toBe('200');
  });

  it("holds the licence's limit over both kinds, and names a bad expiry or scope", async () => {
    const { uuid, admin } = await addCompany(demo, { license: 'trial' });
    const create = (fields, path = 'customer-api-tokens') =>
      admin.post(`/v1/${path}`, { name: 'A', ...fields });
    for (const fields of [
      { expires_at: daysAgo(1) },
      { expires_at: daysAgo(-800) },
      { scopes: [] },
    ])
      expect(Object.keys((await create(fields)).body.fields)).toEqual(Object.keys(fields));
    const replies = await Promise.all([create({}), create({}, 'oauth-clients'), create({})]);
    expect(replies.flatMap(({ body }) => body.message ?? [])).toEqual(
      Array(2).fill('Customer API token license block limit reached.'),
    );
    await rowsOf(demo, `update api_credentials set expires_at = now() where company_uuid = $1`, [
      uuid,
    ]);
    expect(await outcomeOf(create({}))).toBe('201');
    expect(await outcomeOf(demo.freeAdmin.post('/v1/oauth-clients', { name: 'A' }))).toBe(
      '422 LIMIT_REACHED',
    );
    const { client: analyst } = await addUser(demo, uuid, 'standardUser');
    expect(await outcomeOf(analyst.get('/v1/customer-api-tokens'))).toBe('403 FORBIDDEN');
  });

  it('grants client credentials as RFC 6749 has it', async () => {
    const { admin, risk } = await withRisk();
    const { oauthClientCreate: created } = await graphOf(
      admin,
      'mutation { oauthClientCreate(input: { name: "Tickets", scopes: [RISKS_WRITE] }) { clientSecret oauthClient { id clientId } } }',
    );
    const {
      clientSecret: secret,
      oauthClient: { id, clientId },
    } = created;
    async function ask(fields, headers = {}) {
      const body = new URLSearchParams({ grant_type: 'client_credentials', ...fields });
      const response = await fetch(`${demo.url}/v1/oauth/token`, { method: 'POST', body, headers });
      return { status: response.status, ...(await response.json()) };
    }
    const named = { client_id: clientId, client_secret: secret };
    const full = await ask({}, { authorization: `Basic ${btoa(`${clientId}:${secret}`)}` });
    expect(full).toMatchObject({
      status: 200,
      token_type: 'Bearer',
      expires_in: 3600,
      scope: 'risks:write',
    });
    const reading = await ask({ ...named, scope: 'risks:read' });
    const resolve = ({ access_token: token }) =>
      outcomeOf(
        new Client(demo.url, token).put('/v1/risks', { uuids: [risk.uuid], status: 'resolved' }),
      );
    expect([await resolve(reading), await resolve(full)]).toEqual(['403 FORBIDDEN', '200']);
    expect(await resolve({ access_token: secret })).toBe('401 UNAUTHENTICATED');

    for (const [fields, status, error] of [
      [{ ...named, client_secret: 'wrong' }, 401, 'invalid_client'],
      [{ ...named, client_id: crypto.randomUUID() }, 401, 'invalid_client'],
      [{ ...named, client_secret: full.access_token }, 401, 'invalid_client'],
      [{ ...named, scope: 'read' }, 400, 'invalid_scope'],
      [{ ...named, grant_type: 'password' }, 400, 'unsupported_grant_type'],
      [{ ...named, grant_type: '' }, 400, 'invalid_request'],
    ] as const)
      expect(await ask(fields)).toMatchObject({ status, error });

    await rowsOf(demo, `update api_secrets set expires_at = now() where scopes = '{risks:read}'`);
    expect(await resolve(reading)).toBe('401 UNAUTHENTICATED');
    await graphOf(
      admin,
      `mutation { oauthClientRevoke(input: { ids: ["${id}"] }) { deletedIds } }`,
    );
    expect([await resolve(full), (await ask(named)).error]).toEqual([
      '401 UNAUTHENTICATED',
      'invalid_client',
    ]);
  });

  it("logs a token's calls and refusals, without the values that it sent", async () => {
    const { admin } = await withRisk();
    const { client } = await tokenOf(admin, { name: '=Sync' });
    await graphOf(
      client,
      'query Nightly { risks(filter: { search: "ann@home.example" }) { totalCount } }',
    );
    await client.post('/v1/tags', { name: 'Secret plan' });
    const { apiRequests, apiTokens } = await graphOf(
      admin,
      `{ apiRequests(sort: { key: STATUS }) { nodes { credentialName method path graphqlOperation status errorCode ipAddress } }
        apiTokens { nodes { lastUsedAt } } }`,
    );
    expect(apiRequests.nodes).toMatchObject([
      {
        credentialName: '=Sync',
        path: '/v1/risks?search&limit&with_cursors',
        graphqlOperation: 'Nightly',
        status: 200,
        ipAddress: '127.0.0.1',
      },
      {
        method: 'POST',
        path: '/v1/tags',
        graphqlOperation: null,
        status: 403,
        errorCode: 'FORBIDDEN',
      },
    ]);
    expect(apiTokens.nodes[0].lastUsedAt).not.toBeNull();
    expect((await admin.get('/v1/api-request-logs/csv?failed=true')).text).toContain(
      `'=Sync,POST,/v1/tags,,403`,
    );
  });
});

describeDemo(
  'the rate of a token',
  (demo) => {
    it('is limited at the gateway before any upstream call, and at the API, for that token alone', async () => {
      const [{ uuid, client }, other] = [
        await tokenOf(demo.acmeAdmin),
        await tokenOf(demo.acmeAdmin),
      ];
      const ask = (caller) => caller.send('POST', '/graphql', { query: '{ viewer { email } }' });
      for (const left of ['1', '0'])
        expect((await ask(client)).headers.get('x-ratelimit-remaining')).toBe(left);
      const refused = await ask(client);
      expect([refused.status, refused.body.errors[0].extensions]).toEqual([
        429,
        {
          code: 'TOO_MANY_REQUESTS',
          limit: 2,
          retryAfter: Number(refused.headers.get('retry-after')),
        },
      ]);
      expect(
        await demo.acmeAdmin.read(`/v1/api-request-logs?credential_uuid=${uuid}`),
      ).toHaveLength(2);
      for (let call = 3; call <= 10; call += 1) await client.read('/v1/users/me');
      expect((await client.get('/v1/users/me')).body).toMatchObject({
        code: 'TOO_MANY_REQUESTS',
        limit: 10,
      });
      for (const caller of [other.client, demo.acmeAdmin, demo.acmeAdmin, demo.acmeAdmin])
        expect((await ask(caller)).status).toBe(200);
    });
  },
  ONE_ENGINE,
  () => ({ RATE_LIMIT: 'on', TOKEN_RATE_LIMIT: '2' }),
);
