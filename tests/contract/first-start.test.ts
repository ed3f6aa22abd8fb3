import { describe, expect, it, onTestFinished } from 'vitest';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { createDatabase, ENGINES, POSTGRES_URL } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { dataOf, namesIn, outcomeOf, totalOf } from './support/replies';

const ADMIN = {
  first_name: 'First',
  last_name: 'Admin',
  email: 'owner@operator.example',
  password: 'A-long-password-1',
  company_name: 'Operator',
};
const REFUSED = '403 INVALID_SETUP_LINK';

for (const engine of ENGINES) {
  describe.skipIf(engine === 'postgres' && !POSTGRES_URL)(`the first start (${engine})`, () => {
    async function startEmpty() {
      const database = await createDatabase(engine);
      let server = await startTestServer(database.variables);
      onTestFinished(() => server.stop().finally(database.drop));
      const token = new URL(server.setupLink).searchParams.get('token');
      const client = new Client(server.url);
      await client.get('/sanctum/csrf-cookie');
      const restart = async (options) => {
        await server.stop();
        return (server = await startTestServer(database.variables, options));
      };
      const setUp = (fields = {}) => client.post('/v1/setup', { ...ADMIN, token, ...fields });
      return { client, setUp, restart };
    }

    it('lets the link create one admin, however many race for it', async () => {
      const { client, setUp, restart } = await startEmpty();
      expect(await outcomeOf(setUp({ token: 'guessed' }))).toBe(REFUSED);
      expect((await setUp({ password: 'short' })).body.fields).toHaveProperty('password');

      const outcomes = await Promise.all(
        [1, 2, 3, 4].map((index) => outcomeOf(setUp({ email: `owner${index}@operator.example` }))),
      );
      expect(outcomes.sort()).toEqual(['201', REFUSED, REFUSED, REFUSED]);
      expect(await outcomeOf(setUp())).toBe(REFUSED);
      expect(await totalOf(client, '/v1/users')).toBe(1);
      expect(await client.read('/v1/users/me')).toMatchObject({
        is_admin: true,
        roles: [{ name: 'superAdmin' }],
      });
      const companies = await client.read('/v1/companies');
      expect(companies).toMatchObject([
        { name: 'Operator', threat_score: null, license: { acl_name: 'enterprise' } },
      ]);
      expect(companies[0].license.limits.filter(({ limit }) => limit !== null)).toEqual([]);

      expect((await client.read('/v1/sources')).filter(({ enabled }) => enabled)).toEqual([]);

      const restarted = await restart({ demo: true });
      expect([restarted.setupLink, restarted.demo]).toEqual([undefined, undefined]);
    });

    it('adds the demo and the free sources on request, without a demo account that reaches every company', async () => {
      const { client, setUp } = await startEmpty();
      const clash = await setUp({ with_demo: true, email: 'admin@acme.example' });
      expect(clash.body.fields).toEqual({ email: ['The email address has already been taken.'] });

      const { demo } = await dataOf(setUp({ with_demo: true, with_sources: true }));
      const sources = await client.read('/v1/sources');
      const isOn = Object.fromEntries(sources.map(({ key, enabled }) => [key, enabled]));
      expect(isOn).toMatchObject({
        crtsh: true,
        kev: true,
        nvd: true,
        certspotter: false,
        ransomware_live: false,
        urlhaus: false,
        threatfox: false,
      });
      expect(sources.filter(({ enabled, is_free: isFree }) => enabled !== isFree)).toEqual([]);
      expect(demo.password).toBe(DEMO_PASSWORD);
      const companies = await client.read('/v1/companies');
      expect(namesIn(companies)).toEqual(['Acme', 'Globex', 'Initech', 'Northwind', 'Operator']);
      expect(demo.logins).toHaveLength(6);
      for (const { email } of demo.logins) {
        const user = await Client.signedIn(client.url, email, demo.password);
        expect(await user.read('/v1/users/me')).toMatchObject({ is_admin: false });
      }
    });
  });
}
