import { randomUUID } from 'node:crypto';
import { solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import { afterAll, expect, it, vi } from 'vitest';
import { addLead, findOpenForm } from '../../api/features/marketing/submissions';
import { SYSTEM } from '../../api/platform/access/actor';
import { Client } from '../harness/client';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo, type Demo } from '../harness/demo';
import { startLab, type Lab } from '../lab/lab';
import { ZONES } from '../lab/zone-faults';
import { addUser, rowsOf } from './support/accounts';
import {
  addPartner,
  addSentQuote,
  CONFLICT,
  csvRows,
  FORBIDDEN,
  INVALID,
  NOT_FOUND,
  SIGNER,
} from './support/commerce';
import { dataOf, outcomeOf, totalOf } from './support/replies';
import { daysAgo } from './support/scan-files';
import { scansEnded } from './support/scans';

const SITE = 'https://www.seller.example';
const ANSWERS = {
  first_name: 'Keen',
  last_name: 'Buyer',
  email: 'buyer@prospect.example',
  company_name: 'Prospect',
};

let lab: Lab;
afterAll(() => lab?.stop());

async function partnerWithForm(demo: Demo, fields = {}) {
  const partner = await addPartner(demo);
  const settings = {
    name: 'Review',
    allowed_origins: [`${SITE}/`],
    fields: { domain: 'optional' },
    ...fields,
  };
  const form = await dataOf(partner.admin.post('/v1/lead-capture-forms', settings));
  const anyone = new Client(demo.url);
  return {
    ...partner,
    form,
    anyone,
    async solve() {
      const challenge = await anyone.read(`${form.path}/captcha`);
      return btoa(
        JSON.stringify({ challenge, solution: await solveChallenge({ challenge, deriveKey }) }),
      );
    },
    submit: (answers: object, origin = SITE) =>
      anyone.send(
        'POST',
        `${form.path}/submissions`,
        { ...ANSWERS, consent: true, captcha_token: '', ...answers },
        { origin },
      ),
    /** As a submission would, without the second that its captcha takes. */
    async receive(given = {}) {
      const answers = {
        ...ANSWERS,
        email: `${randomUUID()}@prospect.example`,
        domain: null,
        telephone: null,
        ...given,
      };
      await demo.services.transact(SYSTEM, async (scope) =>
        addLead(scope, await findOpenForm(scope, form.public_key), answers),
      );
      return (await partner.admin.read('/v1/leads'))[0];
    },
  };
}

