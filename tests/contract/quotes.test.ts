import { beforeAll, expect, it } from 'vitest';
import type { Client } from '../harness/client';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import {
  addDraft,
  addMember,
  addPartner,
  addSentQuote,
  CONFLICT,
  draftOf,
  FORBIDDEN,
  FULL,
  INVALID,
  licenceOf,
  NOT_FOUND,
  setAddon,
  setBlocks,
  SIGNER,
  twentyAtOnce,
} from './support/commerce';
import { dataOf, outcomeOf, totalOf } from './support/replies';
import { daysAgo, daysUntil } from './support/scan-files';
import { queryOf, visitor } from './support/sign-in';

describeDemo('quotes', (demo) => {
  let customer: Client;
  beforeAll(async () => {
    customer = await visitor(demo.url);
  });
  const accept = ({ token }) => customer.post('/v1/offer/accept', { token, ...SIGNER });
  const decline = ({ token }, reason = '') => customer.post('/v1/offer/decline', { token, reason });

  it('prices to the penny, and freezes all of it on sending', async () => {
    const { admin } = await addPartner(demo);
    const item = await dataOf(
      demo.staff.post('/v1/quotes/line-items', {
        name: 'Review',
        is_monthly: true,
        price: '19.99',
      }),
    );
    const setRate = (rate: string | null) => dataOf(demo.staff.put('/v1/currency', { rate }));
    await setRate('0.7912');
    const terms = {
      currency: 'GBP',
      discount_percent: '12.5',
      tax_percent: '8.875',
      term_months: 7,
    };
    const draft = await addDraft(admin, { review: 3 }, terms);
    const sent = await addSentQuote(admin, { review: 3 }, terms);
    // 19.99 × 0.7912 is 15.82, and 21 of those are 332.22.
    expect(sent.pricing).toMatchObject({
      exchange_rate: '0.7912',
      subtotal: '332.22',
      discount: '41.53',
      tax: '25.80',
      total: '316.49',
    });

    await dataOf(
      demo.staff.put(`/v1/quotes/line-items/${item.uuid}`, { name: 'Audit', price: '100' }),
    );
    await setRate('0.5');
    expect((await customer.read(`/v1/offer?token=${sent.token}`)).pricing).toEqual(sent.pricing);
    expect((await admin.read(`/v1/quotes/${draft.uuid}`)).pricing.subtotal).toBe('1050.00');
    const send = (body = {}) => admin.post(`/v1/quotes/${draft.uuid}/send`, body);
    expect(await outcomeOf(send({ expected_total: draft.pricing.total }))).toBe(
      '409 PRICE_CHANGED',
    );
    await setRate(null);
    expect((await send()).body.fields).toHaveProperty('entered_rate');
    await dataOf(demo.staff.put(`/v1/quotes/line-items/${item.uuid}`, { is_active: false }));
    expect((await send()).body.message).toBe('Audit is no longer on sale.');
    expect(await outcomeOf(admin.put(`/v1/quotes/line-items/${item.uuid}`, { price: '0' }))).toBe(
      FORBIDDEN,
    );
    expect(await outcomeOf(admin.put('/v1/currency', { rate: '1' }))).toBe(FORBIDDEN);
  });

  it.each([
    [{ items: [{ slug: 'onboarding', quantity: 1, unit_price: 9.99 }] }, 'items.0.unit_price'],
    [{ items: [{ slug: 'nothing', quantity: 1 }] }, 'items.0.slug'],
    [{ items: [{ slug: 'partner', quantity: 1 }] }, 'items.0.slug'],
    [{ items: [{ slug: 'pro', quantity: 2 }] }, 'items.0.quantity'],
    [{ items: [] }, 'items'],
    [{ discount_percent: '100.5' }, 'discount_percent'],
    [{ entered_rate: '0.0' }, 'entered_rate'],
    [{ valid_until: '2020-01-01' }, 'valid_until'],
    [{ customer_name: undefined }, 'customer_name'],
  ])('names what is wrong with %j', async (fields, field) => {
    const { body } = await demo.partnerAdmin.post('/v1/quotes', draftOf({ pro: 1 }, fields));
    expect(Object.keys(body.fields)).toEqual([field]);
  });

  it('moves only from draft to sent, and from sent to one ending', async () => {
    const { admin } = await addPartner(demo);
    const items = { onboarding: 1 };
    const act = ({ uuid }, verb: string) =>
      outcomeOf(admin.post(`/v1/quotes/${uuid}/${verb}`, SIGNER));
    const draft = await addDraft(admin, items);
    for (const verb of ['accept', 'decline', 'withdraw'])
      expect(await act(draft, verb), verb).toBe(CONFLICT);
    expect(
      await dataOf(admin.put(`/v1/quotes/${draft.uuid}`, draftOf({ onboarding: 2 }))),
    ).toMatchObject({ status: 'draft', pricing: { total: '2000.00' } });
    await dataOf(admin.delete(`/v1/quotes/${draft.uuid}`));

    const endings = {
      accepted: (quote) => dataOf(accept(quote)),
      declined: (quote) => dataOf(decline(quote, 'Too dear')),
      withdrawn: (quote) => act(quote, 'withdraw'),
      expired: ({ uuid }) =>
        rowsOf(demo, 'update quotes set valid_until = current_date - 2 where uuid = $1', [uuid]),
    };
    for (const [index, [status, end]] of Object.entries(endings).entries()) {
      const quote = await addSentQuote(admin, items);
      expect([quote.status, quote.reference]).toEqual(['sent', `Q-000${index + 2}`]);
      expect(await outcomeOf(admin.put(`/v1/quotes/${quote.uuid}`, draftOf(items)))).toBe(CONFLICT);
      expect(await outcomeOf(admin.delete(`/v1/quotes/${quote.uuid}`))).toBe(CONFLICT);
      await end(quote);
      expect(await outcomeOf(accept(quote)), status).toBe(status === 'accepted' ? '200' : CONFLICT);
      expect(await outcomeOf(decline(quote)), status).toBe(
        status === 'declined' ? '200' : CONFLICT,
      );
      expect([await act(quote, 'send'), await act(quote, 'withdraw')]).toEqual([
        CONFLICT,
        CONFLICT,
      ]);
      expect(await admin.read(`/v1/quotes?status=${status}`)).toMatchObject([
        { uuid: quote.uuid, status, decline_reason: status === 'declined' ? 'Too dear' : null },
      ]);
    }
    expect(await totalOf(admin, '/v1/companies')).toBe(1);
  });

  it('replaces the link on sending again, and shows its holder nothing of the seller’s own', async () => {
    const { admin } = await addPartner(demo);
    const quote = await addSentQuote(admin, { pro: 1 });
    const { body } = await admin.post(`/v1/quotes/${quote.uuid}/send`);
    expect(await outcomeOf(accept(quote))).toBe(NOT_FOUND);
    const offer = await customer.get(`/v1/offer?token=${queryOf(body.delivery.link).token}`);
    expect(offer.body.data).toMatchObject({ seller: { name: 'Seller' }, sent_at: quote.sent_at });
    expect(offer.text).not.toMatch(/uuid|obstacle|token/);
    // Sending rehearses the acceptance, and leaves nothing of that.
    expect(await totalOf(admin, '/v1/companies')).toBe(1);
    expect(await rowsOf(demo, 'select from users where email = $1', [quote.contact_email])).toEqual(
      [],
    );
  });

  it('provisions once, however many accept at once', async () => {
    const partner = await addPartner(demo);
    await dataOf(setAddon(demo.staff, partner.uuid, 'takedown', 100));
    const quote = await addSentQuote(partner.admin, { pro: 1, block: 2, takedown: 4 });
    const replies = await twentyAtOnce((index) =>
      index % 4 === 3
        ? partner.admin.post(`/v1/quotes/${quote.uuid}/accept`, SIGNER)
        : accept(quote),
    );
    expect(replies.map(({ status }) => status)).toEqual(Array(20).fill(200));
    expect(replies.filter(({ body }) => body.invitation)).toHaveLength(1);
    const companies = await partner.admin.read('/v1/companies?license=pro');
    expect(companies).toMatchObject([{ name: 'Prospect', has_data_access: true }]);
    const licence = await licenceOf(partner.admin, companies[0].uuid);
    expect(licence).toMatchObject({
      block_count: 3,
      addons: { takedown: 4 },
      used: { user_limit: 1 },
    });
    expect([365, 366]).toContain(daysUntil(licence.expires_at));
    expect(await licenceOf(partner.admin, partner.uuid)).toMatchObject({
      pool: { handed_out: 3 },
      addons: { takedown: 96 },
    });
  });

  it('renews from the end of the term with a licence line, and adds without one', async () => {
    const partner = await addPartner(demo);
    const member = await addMember(demo, partner, {
      license_expires_at: '2090-01-31T00:00:00.000Z',
    });
    await dataOf(setAddon(demo.staff, partner.uuid, 'vip_profile', 10));
    const offer = (items) =>
      addSentQuote(partner.admin, items, { child_company_uuid: member.uuid, term_months: 1 });
    const additions = [await offer({ block: 2, vip: 3 }), await offer({ block: 1, vip: 1 })];
    await Promise.all(additions.map((quote) => dataOf(accept(quote))));
    expect(await licenceOf(member.admin, member.uuid)).toMatchObject({
      block_count: 4,
      addons: { vip_profile: 4 },
      expires_at: '2090-01-31T00:00:00.000Z',
    });

    expect((await accept(await offer({ pro: 1, block: 1, vip: 1 }))).body.invitation).toBeNull();
    expect(await licenceOf(member.admin, member.uuid)).toMatchObject({
      block_count: 2,
      addons: { vip_profile: 1 },
      expires_at: '2090-02-28T00:00:00.000Z',
    });
    expect(await licenceOf(partner.admin, partner.uuid)).toMatchObject({
      pool: { handed_out: 2 },
      addons: { vip_profile: 9 },
    });
    expect((await partner.admin.read(`/v1/companies/${member.uuid}`)).has_data_access).toBe(false);
  });

  it('is not sent when it could not be given', async () => {
    const { admin } = await addPartner(demo);
    for (const [items, outcome] of [
      [{ pro: 1, block: 19 }, FULL],
      [{ pro: 1, vip: 1 }, FULL],
      [{ block: 1 }, INVALID],
    ]) {
      const { uuid } = await addDraft(admin, items);
      expect(await outcomeOf(admin.post(`/v1/quotes/${uuid}/send`))).toBe(outcome);
    }
    expect(await totalOf(admin, '/v1/quotes?status=draft')).toBe(3);
  });

  it('tells the seller, and not the customer, what stands in the way', async () => {
    const partner = await addPartner(demo);
    const quote = await addSentQuote(partner.admin, { pro: 1, block: 1 });
    const member = await addMember(demo, partner);
    await dataOf(setBlocks(partner.admin, member.uuid, 18));
    const obstacle = async () => {
      const { body } = await accept(quote);
      expect(body).toMatchObject({
        code: 'NOT_PROVISIONED',
        message: expect.not.stringMatching(/block|expired/),
      });
      return (await demo.staff.read(`/v1/quotes/${quote.uuid}`)).obstacle;
    };
    expect([await obstacle(), await obstacle()]).toEqual(
      Array(2).fill('Organisation license blocks limit reached.'),
    );
    expect(
      await rowsOf(demo, 'select subject from mails where recipient = $1', [partner.email]),
    ).toEqual([{ subject: 'Prospect could not accept quote Q-0001' }]);
    expect(await totalOf(partner.admin, '/v1/companies')).toBe(2);

    await dataOf(setBlocks(partner.admin, member.uuid, 1));
    const expire = (at: string | null) =>
      dataOf(demo.staff.put(`/v1/companies/${partner.uuid}`, { license_expires_at: at }));
    await expire(daysAgo(1));
    expect(await obstacle()).toBe("The seller's own licence has expired.");
    await expire(null);
    await dataOf(accept(quote));
    expect(await partner.admin.read(`/v1/quotes/${quote.uuid}`)).toMatchObject({
      status: 'accepted',
      obstacle: null,
      decided_by: 'New Customer',
    });
  });

  it('lets the provider sell a partner licence, and a trial its first term', async () => {
    await dataOf(demo.staff.put('/v1/provider', { name: 'The Provider' }));
    const quote = await addSentQuote(demo.staff, { partner: 1, block: 5, takedown: 2 });
    expect((await dataOf(accept(quote))).seller.name).toBe('The Provider');
    const { company_uuid: seller, child_company_uuid: uuid } = await demo.staff.read(
      `/v1/quotes/${quote.uuid}`,
    );
    expect(seller).toBeNull();
    expect(await licenceOf(demo.staff, uuid)).toMatchObject({
      acl_name: 'partner',
      organisation_name: 'Prospect',
      pool: { total: 25 },
      addons: { takedown: 2 },
    });
    expect(await rowsOf(demo, 'select roles from users where company_uuid = $1', [uuid])).toEqual([
      { roles: ['partnerAdmin'] },
    ]);
    expect(await outcomeOf(demo.partnerAdmin.get(`/v1/quotes/${quote.uuid}`))).toBe(NOT_FOUND);

    const trial = await addCompany(demo, { license: 'trial' });
    await dataOf(
      accept(await addSentQuote(demo.staff, { pro: 1 }, { child_company_uuid: trial.uuid })),
    );
    const licence = await licenceOf(trial.admin, trial.uuid);
    expect(licence.acl_name).toBe('pro');
    expect([365, 366]).toContain(daysUntil(licence.expires_at));
  });

  it('is written only by partners and by staff', async () => {
    const write = async (company: string) =>
      outcomeOf(
        (await addUser(demo, company, 'partnerAdmin')).client.post(
          '/v1/quotes',
          draftOf({ pro: 1 }),
        ),
      );
    expect(await write(demo.companies.Globex)).toBe('403 UPGRADE_REQUIRED');
    const operator = await addCompany(demo);
    await rowsOf(demo, 'update companies set is_operator = true where uuid = $1', [operator.uuid]);
    expect(await write(operator.uuid)).toBe(FORBIDDEN);
  });
});
