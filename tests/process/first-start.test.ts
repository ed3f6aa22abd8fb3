import { describe, expect, it } from 'vitest';
import { SETUP_LINK } from '../harness/built-server';
import { Client } from '../harness/client';
import { emptyDatabase, serve } from './processes';

const ADMIN = {
  first_name: 'First',
  last_name: 'Admin',
  email: 'first@operator.example',
  password: 'A-long-password-1',
  company_name: 'Operator',
};

async function followLink(link: string, email = ADMIN.email) {
  const { origin, searchParams } = new URL(link);
  const client = new Client(origin);
  await client.get('/sanctum/csrf-cookie');
  return client.post('/v1/setup', { ...ADMIN, email, token: searchParams.get('token') });
}

describe('the first start', () => {
  it('prints a link that creates one admin, and offers the demo', async () => {
    const database = await emptyDatabase();
    const first = await serve(database);
    const link = await first.server.printed(SETUP_LINK);
    expect(new URL(link).origin).toBe(first.url);
    expect(first.server.stdout).toContain('npm start -- --demo');
    expect(await (await fetch(link)).text()).toContain('<script type="module"');

    expect((await followLink(link)).status).toBe(201);
    const again = await followLink(link, 'second@operator.example');
    expect(again).toMatchObject({ status: 403, body: { code: 'INVALID_SETUP_LINK' } });
    await first.server.stop();

    const second = await serve(database);
    expect(second.server.stdout).not.toContain('/setup');
    const admin = await Client.signedIn(second.url, ADMIN.email, ADMIN.password);
    expect(await admin.read('/v1/companies')).toMatchObject([{ name: 'Operator' }]);
  });

  it('with --demo prints logins that work, and seeds only once', async () => {
    const database = { ...(await emptyDatabase()), DEMO_PASSWORD: undefined };
    const first = await serve(database, '--demo');
    const password = await first.server.printed(/with the password (\S+)\n/);
    const logins = first.server.stdout.match(/\S+@\S+\.example/g) ?? [];
    expect(logins).toEqual(expect.arrayContaining(['admin@provider.example', 'vip@acme.example']));
    expect(first.server.stdout).not.toContain('/setup');
    for (const email of logins) {
      const user = await Client.signedIn(first.url, email, password);
      expect(await user.read('/v1/users/me')).toMatchObject({ email });
    }

    const contents = async (url: string) => {
      const staff = await Client.signedIn(url, 'admin@provider.example', password);
      const companies = await staff.read('/v1/companies');
      const risks = await staff.get('/v1/risks');
      return { companies: companies.map(({ uuid }) => uuid), risks: risks.body.meta.total };
    };
    const seeded = await contents(first.url);
    expect(seeded.risks).toBeGreaterThan(0);
    await first.server.stop();

    const second = await serve(database, '--demo');
    expect(second.server.stdout).toContain('not seeded, because this database already has users');
    expect(await contents(second.url)).toEqual(seeded);
  });
});