describeDemo(
  'marketing',
  (demo) => {
    it('takes a lead from an allowed site, with consent and one captcha each', async () => {
      const { admin, form, solve, submit } = await partnerWithForm(demo, {
        recipients: ['desk@seller.example'],
        fields: { domain: 'optional', telephone: 'hidden' },
      });
      const captcha_token = await solve();
      for (const origin of ['https://seller.example', `${SITE}.other.example`, 'null']) {
        const { body, headers } = await submit({ captcha_token }, origin);
        expect([body.code, headers.get('access-control-allow-origin')]).toEqual([
          'ORIGIN_MISMATCH',
          null,
        ]);
      }
      // None of these spends the captcha, and the site can read each refusal.
      for (const wrong of [
        { consent: false },
        { consent: undefined },
        { company_name: '' },
        { email: 'no' },
        { domain: '192.0.2.1' },
        { captcha_token: 'e30=' },
      ]) {
        const { body, headers } = await submit({ captcha_token, ...wrong });
        expect([Object.keys(body.fields), headers.get('access-control-allow-origin')]).toEqual([
          Object.keys(wrong),
          SITE,
        ]);
      }
      expect(await totalOf(admin, '/v1/leads')).toBe(0);

      const posted = await fetch(`${demo.url}${form.path}/submissions`, {
        method: 'POST',
        headers: { origin: SITE },
        body: new URLSearchParams({
          ...ANSWERS,
          telephone: '+442079460000',
          consent: 'true',
          captcha_token,
        }),
      });
      expect([posted.status, await posted.json()]).toEqual([
        201,
        { data: { message: form.branding.thank_you } },
      ]);
      expect(await outcomeOf(submit({ captcha_token }))).toBe('422 CAPTCHA_FAILED');
      await dataOf(
        admin.put(`/v1/lead-capture-forms/${form.uuid}`, { consent_text: 'Other words' }),
      );
      expect(await admin.read('/v1/leads')).toMatchObject([
        { ...ANSWERS, telephone: null, status: 'new', consent_text: form.consent_text },
      ]);
      expect(await rowsOf(demo, 'select recipient from mails')).toEqual([
        { recipient: 'desk@seller.example' },
      ]);
    });

    it('keeps a corrected submission, drops a repeated one, and stops at a hundred an hour', async () => {
      const { admin, receive, solve, submit } = await partnerWithForm(demo);
      const same = { email: ANSWERS.email };
      for (const answers of [same, same, { ...same, telephone: '+442079460000' }])
        await receive(answers);
      expect(await totalOf(admin, '/v1/leads')).toBe(2);
      for (let count = 2; count < 100; count += 1) await receive();
      expect(await outcomeOf(submit({ captcha_token: await solve() }))).toBe(
        '429 TOO_MANY_REQUESTS',
      );
      expect(await totalOf(admin, '/v1/leads')).toBe(100);
    });

    it("serves a page that only the form's sites may frame, until it is closed", async () => {
      const { admin, anyone, form, submit, uuid } = await partnerWithForm(demo);
      const { headers } = await anyone.get(`${form.path}?utm_source=letter`);
      expect(headers.get('content-security-policy')).toMatch(
        new RegExp(`frame-ancestors 'self' ${SITE}$`),
      );
      expect([headers.get('x-frame-options'), headers.get('set-cookie')]).toEqual([null, null]);
      const change = (fields: object) =>
        outcomeOf(admin.put(`/v1/lead-capture-forms/${form.uuid}`, fields));
      for (const origin of ['*', `${SITE}/page`, `${SITE}; script-src *`, 'javascript:alert(1)'])
        expect(await change({ allowed_origins: [origin] }), origin).toBe(INVALID);

      const state = async () => [(await anyone.get(form.path)).status, await outcomeOf(submit({}))];
      await change({ enabled: false });
      expect(await state()).toEqual([404, NOT_FOUND]);
      await change({ enabled: true });
      expect(await state()).toEqual([200, '422 CAPTCHA_FAILED']);
      await dataOf(demo.staff.put(`/v1/companies/${uuid}`, { license_expires_at: daysAgo(1) }));
      expect(await state()).toEqual([404, NOT_FOUND]);
    });

    it('keeps text as text in the page, the mail and the export', async () => {
      const markup = '"><x-tag>';
      const branding = {
        heading: markup,
        introduction: markup,
        button_label: markup,
        thank_you: markup,
      };
      const { admin, anyone, form, receive, organisationUuid } = await partnerWithForm(demo, {
        name: markup,
        branding,
        consent_text: markup,
        recipients: ['text@seller.example'],
      });
      await dataOf(admin.put(`/v1/organisations/${organisationUuid}`, { name: markup }));
      const { text: page } = await anyone.get(form.path);
      expect([page.includes('<x-tag'), page.match(/x-tag/g).length]).toEqual([false, 7]);
      const lead = await receive({ first_name: '=1+1', last_name: markup });
      const mails = () =>
        rowsOf(demo, `select html from mails where recipient = 'text@seller.example'`);
      expect(await mails()).toEqual([{ html: expect.not.stringContaining('<x-tag') }]);
      expect(await csvRows(admin, '/v1/leads/csv')).toMatchObject([
        { 'First Name': "'=1+1", 'Last Name': markup },
      ]);

      await dataOf(admin.delete(`/v1/lead-capture-forms/${form.uuid}`));
      expect(await admin.read('/v1/leads')).toMatchObject([{ form_uuid: null }]);
      await dataOf(admin.delete(`/v1/leads/${lead.uuid}`));
      expect([await mails(), await admin.read('/v1/leads')]).toEqual([[], []]);
    });

    it("previews a lead's domain as a visitor would, once a day", async () => {
      const { admin, receive } = await partnerWithForm(demo);
      const previewOf = ({ uuid }) => admin.read(`/v1/leads/${uuid}/preview`);
      const ended = (lead) =>
        vi.waitUntil(
          async () => {
            const preview = await previewOf(lead);
            return preview.status !== 'running' && preview;
          },
          { timeout: 100_000, interval: 100 },
        );
      const lead = await receive({ domain: ZONES.noSpf });
      const preview = await ended(lead);
      expect([preview.status, preview.risks[0].key]).toEqual(['completed', 'spf-missing']);
      expect((await admin.read(`/v1/leads/${lead.uuid}`)).rating).toEqual({
        score: 150,
        grade: 'A',
      });
      expect(await previewOf(await receive({ domain: ZONES.noSpf }))).toMatchObject({
        finished_at: preview.finished_at,
        risks: preview.risks,
      });

      expect(
        await dataOf(admin.put(`/v1/leads/${lead.uuid}`, { domain: lab.domain })),
      ).toMatchObject({ rating: null });
      await dataOf(admin.post(`/v1/leads/${lead.uuid}/preview`));
      expect((await ended(lead)).assets.length).toBeGreaterThan(3);
      const { http, https } = lab.ports;
      expect(lab.contacts().filter(({ port }) => ![http, https].includes(port))).toEqual([]);
      expect([await totalOf(admin, '/v1/risks'), await totalOf(admin, '/v1/assets')]).toEqual([
        0, 0,
      ]);
    });

    it('converts a lead once, into a trial with its domain and its admin', async () => {
      const { admin, receive, uuid } = await partnerWithForm(demo);
      const lead = await receive({ domain: ZONES.noSpf });
      const convert = (client = admin) => client.post(`/v1/leads/${lead.uuid}/convert`);
      expect(await outcomeOf(convert((await addUser(demo, uuid, 'partnerStandard')).client))).toBe(
        FORBIDDEN,
      );
      const replies = await Promise.all([convert(), convert(), convert()]);
      expect((await Promise.all(replies.map(outcomeOf))).sort()).toEqual([
        '200',
        CONFLICT,
        CONFLICT,
      ]);
      const { data, invitation } = replies.find(({ status }) => status === 200).body;
      expect([data.status, invitation.link]).toEqual([
        'converted',
        expect.stringContaining('accept-invitation'),
      ]);
      const company = data.child_company_uuid;
      expect(await admin.read(`/v1/companies/${company}`)).toMatchObject({
        name: 'Prospect',
        license: { acl_name: 'trial' },
        has_data_access: true,
      });
      expect(await admin.read(`/v1/profiles/domains?company_uuid=${company}`)).toMatchObject([
        { value: ZONES.noSpf, verified_at: null },
      ]);
      expect(await admin.read(`/v1/users?company_uuid=${company}`)).toMatchObject([
        { email: lead.email },
      ]);
      expect(await outcomeOf(admin.put(`/v1/leads/${lead.uuid}`, { status: 'lost' }))).toBe(
        INVALID,
      );
      await scansEnded(demo);
    });

    it('makes one company of a lead whose two quotes are accepted', async () => {
      const { admin, receive } = await partnerWithForm(demo);
      const lead = await receive();
      const offer = () => addSentQuote(admin, { pro: 1 }, { lead_uuid: lead.uuid });
      const quotes = [await offer(), await offer()];
      const accepted = await Promise.all(
        quotes.map(({ uuid }) => dataOf(admin.post(`/v1/quotes/${uuid}/accept`, SIGNER))),
      );
      const { status, child_company_uuid: company } = await admin.read(`/v1/leads/${lead.uuid}`);
      expect([status, ...accepted.map((quote) => quote.child_company_uuid)]).toEqual([
        'converted',
        company,
        company,
      ]);
      expect(await totalOf(admin, '/v1/companies')).toBe(2);
    });

    it("gives staff each seller's totals", async () => {
      const { admin, receive, uuid } = await partnerWithForm(demo);
      const [old, won, latest] = [await receive(), await receive(), await receive()];
      await rowsOf(demo, `update leads set created_at = $2, status = 'lost' where uuid = $1`, [
        old.uuid,
        daysAgo(31),
      ]);
      expect(
        (await admin.post(`/v1/leads/${won.uuid}/convert`, { invite: false })).body.invitation,
      ).toBeNull();
      expect(await demo.staff.read(`/v1/marketing-overview?uuids=${uuid}`)).toEqual([
        {
          uuid,
          name: 'Seller',
          forms_count: 1,
          leads_count: 3,
          recent_count: 2,
          new_count: 1,
          converted_count: 1,
          latest_lead_at: latest.created_at,
        },
      ]);
      expect(await outcomeOf(admin.get('/v1/marketing-overview'))).toBe(FORBIDDEN);
    });
  },
  ONE_ENGINE,
  async () => (lab = await startLab()).variables,
);

describeDemo(
  'a lead form',
  (demo) => {
    it('takes ten submissions a minute from one address', async () => {
      const { submit } = await partnerWithForm(demo);
      const outcomes = [];
      for (let count = 0; count < 11; count += 1) outcomes.push(await outcomeOf(submit({})));
      expect(outcomes).toEqual([...Array(10).fill('422 CAPTCHA_FAILED'), '429 TOO_MANY_REQUESTS']);
    });
  },
  ONE_ENGINE,
  () => ({ RATE_LIMIT: 'on' }),
);
