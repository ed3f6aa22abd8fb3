import { describe, expect, it } from 'vitest';
import { outcomeOf } from '../contract/support/replies';
import { enrol, NEW_PASSWORD, queryOf, visitor } from '../contract/support/sign-in';
import { SETUP_LINK } from '../harness/built-server';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { POSTGRES_URL } from '../harness/databases';
import { emptyDatabase, parapet, serve } from './processes';

const email = 'admin@own.example';

describe.skipIf(!POSTGRES_URL)('an operator who is locked out (postgres)', () => {
  it('is locked out of every process, until `admin reset` lets them in', async () => {
    const variables = await emptyDatabase('postgres');
    const servers = [await serve(variables), await serve(variables)];
    const admin = await visitor(servers[0].url);
    const { token } = queryOf(await servers[0].server.printed(SETUP_LINK));
    await admin.post('/v1/setup', {
      token,
      email,
      password: DEMO_PASSWORD,
      first_name: 'A',
      last_name: 'B',
      company_name: 'C',
    });
    await enrol(admin);

    const clients = await Promise.all(servers.map(({ url }) => visitor(url)));
    const guess = `sessionCreate(input: { email: "${email}", password: "no" }) { userErrors { code } }`;
    const replies = await Promise.all(
      [...clients, ...clients].map((client) =>
        client.graphql(`mutation { a: ${guess} b: ${guess} }`),
      ),
    );
    const codes = replies.flatMap(({ data }) =>
      [data.a, data.b].map(({ userErrors }) => userErrors[0].code),
    );
    expect(codes.sort()).toEqual([
      ...Array(5).fill('INVALID_CREDENTIALS'),
      ...Array(3).fill('LOCKED_OUT'),
    ]);
    const batch = await clients[0].post(
      '/graphql',
      Array(2).fill({ query: `mutation { ${guess} }` }),
    );
    expect([batch.status, batch.body.data]).toEqual([400, undefined]);
    for (const client of clients)
      expect(await outcomeOf(client.post('/v1/login', { email, password: DEMO_PASSWORD }))).toBe(
        '429 LOCKED_OUT',
      );

    const unknown = parapet(['admin', 'reset', 'nobody@own.example'], variables);
    expect([(await unknown.ended).code, unknown.stderr]).toEqual([
      1,
      expect.stringContaining('No user'),
    ]);
    const reset = parapet(['admin', 'reset', 'Admin@Own.example'], {
      ...variables,
      PUBLIC_URL: servers[1].url,
    });
    const link = new URL(await reset.printed(/(http\S+)\n/));
    expect((await reset.ended).code).toBe(0);
    expect(await outcomeOf(admin.get('/v1/users/me'))).toBe('401 UNAUTHENTICATED');
    const body = { ...queryOf(link.href), password: NEW_PASSWORD, password_confirm: NEW_PASSWORD };
    expect(await outcomeOf(clients[1].post(`/v1${link.pathname}`, body))).toBe('204');
    const rescued = await Client.signedIn(servers[0].url, email, NEW_PASSWORD);
    expect(await rescued.read('/v1/activity-log?event=user.reset_by_operator')).toHaveLength(1);
  });
});
