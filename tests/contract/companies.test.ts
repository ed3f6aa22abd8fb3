import { expect, it } from 'vitest';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser } from './support/accounts';
import { dataOf, namesIn, outcomeOf, totalOf } from './support/replies';
import { daysAgo, nucleiFile } from './support/scan-files';

const FORBIDDEN = '403 FORBIDDEN';

describeDemo('companies and licences', (demo) => {
  const addPartner = (fields = {}) =>
    addCompany(demo, { license: 'partner', ...fields }, 'partnerAdmin');

  it('admits exactly one of many requests for the last place', async () => {
    const { admin } = await addPartner({ license_limits: { company_limit: 2 } });
    const create = () => admin.post('/v1/companies', { name: 'Customer' });
    const replies = await Promise.all(Array.from({ length: 12 }, create));
    const admitted = replies.filter(({ status }) => status === 201);
    expect(admitted).toHaveLength(1);
    expect(replies.filter(({ body }) => body.code === 'LIMIT_REACHED')).toHaveLength(11);
    expect(await totalOf(admin, '/v1/companies')).toBe(2);

    await dataOf(admin.delete(`/v1/companies/${admitted[0].body.data.uuid}`));
    expect(await outcomeOf(create())).toBe('201');
  });

  it("admits a free licence's second user, and no third", async () => {
    const { uuid } = await addCompany(demo, { license: 'free' });
    const attempts = await Promise.allSettled(
      [1, 2, 3, 4].map(() => addUser(demo, uuid, 'demoUser')),
    );
    expect(attempts.map(({ reason }) => reason?.code ?? 'added').sort()).toEqual([
      ...Array(3).fill('LIMIT_REACHED'),
      'added',
    ]);
  });

  it('leaves it to staff to enlarge or extend a licence', async () => {
    const { admin, uuid: own } = await addPartner();
    const trial = await dataOf(admin.post('/v1/companies', { name: 'Trial', license: 'trial' }));
    const enlargements = [
      { license: 'pro' },
      { license_limits: { user_limit: 99 } },
      { license_expires_at: null },
      { license_expires_at: daysAgo(-999) },
    ];
    for (const change of enlargements) {
      expect(await outcomeOf(admin.put(`/v1/companies/${trial.uuid}`, change))).toBe(FORBIDDEN);
      expect(await outcomeOf(admin.put(`/v1/companies/${own}`, change))).toBe(FORBIDDEN);
    }
    const create = (fields) => outcomeOf(admin.post('/v1/companies', { name: 'Big', ...fields }));
    expect(await create({ license: 'enterprise' })).toBe('422 INVALID');
    expect(await create({ license_limits: { user_limit: 99 } })).toBe(FORBIDDEN);

    const paid = { license: 'pro', license_expires_at: daysAgo(-30) };
    await dataOf(demo.staff.put(`/v1/companies/${trial.uuid}`, paid));
    const shrunk = await dataOf(admin.put(`/v1/companies/${trial.uuid}`, { license: 'free' }));
    expect(shrunk.license).toMatchObject({
      acl_name: 'free',
      expires_at: paid.license_expires_at,
    });
    const grown = await dataOf(demo.staff.put(`/v1/companies/${trial.uuid}`, { license: 'pro' }));
    expect(grown.license).toMatchObject({ acl_name: 'pro', expires_at: null });
  });

  it("lets an account admin edit the company's settings and nothing else", async () => {
    const { admin, uuid } = await addCompany(demo, { license: 'free' });
    const path = `/v1/companies/${uuid}`;
    expect(await dataOf(admin.put(path, { name: 'Renamed' }))).toMatchObject({ name: 'Renamed' });
    expect(await outcomeOf(admin.put(path, { license: 'pro' }))).toBe(FORBIDDEN);
    expect(await outcomeOf(admin.put(path, { is_active: false }))).toBe(FORBIDDEN);
    expect(await outcomeOf(admin.delete(path))).toBe(FORBIDDEN);
    expect(await outcomeOf(admin.post('/v1/companies', { name: 'Another' }))).toBe(FORBIDDEN);
    expect(await outcomeOf(demo.acmeUser.put(path, { name: 'Mine' }))).toBe(FORBIDDEN);
  });

  it('gives nobody rights that they send with their profile, or a staff role as a customer', async () => {
    const { admin, uuid } = await addCompany(demo);
    const claims = { roles: ['superAdmin'], is_customer: false, company_uuid: demo.companies.Acme };
    const profile = await dataOf(
      admin.put('/v1/users/me', { first_name: 'A', last_name: 'B', ...claims }),
    );
    expect(profile).toMatchObject({ name: 'A B', is_admin: false, company_uuid: uuid });

    const { client } = await addUser(demo, uuid, 'superAdmin');
    expect(await client.read('/v1/users/me')).toMatchObject({ is_admin: false, permissions: [] });
    expect(await outcomeOf(client.get('/v1/risks'))).toBe(FORBIDDEN);
  });

  it('does not leave a trial that became free to expire', async () => {
    const { uuid } = await dataOf(
      demo.partnerAdmin.post('/v1/companies', { name: 'Tried', license: 'trial' }),
    );
    const company = await dataOf(
      demo.partnerAdmin.put(`/v1/companies/${uuid}`, { license: 'free' }),
    );
    expect(company.license).toMatchObject({ acl_name: 'free', expires_at: null });
  });

  it("does not lend one role's reach to another role's permissions", async () => {
    const roles = ['resellerAdmin', 'accountAdmin'];
    const { client } = await addUser(demo, demo.companies.Northwind, 'resellerAdmin', { roles });
    expect(await client.read(`/v1/companies/${demo.companies.Acme}`)).toMatchObject({
      name: 'Acme',
      threat_score: null,
    });
    expect(await outcomeOf(client.get(`/v1/risks?company_uuid=${demo.companies.Acme}`))).toBe(
      FORBIDDEN,
    );
  });

  it("opens a customer's data to its partner only while the customer grants it", async () => {
    const partner = await addPartner();
    const { admin, uuid } = await addCompany(demo, { organisation_uuid: partner.organisationUuid });
    await admin.importFile(nucleiFile([{ name: 'Flaw', host: 'a.test.example' }]));
    const { client: reseller } = await addUser(demo, partner.uuid, 'resellerAdmin');
    const { client: insider } = await addUser(demo, partner.uuid, 'accountAdmin');
    const share = (client, granted) =>
      outcomeOf(client.put(`/v1/companies/${uuid}/data-access`, { granted }));
    const listRisks = (client) => outcomeOf(client.get(`/v1/risks?company_uuid=${uuid}`));
    const scoreFor = async (client) => (await client.read(`/v1/companies/${uuid}`)).threat_score;

    expect(await share(partner.admin, true)).toBe('403 DATA_RESTRICTED');
    expect(await scoreFor(partner.admin)).toBeNull();
    expect(await share(admin, true)).toBe('200');
    expect([await listRisks(partner.admin), await scoreFor(partner.admin)]).toEqual(['200', 150]);
    expect([await listRisks(reseller), await scoreFor(reseller)]).toEqual([FORBIDDEN, null]);
    expect(await listRisks(insider)).toBe('404 NOT_FOUND');
    expect(await share(partner.admin, false)).toBe(FORBIDDEN);
    expect(await share(admin, false)).toBe('200');
    expect(await listRisks(partner.admin)).toBe('403 DATA_RESTRICTED');
  });

  it("hides an archived company's data, also from staff", async () => {
    const { admin, uuid } = await addCompany(demo, { name: 'Departed' });
    await admin.importFile(nucleiFile([{ name: 'Departed flaw', host: 'a.test.example' }]));
    const [risk] = await admin.read('/v1/risks');
    await dataOf(demo.staff.delete(`/v1/companies/${uuid}`));
    expect(namesIn(await demo.staff.read('/v1/companies?limit=99'))).not.toContain('Departed');
    expect(await totalOf(demo.staff, '/v1/risks?search=Departed')).toBe(0);
    expect(await outcomeOf(demo.staff.get(`/v1/risks/${risk.uuid}`))).toBe('404 NOT_FOUND');
    const master = demo.staff.delete(`/v1/companies/${demo.companies.Northwind}`);
    expect(await outcomeOf(master)).toBe('422 INVALID');
  });
});
