import { expect, it, onTestFinished } from 'vitest';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { createDatabase } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startTestServer } from '../harness/server';
import { addCompany, rowsOf } from './support/accounts';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import { daysAgo } from './support/scan-files';
import { visitor } from './support/sign-in';

const WRONG = '422 INVALID_CREDENTIALS';
const LOCKED = '429 LOCKED_OUT';

function tally(outcomes: string[]) {
  return outcomes.reduce((counts, key) => ({ ...counts, [key]: (counts[key] ?? 0) + 1 }), {});
}

describeDemo('signing in', (demo) => {
  const logIn = async (email: string, password = DEMO_PASSWORD) =>
    outcomeOf((await visitor(demo.url)).post('/v1/login', { email, password }));

  it('sets a cookie that scripts cannot read, and stores only hashes', async () => {
    const client = await visitor(demo.url);
    const credentials = { email: ' Admin@Acme.example ', password: DEMO_PASSWORD };
    const { headers } = await client.post('/v1/login', credentials);
    expect(headers.getSetCookie()).toEqual([
      expect.stringMatching(/^parapet_session=.*; HttpOnly; SameSite=Lax$/),
    ]);
    expect(await client.read('/v1/users/me')).toMatchObject({ email: 'admin@acme.example' });
    const stored = JSON.stringify(await rowsOf(demo, 'select * from sessions'));
    expect(stored).not.toContain(client.cookies.get('parapet_session'));
    for (const { hash } of await rowsOf(demo, 'select hash from passwords')) {
      expect(hash).toMatch(/^\$argon2id\$/);
    }
  });

  it('ends the session on the server at logout, at the next login and at its expiry', async () => {
    const { email, adminUuid } = await addCompany(demo);
    const endings = [
      (client: Client) => client.post('/v1/logout'),
      (client: Client) => client.post('/v1/login', { email, password: DEMO_PASSWORD }),
      () =>
        rowsOf(demo, 'update sessions set expires_at = now() where user_uuid = $1', [adminUuid]),
    ];
    for (const end of endings) {
      const client = await Client.signedIn(demo.url, email);
      const cookie = `parapet_session=${client.cookies.get('parapet_session')}`;
      const replay = () => outcomeOf(client.send('GET', '/v1/users/me', undefined, { cookie }));
      expect(await replay()).toBe('200');
      await end(client);
      expect(await replay()).toBe('401 UNAUTHENTICATED');
    }
  });

  it('gives a wrong password and an unknown address the same answer', async () => {
    const client = await visitor(demo.url);
    const known = await client.post('/v1/login', { email: 'user@acme.example', password: 'x' });
    const unknown = await client.post('/v1/login', { email: 'none@acme.example', password: 'x' });
    expect(known.body.message).toBe('These credentials do not match our records.');
    expect([unknown.status, unknown.text]).toEqual([422, known.text]);
  });

  it('refuses a write without the XSRF header, or from another origin', async () => {
    const { admin, email } = await addCompany(demo);
    const write = (headers) => outcomeOf(admin.send('POST', '/v1/tags', { name: 'A' }, headers));
    expect(await write({ 'x-xsrf-token': '' })).toBe('403 XSRF_MISMATCH');
    expect(await write({ 'x-xsrf-token': 'guessed' })).toBe('403 XSRF_MISMATCH');
    expect(await write({ origin: 'https://other.example' })).toBe('403 ORIGIN_MISMATCH');
    expect(await write({ origin: 'null' })).toBe('403 ORIGIN_MISMATCH');
    const login = new Client(demo.url).post('/v1/login', { email, password: DEMO_PASSWORD });
    expect(await outcomeOf(login)).toBe('403 XSRF_MISMATCH');

    const query = 'mutation { tagCreate(input: { name: "A" }) { tag { name } } }';
    const mutate = async (headers) =>
      (await admin.send('POST', '/graphql', { query }, headers)).body.errors[0].extensions.code;
    expect(await mutate({ 'x-xsrf-token': '' })).toBe('XSRF_MISMATCH');
    expect(await mutate({ origin: 'https://other.example' })).toBe('ORIGIN_MISMATCH');
    expect((await admin.get(`/graphql?query=${encodeURIComponent(query)}`)).status).toBe(405);

    expect(await admin.read('/v1/company-tags')).toEqual([]);
    expect(await write({ origin: demo.url })).toBe('201');
  });

  it('locks an address after five failures, until the lockout ends', async () => {
    const { email } = await addCompany(demo);
    for (const address of [email, 'nobody@test.example']) {
      for (let count = 0; count < 5; count += 1) expect(await logIn(address, 'x')).toBe(WRONG);
      expect(await logIn(address)).toBe(LOCKED);
    }
    const refusal = await (await visitor(demo.url)).post('/v1/login', { email, password: 'x' });
    expect(Number(refusal.headers.get('retry-after'))).toBeGreaterThan(0);
    expect(await logIn('admin@globex.example')).toBe('200');

    await rowsOf(demo, `update login_attempts set expires_at = now() - interval '1 second'`);
    expect(await logIn(email)).toBe('200');
  });

  it('forgets earlier failures at a successful login', async () => {
    const { email } = await addCompany(demo);
    for (let round = 0; round < 2; round += 1) {
      for (let count = 0; count < 4; count += 1) expect(await logIn(email, 'x')).toBe(WRONG);
      expect(await logIn(email)).toBe('200');
    }
  });

  it('checks only five of many guesses sent at once', async () => {
    const { email } = await addCompany(demo);
    const outcomes = await Promise.all(Array.from({ length: 20 }, () => logIn(email, 'x')));
    expect(tally(outcomes)).toEqual({ [WRONG]: 5, [LOCKED]: 15 });
  });

  it('counts each guess of an aliased GraphQL mutation', async () => {
    const { email } = await addCompany(demo);
    const guesses = [...'abcdefg', DEMO_PASSWORD].map(
      (password, index) => `guess${index}: sessionCreate(
        input: { email: "${email}", password: "${password}" }) { userErrors { code } }`,
    );
    const client = await visitor(demo.url);
    const data = await graphOf(client, `mutation { ${guesses.join(' ')} }`);
    const codes = Object.values(data).map(({ userErrors }) => userErrors[0]?.code);
    expect(tally(codes)).toEqual({ INVALID_CREDENTIALS: 5, LOCKED_OUT: 3 });
    expect(client.cookies.has('parapet_session')).toBe(false);
  });

  it('signs in and out through GraphQL', async () => {
    const client = await visitor(demo.url);
    const { sessionCreate } = await graphOf(
      client,
      'mutation ($input: SessionCreateInput!) { sessionCreate(input: $input) { viewer { email } } }',
      { input: { email: 'admin@free.example', password: DEMO_PASSWORD } },
    );
    expect(sessionCreate.viewer.email).toBe('admin@free.example');
    expect(await outcomeOf(client.get('/v1/users/me'))).toBe('200');
    await graphOf(client, 'mutation { sessionDelete { userErrors { code } } }');
    expect(await graphOf(client, '{ viewer { email } }')).toEqual({ viewer: null });
  });

  it('shuts out a company whose licence has expired, and says so only to its users', async () => {
    const { uuid, admin, email } = await addCompany(demo);
    await dataOf(demo.staff.put(`/v1/companies/${uuid}`, { license_expires_at: daysAgo(1) }));
    expect(await outcomeOf(admin.get('/v1/risks'))).toBe('401 UNAUTHENTICATED');
    expect(await logIn(email)).toBe('403 LICENSE_EXPIRED');
    expect(await logIn(email, 'x')).toBe(WRONG);
    await dataOf(demo.staff.put(`/v1/companies/${uuid}`, { license_expires_at: null }));
    expect(await logIn(email)).toBe('200');
  });

  it('shuts out an archived company', async () => {
    const { uuid, admin, email } = await addCompany(demo);
    await dataOf(demo.staff.delete(`/v1/companies/${uuid}`));
    expect(await outcomeOf(admin.get('/v1/risks'))).toBe('401 UNAUTHENTICATED');
    expect(await logIn(email)).toBe(WRONG);
  });

  it('has no password-free login outside development', async () => {
    expect(await outcomeOf(new Client(demo.url).get('/v1/dev/login'))).toBe('404 NOT_FOUND');
  });

  it('throttles logins and support requests from one address, through /v1 and GraphQL together', async () => {
    const database = await createDatabase(demo.engine);
    const server = await startTestServer({ ...database.variables, RATE_LIMIT: 'on' });
    onTestFinished(() => server.stop().finally(database.drop));
    const client = await visitor(server.url);
    // Incomplete logins count too, and are quick enough for all to fall within one window.
    const outcomes = await Promise.all(
      Array.from({ length: 32 }, () => outcomeOf(client.post('/v1/login', {}))),
    );
    expect(tally(outcomes)).toEqual({ '422 INVALID': 30, '429 TOO_MANY_REQUESTS': 2 });
    const { sessionCreate } = await graphOf(
      client,
      'mutation { sessionCreate(input: { email: "a@b.example", password: "x" }) { userErrors { code } } }',
    );
    expect(sessionCreate.userErrors).toEqual([{ code: 'TOO_MANY_REQUESTS' }]);
    const requests = await Promise.all(
      Array.from({ length: 22 }, () => outcomeOf(client.post('/v1/support-requests', {}))),
    );
    expect(tally(requests)).toEqual({ '422 INVALID': 20, '429 TOO_MANY_REQUESTS': 2 });
    expect(await outcomeOf(client.get('/sanctum/csrf-cookie'))).toBe('204');
  });
});
