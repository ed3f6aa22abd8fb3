import { beforeAll, expect, it } from 'vitest';
import { workbookOf } from '../fixtures/workbooks';
import { Client } from '../harness/client';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { dataOf, namesIn, outcomeOf, totalOf } from './support/replies';
import { scansEnded } from './support/scans';
import { tenantRows } from './support/tenant-rows';

const SEEDER = '/v1/admin/demo-seeder';
const HEADER = 'Type,Company,Name,Email,Role,Licence,Host,Severity\n';

describeDemo(
  'demo accounts',
  (demo) => {
    let real;

    beforeAll(async () => {
      real = await addCompany(demo, { name: 'Lanternworks' });
      await dataOf(real.admin.post('/v1/profiles/domains', { value: 'lantern.example' }));
      await scansEnded(demo);
    });

    const upload = (rows: string[]) =>
      demo.staff.upload(`${SEEDER}/upload`, HEADER + rows.join('\n'));
    const accounts = async () => (await demo.staff.read('/v1/demo-accounts')).accounts;
    const accountNamed = async (name: string) =>
      (await accounts()).find((one) => one.name === name);

    async function finished(request) {
      const started = await dataOf(request);
      const task = async () => (await demo.staff.read('/v1/demo-accounts')).latest_task;
      await expect
        .poll(async () => (await task()).status, { timeout: 170_000, interval: 200 })
        .not.toBe('running');
      return { ...(await task()), password: started.password };
    }

    async function sizes(
      names = ['companies', 'users', 'profile_domains', 'people', 'risks', 'audit_log'],
    ) {
      const counts = names.map((name) => `(select count(*) from ${name}) as ${name}`);
      return (await rowsOf(demo, `select ${counts.join()}`))[0];
    }

    it('checks the example without seeding it, then seeds it once however often it is run', async () => {
      const { bytes } = await demo.staff.get(`${SEEDER}/example`);
      const before = await sizes();
      const counts = { companies: 1, domains: 1, users: 2, people: 1, risks: 2 };
      expect(await dataOf(demo.staff.upload(`${SEEDER}/upload`, bytes))).toMatchObject({ counts });
      expect(await sizes()).toEqual(before);

      const { created, logins } = await dataOf(demo.staff.post(`${SEEDER}/run`));
      expect(created).toEqual(counts);
      const admin = await Client.signedIn(demo.url, 'admin@harbour.example', logins.password);
      // A critical and a high.
      expect(await admin.read('/v1/companies')).toMatchObject([
        { is_demo: true, threat_score: 650 },
      ]);
      expect(await outcomeOf(admin.post('/v1/scans'))).toBe('422 NOT_SCANNABLE');

      expect((await demo.staff.post(`${SEEDER}/run`)).body).toMatchObject({
        message: 'There is nothing to seed',
        error: 'Upload a demo file first.',
      });
      await dataOf(demo.staff.upload(`${SEEDER}/upload`, bytes));
      expect(await dataOf(demo.staff.post(`${SEEDER}/run`))).toEqual({
        created: { companies: 0, domains: 0, users: 0, people: 0, risks: 0 },
        logins: null,
      });
    });

    it('reads a workbook as it does a CSV file', async () => {
      const send = (severity: string) =>
        demo.staff.upload(
          `${SEEDER}/upload`,
          Buffer.from(
            workbookOf({
              Demo: [
                ['Type', 'Company', 'Name', 'Host', 'Severity'],
                ['risk', 'Harbour Freightways', 404, 'old.harbour.example', severity],
              ],
            }),
          ),
        );
      expect((await send('dire')).body.error).toMatch(/^Line 2, Severity: "dire"/);
      await dataOf(send('Low'));
      expect((await dataOf(demo.staff.post(`${SEEDER}/run`))).created.risks).toBe(1);
      const { uuid } = await accountNamed('Harbour Freightways');
      expect(namesIn(await demo.staff.read(`/v1/risks?company_uuid=${uuid}`))).toContain('404');
    });

    it('names the line, the column and the cause of every fault', async () => {
      const { body } = await upload([
        'company,Faulty,,,,gold',
        'user,Faulty,Boss,boss@faulty.example,superAdmin',
        'user,Faulty,Boss,boss@example.com',
        'risk,Faulty,Flaw,,,,10.0.0.1,dire',
        'domain,Faulty,faulty.example',
        'asset,Faulty',
      ]);
      expect(body.fields.file).toEqual([
        'Line 2, Licence: "gold" is not one of free, trial, pro, partner, enterprise.',
        'Line 3, Role: "superAdmin" is not one of demoUser, standardUser, accountAdmin.',
        'Line 4, Email: boss@example.com could be real. A demo address must end in .example.',
        expect.stringMatching(/^Line 5, Host: "10.0.0.1" must be a name that ends in .example/),
        expect.stringMatching(/^Line 5, Severity: "dire" is not one of critical/),
        'Line 6, Host: It is required.',
        'Line 6, Name: A domain row takes none. Empty it.',
        'Line 7, Type: "asset" is not one of company, domain, user, person, risk.',
      ]);
      expect(body.error).toBe(body.fields.file[0]);
      const overLimit = await upload([
        'company,Small,,,,free',
        'domain,Small,,,,,a.example',
        'domain,Small,,,,,b.example',
      ]);
      expect(overLimit.body.fields.file).toEqual([
        expect.stringMatching(/^Line 4, Host: .*limit/i),
      ]);
    });

    it("changes nothing for a file that names a real company, its domain or a real user's address", async () => {
      const before = [await tenantRows(demo, real.uuid), await sizes()];
      for (const [row, cause] of [
        ['risk,LANTERNWORKS,Flaw,,,,x.example,low', 'is a real company'],
        ['company,Lanternworks', 'is a real company'],
        ['domain,Fine,,,,,Lantern.example', "is a real company's domain"],
        ['risk,Fine,Flaw,,,,www.lantern.example,low', "is a real company's domain"],
        ['user,Fine,Spy,spy@lantern.example', "is a real company's domain"],
        [`user,Fine,Twin,${real.email.toUpperCase()}`, 'belongs to a real user'],
        [`person,Acme,Twin,${real.email}`, 'belongs to a real user'],
        ['user,Fine,Twin,admin@provider.example', 'belongs to another demo account'],
      ]) {
        const { status, body } = await upload(['company,Fine', row]);
        expect([status, body.error], row).toEqual([
          422,
          expect.stringMatching(`^Line 3, .*${cause}`),
        ]);
        expect(await outcomeOf(demo.staff.post(`${SEEDER}/run`))).toBe('422 NO_DEMO_FILE');
      }
      const path = `/v1/demo-accounts/${real.uuid}`;
      for (const request of [
        demo.staff.delete(path),
        demo.staff.post(`${path}/reset`),
        demo.staff.post(`${path}/password`),
      ])
        expect(await outcomeOf(request)).toBe('404 NOT_FOUND');
      expect(await outcomeOf(demo.staff.post('/v1/demo-accounts', { name: 'Lanternworks' }))).toBe(
        '422 INVALID',
      );
      expect([await tenantRows(demo, real.uuid), await sizes()]).toEqual(before);
    });

    it('forgets an accepted file when the next is refused', async () => {
      await dataOf(upload(['company,Superseded']));
      expect((await upload(['asset,Superseded'])).status).toBe(422);
      expect(await outcomeOf(demo.staff.post(`${SEEDER}/run`))).toBe('422 NO_DEMO_FILE');
    });

    it('checks again at the run, as a name may have become real', async () => {
      await dataOf(upload(['company,Early', 'company,Late', 'risk,Late,Flaw,,,,late.example,low']));
      await dataOf(demo.staff.post('/v1/companies', { name: 'Late' }));
      const before = await sizes();
      expect((await demo.staff.post(`${SEEDER}/run`)).body.error).toContain(
        '"Late" is a real company',
      );
      expect(await sizes()).toEqual(before);
    });

    it('makes an account, renews its password, resets it and removes it', async () => {
      const { logins } = await dataOf(demo.staff.post('/v1/demo-accounts', { name: 'Café Über' }));
      const signIn = (password: string) =>
        Client.signedIn(demo.url, 'admin@cafe-uber.example', password);
      const admin = await signIn(logins.password);
      const [risk] = await admin.read('/v1/risks');
      await dataOf(admin.put('/v1/risks', { uuids: [risk.uuid], status: 'resolved' }));
      const path = async () => `/v1/demo-accounts/${(await accountNamed('Café Über')).uuid}`;

      const renewed = await dataOf(demo.staff.post(`${await path()}/password`));
      expect((await admin.get('/v1/risks')).status).toBe(401);
      expect(await totalOf(await signIn(renewed.password), '/v1/risks?status=open')).toBe(7);
      const { password } = await finished(demo.staff.post(`${await path()}/reset`));
      expect(await totalOf(await signIn(password), '/v1/risks?status=open')).toBe(8);

      const { client } = await addUser(demo, null, 'consultantAdmin');
      expect(await outcomeOf(client.delete(await path()))).toBe('403 FORBIDDEN');
      await finished(demo.staff.delete(await path()));
      await expect(signIn(password)).rejects.toThrow('cannot log in');
    });

    it('will not remove a demo company on which something real hangs', async () => {
      const { uuid, email } = await addUser(demo, demo.companies.Globex, 'standardUser');
      expect((await demo.staff.delete('/v1/demo-accounts')).body.message).toContain(email);
      await rowsOf(demo, 'delete from users where uuid = $1', [uuid]);
      const member = await dataOf(
        demo.partnerAdmin.post('/v1/companies', { name: 'Paying', license: 'free' }),
      );
      expect((await demo.staff.post('/v1/demo-accounts/reset')).body.message).toContain(
        'Paying is a real company',
      );
      await rowsOf(demo, 'update companies set is_demo = true where uuid = $1', [member.uuid]);
      const alone = demo.staff.delete(`/v1/demo-accounts/${demo.companies.Northwind}`);
      expect(await outcomeOf(alone)).toBe('422 NOT_ONLY_DEMO');
    });

    it(
      'resets the standard demo and removes all demo data, and leaves what is real alone',
      { timeout: 360_000 },
      async () => {
        const stamped = await rowsOf(
          demo,
          `select table_name from information_schema.columns where column_name = 'is_demo' and table_schema = 'public'`,
        );
        const tables = stamped.map((row) => row.table_name).filter((name) => name !== 'users');
        const counted = [
          ...tables.filter((name) => name !== 'companies'),
          'risks',
          'takedowns',
          'bulk_operations',
          'support_requests',
          'release_notes',
          'app_document_versions',
          'app_document_categories',
        ];
        const [realRows, seeded] = [await tenantRows(demo, real.uuid), await sizes(counted)];

        const { status, error, password } = await finished(
          demo.staff.post('/v1/demo-accounts/reset'),
        );
        expect([status, error]).toEqual(['complete', null]);
        expect(await sizes(counted)).toEqual(seeded);
        expect(namesIn(await accounts())).toEqual([
          'Acme',
          'Globex',
          'Harbour Freightways',
          'Initech',
          'Northwind',
          'Umbrella',
        ]);
        await Client.signedIn(demo.url, 'admin@acme.example', password);
        expect(await tenantRows(demo, real.uuid)).toEqual(realRows);

        const [guide] = await demo.staff.read('/v1/app-documents?search=lockout');
        await dataOf(demo.staff.put(`/v1/app-documents/${guide.uuid}`, { content: 'Our own' }));
        await dataOf(demo.staff.post('/v1/release-notes', { version: '1.0', text: 'Our own' }));
        expect(await finished(demo.staff.delete('/v1/demo-accounts'))).toMatchObject({
          status: 'complete',
        });
        expect(namesIn(await demo.staff.read('/v1/app-documents'))).toEqual([guide.name]);
        expect(await demo.staff.read('/v1/release-notes?with_drafts=true')).toMatchObject([
          { version: '1.0' },
        ]);
        for (const table of tables)
          expect(await rowsOf(demo, `select from ${table} where is_demo`), table).toEqual([]);
        expect(await tenantRows(demo, real.uuid)).toEqual(realRows);
      },
    );
  },
  ONE_ENGINE,
);
