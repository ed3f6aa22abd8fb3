import { expect, it } from 'vitest';
import { reminderJob } from '../../api/features/licences/jobs';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import {
  addMember,
  addPartner,
  csvRows,
  FORBIDDEN,
  FULL,
  INVALID,
  licenceOf,
  NOT_FOUND,
  setAddon,
  setBlocks,
  share,
} from './support/commerce';
import { runJob } from './support/jobs';
import { dataOf, outcomeOf, totalOf, uuidsIn } from './support/replies';
import { daysAgo } from './support/scan-files';

describeDemo('licences', (demo) => {
  it('counts as used what the lists hold', async () => {
    const { acmeAdmin: admin } = demo;
    const { used, takedowns_used: takedowns } = await licenceOf(admin, demo.companies.Acme);
    const total = (list: string) => totalOf(admin, `/v1/${list}`);
    const scopes = await rowsOf(demo, 'select scanner from scan_scopes where company_uuid = $1', [
      demo.companies.Acme,
    ]);
    const listed = {
      user_limit: await total('users'),
      vip_profile_limit: await total('vip-profiles'),
      profile_limit: await total('profiles/domains'),
      customer_api_token_limit:
        (await total('customer-api-tokens')) + (await total('oauth-clients')),
      search_term_limit: await total('external-search-terms'),
      supplier_limit: await total('suppliers'),
      vulnerability_scan_scope_limit: scopes.filter(({ scanner }) => scanner === 'tsunami').length,
      web_app_scan_limit: scopes.filter(({ scanner }) => scanner === 'nuclei').length,
    };
    expect(Object.values(listed)).not.toContain(0);
    expect(used).toMatchObject({ ...listed, company_limit: 1 });
    expect(takedowns).toBe(await total('takedowns'));
    expect((await licenceOf(demo.partnerAdmin, demo.companies.Northwind)).used.company_limit).toBe(
      await totalOf(demo.partnerAdmin, '/v1/companies'),
    );
  });

  it('monitors as many assets as the limit allows, and follows a change of it', async () => {
    const { Globex: uuid } = demo.companies;
    const monitored = async () =>
      (await licenceOf(demo.globexAdmin, uuid)).used.monitored_asset_limit;
    const all = await monitored();
    expect(all).toBeGreaterThan(3);
    for (const [limit, expected] of [
      [3, 3],
      [9999, all],
    ]) {
      const limits = { monitored_asset_limit: limit };
      await dataOf(demo.staff.put(`/v1/companies/${uuid}`, { license_limits: limits }));
      await expect.poll(monitored, { timeout: 30_000 }).toBe(expected);
    }
  });

  it("moves blocks between a partner's pool and its members", async () => {
    const partner = await addPartner(demo);
    const member = await addMember(demo, partner, { license: 'trial' });
    const own = () => licenceOf(partner.admin, partner.uuid);
    // The partner's own admin takes part of one block.
    expect((await own()).pool).toEqual({ total: 20, handed_out: 0, available: 19 });

    await dataOf(setBlocks(partner.admin, member.uuid, 3));
    expect(await licenceOf(member.admin, member.uuid)).toMatchObject({
      acl_name: 'pro',
      expires_at: null,
      block_count: 3,
      limits: { user_limit: 75, profile_limit: 30, company_limit: 1 },
    });
    expect(await own()).toMatchObject({
      pool: { handed_out: 3, available: 16 },
      limits: { user_limit: 425 },
    });

    for (const client of [partner.admin, demo.staff])
      expect((await setBlocks(client, member.uuid, 20)).body).toMatchObject({
        message: 'Organisation license blocks limit reached.',
        fields: { block_limit: expect.any(Array) },
      });
    expect(await outcomeOf(setBlocks(partner.admin, partner.uuid, 30))).toBe(FORBIDDEN);
    expect(await outcomeOf(setBlocks(member.admin, member.uuid, 4))).toBe(FORBIDDEN);
    expect(await outcomeOf(setBlocks(demo.partnerAdmin, member.uuid, 4))).toBe(NOT_FOUND);
    await dataOf(setBlocks(demo.staff, partner.uuid, 30));
    await dataOf(setBlocks(partner.admin, member.uuid, 25));
    expect((await setBlocks(demo.staff, partner.uuid, 24)).body.message).toContain(
      '25 blocks are handed out',
    );

    await dataOf(setBlocks(partner.admin, member.uuid, 0));
    expect((await licenceOf(member.admin, member.uuid)).acl_name).toBe('free');
    expect((await own()).pool).toEqual({ total: 30, handed_out: 0, available: 29 });
  });

  it("hands out a partner's own add-ons, and takes back only what is unused", async () => {
    const partner = await addPartner(demo);
    const member = await addMember(demo, partner, { license_limits: { user_limit: 1 } });
    const hand = (quantity: number) =>
      outcomeOf(setAddon(partner.admin, member.uuid, 'user', quantity));
    const held = async () => (await licenceOf(partner.admin, partner.uuid)).addons.user;
    expect(await hand(1)).toBe(FULL);
    expect(await outcomeOf(setAddon(partner.admin, partner.uuid, 'user', 5))).toBe(FORBIDDEN);
    await dataOf(setAddon(demo.staff, partner.uuid, 'user', 5));
    expect([await hand(6), await hand(3), await held()]).toEqual([FULL, '200', 2]);
    expect((await licenceOf(member.admin, member.uuid)).limits.user_limit).toBe(4);

    await addUser(demo, member.uuid, 'standardUser');
    expect([await hand(0), await hand(1), await held()]).toEqual([INVALID, '200', 4]);
    // A free licence has no use for it.
    await dataOf(setBlocks(partner.admin, member.uuid, 0));
    expect([await hand(0), await held()]).toEqual(['200', 5]);
  });

  it("lets staff edit a tier's limits, beneath a company's own", async () => {
    const plain = await addCompany(demo, { license: 'trial' });
    const special = await addCompany(demo, { license: 'trial', license_limits: { user_limit: 9 } });
    const limits = () =>
      Promise.all(
        [plain, special].map(
          async ({ admin, uuid }) => (await licenceOf(admin, uuid)).limits.user_limit,
        ),
      );
    const edit = (client, given: object) =>
      outcomeOf(client.put('/v1/license-tiers/trial', { limits: given }));
    expect(await edit(demo.partnerAdmin, { user_limit: 1 })).toBe(FORBIDDEN);
    expect(await edit(demo.staff, { user_limit: -1 })).toBe(INVALID);
    expect([await edit(demo.staff, { user_limit: 1 }), await limits()]).toEqual(['200', [1, 9]]);
    await expect(addUser(demo, plain.uuid, 'standardUser')).rejects.toThrow('User limit reached');
    expect([await edit(demo.staff, {}), await limits()]).toEqual(['200', [5, 9]]);
  });

  it('says beforehand whether there is room, and why not', async () => {
    const { admin, uuid } = await addCompany(demo, { license: 'free' });
    const check = (query = '', client = admin) =>
      client.read(`/v1/companies/${uuid}/license/check?${query}`);
    expect(await check('key=user_limit')).toEqual({ allowed: true, key: null, message: null });
    expect(await check('key=user_limit&quantity=2')).toEqual({
      allowed: false,
      key: 'user_limit',
      message: 'User limit reached',
    });
    expect((await check('key=supplier_limit')).message).toBe('Suppliers limit reached.');
    await rowsOf(
      demo,
      'update companies set terms_accepted = false, terms_disabled = false where uuid = $1',
      [uuid],
    );
    expect((await check()).key).toBe('terms_not_accepted');
    await dataOf(demo.staff.put(`/v1/companies/${uuid}`, { license_expires_at: daysAgo(99) }));
    expect((await check('', demo.staff)).key).toBe('expired');
  });

  it("takes a member's upgrade request to its partner, and a partner's to the provider", async () => {
    const partner = await addPartner(demo);
    const member = await addMember(demo, partner);
    const sales = `sales@${partner.uuid}.example`;
    await dataOf(
      partner.admin.put(`/v1/organisations/${partner.organisationUuid}`, { sales_email: sales }),
    );
    const asked = await dataOf(member.admin.post('/v1/license/upgrade', { title: 'More VIPs' }));
    const own = await dataOf(partner.admin.post('/v1/license-upgrade-requests'));
    expect([asked.organisation_uuid, own.organisation_uuid]).toEqual([
      partner.organisationUuid,
      null,
    ]);
    expect(
      await rowsOf(demo, 'select subject, reply_to from mails where recipient = $1', [sales]),
    ).toEqual([{ subject: 'Test: More VIPs', reply_to: member.email }]);
    const open = async (client) =>
      uuidsIn(await client.read('/v1/license-upgrade-requests?is_open=true'));
    expect([await open(partner.admin), await open(member.admin)]).toEqual([
      [own.uuid, asked.uuid],
      [asked.uuid],
    ]);

    const close = (client, { uuid }) =>
      outcomeOf(client.post(`/v1/license-upgrade-requests/${uuid}/close`));
    expect(await close(demo.partnerAdmin, asked)).toBe(NOT_FOUND);
    expect(await close(partner.admin, own)).toBe(FORBIDDEN);
    expect([await close(partner.admin, asked), await close(demo.staff, own)]).toEqual([
      '200',
      '200',
    ]);
    expect(await open(partner.admin)).toEqual([]);

    for (let sent = 1; sent < 10; sent += 1) await dataOf(member.admin.post('/v1/license/upgrade'));
    expect(await outcomeOf(member.admin.post('/v1/license/upgrade'))).toBe('429 TOO_MANY_REQUESTS');
  });

  it('reminds the admins once at each stage, and afresh after a renewal', async () => {
    const { uuid, email } = await addCompany(demo, { name: 'Ending' });
    const { email: analyst } = await addUser(demo, uuid, 'standardUser');
    const subjectsTo = async (address: string) =>
      (
        await rowsOf(demo, 'select subject from mails where recipient = $1 order by created_at', [
          address,
        ])
      ).map(({ subject }) => subject);
    // The stage is named after the expiry, so both move as if the days had passed.
    const afterJobs = async (daysLeft: number, isRenewal = false) => {
      const expiry = daysAgo(-daysLeft);
      await rowsOf(
        demo,
        `update companies set licence_expires_at = $2,
          last_reminder = case when $4 then last_reminder else $3 || ' ' || split_part(last_reminder, ' ', 2) end
        where uuid = $1`,
        [uuid, expiry, expiry, isRenewal],
      );
      await Promise.all([runJob(demo, reminderJob), runJob(demo, reminderJob)]);
      return (await subjectsTo(email)).length;
    };
    const counts = [];
    for (const daysLeft of [40, 29, 20, 6, 2, 0.5, -1, -2]) counts.push(await afterJobs(daysLeft));
    expect(counts).toEqual([0, 1, 1, 2, 2, 3, 4, 4]);
    expect((await subjectsTo(email)).slice(2)).toEqual([
      expect.stringMatching(/^Ending's licence ends on \d+ \w+ \d{4}$/),
      expect.stringMatching(/^Ending's licence ended on/),
    ]);
    expect(await afterJobs(29, true)).toBe(5);
    expect(await subjectsTo(analyst)).toEqual([]);
  });

  it('exports usage for billing, with no usage where there is no grant', async () => {
    const partner = await addPartner(demo);
    const open = await addMember(demo, partner, { name: '=Open' });
    await addMember(demo, partner, { name: 'Closed' });
    await share(open, true);
    await dataOf(setBlocks(partner.admin, open.uuid, 2));
    await dataOf(setAddon(demo.staff, open.uuid, 'takedown', 4));
    const rows = await csvRows(partner.admin, '/v1/licenses/csv');
    expect(Object.fromEntries(rows.map((row) => [row.Company, row]))).toEqual({
      "'=Open": expect.objectContaining({
        Blocks: '2',
        Takedowns: '4',
        'Users Used': '1',
        'Users Limit': '50',
      }),
      Closed: expect.objectContaining({
        Licence: 'pro',
        'Users Used': '',
        'Takedowns Used': '',
        'Users Limit': '25',
      }),
      Seller: expect.objectContaining({
        Blocks: '20',
        'Blocks Handed Out': '3',
        'Companies Used': '3',
      }),
    });
  });
});
