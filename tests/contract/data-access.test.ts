import { expect, it, onTestFinished } from 'vitest';
import { describeDemo } from '../harness/demo';
import { rowsOf } from './support/accounts';
import {
  addMember,
  addPartner,
  CONFLICT,
  FORBIDDEN,
  licenceOf,
  NOT_FOUND,
  RESTRICTED,
  share,
  type Partner,
} from './support/commerce';
import { tokenOf } from './support/credentials';
import { furnishSales } from './support/furnishings/commerce';
import { dataOf, outcomeOf, totalOf, uuidsIn } from './support/replies';
import { nucleiFile } from './support/scan-files';

const finding = (name: string) => nucleiFile([{ name, host: 'hidden.example', severity: 'high' }]);

describeDemo("a partner's access", (demo) => {
  const requestsOf = (partner: Partner, member: { uuid: string }) =>
    `/v1/organisations/${partner.organisationUuid}/companies/${member.uuid}/access-requests`;
  const subjectsTo = async ({ email }) =>
    (
      await rowsOf(demo, 'select subject from mails where recipient = $1 order by created_at', [
        email,
      ])
    ).map(({ subject }) => subject);

  it('is asked for, and declined or approved by the company alone', async () => {
    const partner = await addPartner(demo);
    const member = await addMember(demo, partner, { name: 'Client' });
    const path = requestsOf(partner, member);
    expect(await outcomeOf(member.admin.post(`${path}/accept`))).toBe(CONFLICT);
    expect(await outcomeOf(member.admin.post(path))).toBe(FORBIDDEN);
    expect(await outcomeOf(demo.partnerAdmin.post(path))).toBe(NOT_FOUND);
    await Promise.all([1, 2, 3].map(() => dataOf(partner.admin.post(path))));
    expect(await subjectsTo(member)).toEqual(["Seller asks to see Client's data"]);
    expect(await outcomeOf(partner.admin.post(`${path}/accept`))).toBe(RESTRICTED);
    const { client: token } = await tokenOf(member.admin, { scopes: ['write'] });
    expect(await outcomeOf(token.post(`${path}/accept`))).toBe(FORBIDDEN);

    expect(await dataOf(member.admin.post(`${path}/decline`))).toMatchObject({
      access_requested_at: null,
      company_data_access: [],
    });
    await dataOf(partner.admin.post(path));
    expect(await outcomeOf(member.admin.post(`${path}/accept`))).toBe('201');
    expect((await partner.admin.read(`/v1/companies/${member.uuid}`)).has_data_access).toBe(true);
    expect(await outcomeOf(partner.admin.post(path))).toBe(CONFLICT);
    expect(await subjectsTo(partner)).toEqual([
      'Client declined your request for data access',
      'Client approved your request for data access',
    ]);
  });

  it('is to name and licence only, before a grant and after its revocation', async () => {
    const partner = await addPartner(demo);
    const member = await addMember(demo, partner, { name: 'Client' });
    await member.admin.importFile(finding('Secret flaw'));
    const { admin } = partner;
    const seen = async () => {
      const company = await admin.read(`/v1/companies/${member.uuid}`);
      const stats = await admin.read(`/v1/organisations/${partner.organisationUuid}/stats`);
      const holds = async (path: string, wanted: string) => {
        const { status, text } = await admin.get(path);
        expect(status, path).toBe(200);
        return text.includes(wanted);
      };
      return {
        known: [company.name, company.license.acl_name, stats.companies],
        score: company.threat_score,
        graded: await totalOf(admin, '/v1/companies?grade=B'),
        users: (await licenceOf(admin, member.uuid)).used.user_limit,
        stats: [stats.restricted, stats.average_score, stats.severity.high, stats.assets > 0],
        risks: await totalOf(admin, `/v1/risks?organisation_uuid=${partner.organisationUuid}`),
        exports: [
          await holds('/v1/companies/export/csv', 'Secret flaw'),
          await holds('/v1/risks/csv?all_companies=true', 'Secret flaw'),
          await holds('/v1/change-feed?all_companies=true', '"risk"'),
          await outcomeOf(admin.get(`/v1/companies/${member.uuid}/export`)),
        ],
      };
    };
    const known = ['Client', 'pro', 2];
    const closed = {
      known,
      score: null,
      graded: 0,
      users: null,
      stats: [1, null, 0, false],
      risks: 0,
      exports: [false, false, false, RESTRICTED],
    };
    expect(await seen()).toEqual(closed);
    await share(member, true);
    expect(await seen()).toEqual({
      known,
      score: 300,
      graded: 1,
      users: 1,
      stats: [0, 300, 1, true],
      risks: 1,
      exports: [true, true, true, '200'],
    });
    await share(member, false);
    expect(await seen()).toEqual(closed);
  });

  it('reaches a stream that is already open only while the grant lasts', async () => {
    const partner = await addPartner(demo);
    const member = await addMember(demo, partner);
    const stop = new AbortController();
    onTestFinished(() => stop.abort());
    const cookie = [...partner.admin.cookies].map((pair) => pair.join('=')).join('; ');
    const { body } = await fetch(`${demo.url}/v1/events?type=risk&all_companies=true`, {
      headers: { cookie },
      signal: stop.signal,
    });
    let heard = '';
    const listener = new WritableStream({ write: (chunk) => void (heard += Buffer.from(chunk)) });
    body.pipeTo(listener).catch(() => undefined);
    const raise = async ({ admin }, name: string) => {
      await admin.importFile(finding(name));
      return (await admin.read(`/v1/risks?name=${name}`))[0].uuid;
    };
    // The partner's own risk comes later, so by then the stream has passed the member's.
    const hears = async (name: string) => {
      const [theirs, own] = [await raise(member, name), await raise(partner, name)];
      await expect.poll(() => heard, { timeout: 10_000 }).toContain(own);
      return heard.includes(theirs);
    };
    expect(await hears('Before')).toBe(false);
    await share(member, true);
    expect(await hears('During')).toBe(true);
    await share(member, false);
    expect(await hears('After')).toBe(false);
  });

  it("is to nothing of another partner's", async () => {
    const [own, other] = [await addPartner(demo), await addPartner(demo)];
    const sales = await furnishSales(demo, other.uuid, 'theirs');
    const member = await addMember(demo, other);
    const request = await dataOf(member.admin.post('/v1/license/upgrade'));
    const archived = await dataOf(other.admin.post('/v1/companies', { name: 'Left' }));
    await dataOf(other.admin.delete(`/v1/companies/${archived.uuid}`));
    const theirs = {
      quotes: sales.quote,
      leads: sales.lead,
      'lead-capture-forms': sales.leadForm,
      'license-upgrade-requests': request.uuid,
      'archived-companies': archived.uuid,
      licenses: member.uuid,
      organisations: other.organisationUuid,
    };
    for (const [list, uuid] of Object.entries(theirs)) {
      expect(uuidsIn(await other.admin.read(`/v1/${list}?uuids=${uuid}`)), list).toEqual([uuid]);
      expect(await own.admin.read(`/v1/${list}?uuids=${uuid}`), list).toEqual([]);
      const isOwn = ['licenses', 'organisations'].includes(list);
      expect(await totalOf(own.admin, `/v1/${list}`), list).toBe(isOwn ? 1 : 0);
    }
    const draft = {
      contact_name: 'A',
      contact_email: 'a@b.example',
      items: [{ slug: 'pro', quantity: 1 }],
    };
    for (const reference of [{ lead_uuid: sales.lead }, { child_company_uuid: member.uuid }])
      expect(
        (await own.admin.post('/v1/quotes', { ...draft, ...reference })).body.fields,
      ).toHaveProperty(Object.keys(reference));
    for (const path of [
      `quotes/${sales.sentQuote}/withdraw`,
      `leads/${sales.lead}/convert`,
      `archived-companies/${archived.uuid}/renew`,
    ])
      expect(await outcomeOf(own.admin.post(`/v1/${path}`)), path).toBe(NOT_FOUND);
    for (const path of [
      `quotes/${sales.quote}/print`,
      `companies/${archived.uuid}/export`,
      `organisations/${other.organisationUuid}/stats`,
    ])
      expect(await outcomeOf(own.admin.get(`/v1/${path}`)), path).toBe(NOT_FOUND);
  });
});
