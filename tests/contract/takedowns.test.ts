import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { globalId } from '../../gateway/ids';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import {
  companyWithCredits,
  imageOf,
  NOTICE,
  openTakedown,
  raiseLookalike,
  setCredits,
  settled,
} from './support/takedowns';

// This server has no DNS and no mail server, so it reaches nothing.
describeDemo(
  "a takedown's rules",
  (demo) => {
    const request = (client, url: string) => client.post('/v1/takedowns', { url });
    const creditsOf = (client) => client.read('/v1/takedowns/credits');

    it('has no credit until staff give some, and none on the free licence', async () => {
      const { uuid, admin } = await addCompany(demo, { license: 'partner' }, 'partnerAdmin');
      expect(await creditsOf(admin)).toMatchObject({ total: 0, remaining: 0 });
      expect((await request(admin, 'a.example')).body).toMatchObject({
        code: 'LIMIT_REACHED',
        message: 'Your account has no takedowns remaining. Please contact Sales to upgrade.',
      });
      const addon = { company_uuid: uuid, label: 'takedown', quantity: 5 };
      expect(await outcomeOf(admin.put('/v1/license-addons', addon))).toBe('403 FORBIDDEN');
      expect(
        await outcomeOf(demo.staff.put('/v1/license-addons', { ...addon, quantity: -1 })),
      ).toBe('422 INVALID');
      await setCredits(demo, uuid, 5);
      expect(await admin.read('/v1/license-addons')).toContainEqual(addon);

      const free = await companyWithCredits(demo, 5, { license: 'free' });
      expect(await outcomeOf(request(free.admin, 'a.example'))).toBe('403 UPGRADE_REQUIRED');

      const operator = await addCompany(demo);
      await rowsOf(demo, 'update companies set is_operator = true where uuid = $1', [
        operator.uuid,
      ]);
      await dataOf(request(operator.admin, 'a.example'));
      expect(await creditsOf(operator.admin)).toMatchObject({
        total: null,
        used: 1,
        remaining: null,
      });
    });

    it('cannot spend one credit twice, nor open one URL twice, with requests at once', async () => {
      const { uuid, admin } = await companyWithCredits(demo, 1);
      const atOnce = async (urls: string[]) =>
        (await Promise.all(urls.map((url) => outcomeOf(request(admin, url))))).sort();
      expect(await atOnce([1, 2, 3, 4, 5, 6].map((n) => `site${n}.example`))).toEqual([
        '201',
        ...Array(5).fill('422 LIMIT_REACHED'),
      ]);
      await setCredits(demo, uuid, 10);
      const spellings = [
        'bad.example/a',
        'http://BAD.example./a/',
        'hxxps://bad[.]example/a#b',
        'https://bank.example@bad.example/a',
      ];
      expect(await atOnce(spellings)).toEqual(['201', ...Array(3).fill('422 DUPLICATE')]);
      expect(await creditsOf(admin)).toMatchObject({ total: 10, used: 2, remaining: 8 });
    });

    it('returns the credit, and drops the files, of an open request that is deleted', async () => {
      const { uuid: company, admin } = await companyWithCredits(demo, 1);
      const { uuid } = await openTakedown(admin, 'bücher.example');
      const path = `/v1/takedowns/${uuid}`;
      await dataOf(
        admin.upload('/v1/media', 'The mail', { resource: 'takedown', resource_uuid: uuid }),
      );
      await dataOf(demo.staff.put(path, { status: 'started' }));
      expect(await outcomeOf(admin.delete(path))).toBe('422 NOT_OPEN');
      await dataOf(demo.staff.put(path, { status: 'open' }));
      const { client: deputy } = await addUser(demo, company, 'organisationDeputy');
      expect(await outcomeOf(deputy.delete(path))).toBe('403 FORBIDDEN');
      await dataOf(admin.delete(path));
      expect(await creditsOf(admin)).toMatchObject({ used: 0, remaining: 1 });
      expect(readdirSync(join(demo.services.settings.dataDir, 'media', company))).toEqual([]);

      const [latest] = await admin.read('/v1/activity-feed');
      expect(latest).toMatchObject({
        type: 'takedown',
        subject: 'Takedown of xn--bcher-kva[.]example',
        description: 'Request deleted',
      });
      const audited = await rowsOf(
        demo,
        'select action from audit_log where $1 = any(subject_uuids)',
        [uuid],
      );
      expect(audited.map(({ action }) => action)).toEqual(
        expect.arrayContaining(['takedown.requested', 'takedown.started', 'takedown.deleted']),
      );
    });

    it("refuses what is no web address, and the company's own", async () => {
      const { admin } = await companyWithCredits(demo);
      await dataOf(admin.post('/v1/profiles/domains', { value: 'shop.ours.example' }));
      for (const url of ['shop.ours.example', 'https://a.SHOP.ours.example/x', 'ours.example'])
        expect(await outcomeOf(request(admin, url)), url).toBe('422 OWN_DOMAIN');
      for (const url of [
        '',
        'word',
        'javascript:alert(1)',
        'file:///a',
        'a.example b.example',
        'https://',
        `a.example/${'é'.repeat(900)}`,
      ]) {
        const { status, body } = await request(admin, url);
        expect([status, Object.keys(body.fields)], url).toEqual([422, ['url']]);
      }
      expect(await dataOf(request(admin, 'ours.example.evil.example:8443/x'))).toMatchObject({
        url: 'https://ours.example.evil.example:8443/x',
      });
      expect((await creditsOf(admin)).used).toBe(1);
    });

    it('is advanced only by staff, keeps its URL, and is read-only once finished', async () => {
      const { admin } = await companyWithCredits(demo);
      const { uuid, url } = await openTakedown(admin, 'a.example');
      const path = `/v1/takedowns/${uuid}`;
      for (const change of [{ status: 'started' }, { is_live: false }, { whois: 'Mine' }])
        expect(await outcomeOf(admin.put(path, change))).toBe('403 FORBIDDEN');
      const notes = [{ label: 'Notes', value: 'Seen in a mail' }];
      const unchanged = { uuid, url, status: 'open', is_live: null, whois: '' };
      expect(
        await dataOf(admin.put(path, { ...unchanged, additional_information: notes })),
      ).toMatchObject({ additional_information: notes });
      expect((await demo.staff.put(path, { url: 'b.example' })).body.fields).toHaveProperty('url');

      const png = await imageOf().png().toBuffer();
      const upload = (collection: string) =>
        admin.upload('/v1/media', png, { resource: 'takedown', resource_uuid: uuid, collection });
      const screenshot = await dataOf(upload('screenshots'));
      await dataOf(demo.staff.put(path, { is_live: true, whois: 'Registrar: One' }));
      expect(
        await outcomeOf(demo.staff.put(path, { status: 'finished', outcome: 'taken_down' })),
      ).toBe('422 STILL_ONLINE');
      expect(
        await dataOf(demo.staff.put(path, { status: 'finished', is_live: false })),
      ).toMatchObject({
        outcome: 'taken_down',
        finished_at: expect.any(String),
        screenshots: [{ uuid: screenshot.uuid }],
      });
      for (const refused of [
        demo.staff.put(path, { whois: 'Registrar: Two' }),
        demo.staff.put(path, { outcome: 'withdrawn' }),
        demo.staff.post(`${path}/evidence`),
        demo.staff.post(`${path}/notices`, NOTICE),
        demo.staff.delete(`/v1/media/${screenshot.uuid}`),
        upload('screenshots'),
      ])
        expect(await outcomeOf(refused)).toBe('422 READ_ONLY');
      await dataOf(upload('attachments'));

      // A check that cannot tell leaves what was set by hand.
      await dataOf(admin.post(`${path}/check`));
      expect(await settled(admin, uuid)).toMatchObject({
        is_live: false,
        website_note: expect.stringContaining('OFFLINE'),
      });
      await dataOf(request(admin, url));
      expect(await outcomeOf(demo.staff.put(path, { status: 'started' }))).toBe('422 DUPLICATE');
    });

    it('is requested from a look-alike risk once, and outlives that risk', async () => {
      const { uuid: company, admin } = await companyWithCredits(demo);
      const site = await raiseLookalike(
        demo,
        company,
        'twin.example',
        'suspicious-website',
        'http://twin.example/in',
      );
      const sibling = await raiseLookalike(demo, company, 'twin.example', 'typo-squatting-mx');
      const parked = await raiseLookalike(demo, company, 'parked.example', 'typo-squatting');
      const logo = await raiseLookalike(demo, company, 'logo.example', 'logo-search');
      const from = (risk: string) => admin.post(`/v1/risks/${risk}/takedown`, { uuid: risk });
      expect(await admin.read(`/v1/risks/${site}`)).toMatchObject({
        allows_takedown: true,
        requested_takedown: false,
      });
      expect(await outcomeOf(from(logo))).toBe('422 NOT_ELIGIBLE');
      expect((await dataOf(from(parked))).url).toBe('https://parked.example/');
      const takedown = await dataOf(from(site));
      expect(takedown).toMatchObject({ url: 'http://twin.example/in', risk_uuid: site });
      for (const risk of [site, sibling]) {
        expect(await admin.read(`/v1/risks/${risk}`)).toMatchObject({
          requested_takedown: true,
          takedown_uuid: takedown.uuid,
        });
        expect(await outcomeOf(from(risk))).toBe('422 DUPLICATE');
      }
      const { text: csv } = await admin.get('/v1/risks/csv');
      expect(csv).toContain('See hxxp://twin[.]example/in');
      expect(csv).not.toContain('twin.example');

      await dataOf(demo.staff.delete('/v1/risks', { uuids: [site] }));
      expect(await admin.read(`/v1/takedowns/${takedown.uuid}`)).toMatchObject({ risk_uuid: null });
    });

    it('says why no evidence could be gathered, and holds a notice without a mail server', async () => {
      const { admin } = await companyWithCredits(demo);
      const takedown = await openTakedown(admin, 'a.example');
      expect(takedown).toMatchObject({
        evidence_gathering_status: 'failed',
        is_live: null,
        drafts: [],
      });
      const notes = Object.fromEntries(takedown.evidence.map(({ part, note }) => [part, note]));
      expect(notes).toMatchObject({
        dns: expect.stringContaining('OFFLINE'),
        domain_record: expect.stringContaining('RDAP source is turned off'),
      });

      const path = `/v1/takedowns/${takedown.uuid}`;
      expect(await outcomeOf(admin.post(`${path}/notices`, NOTICE))).toBe('403 FORBIDDEN');
      const twoDesks = { ...NOTICE, recipient: 'a@b.example\r\nBcc: c@d.example' };
      expect(await outcomeOf(demo.staff.post(`${path}/notices`, twoDesks))).toBe('422 INVALID');
      await dataOf(demo.staff.post(`${path}/notices`, NOTICE));
      expect(await settled(admin, takedown.uuid)).toMatchObject({
        status: 'started',
        notices: [{ status: 'held', sent_at: null }],
      });
      expect(await outcomeOf(demo.staff.put(path, { status: 'open' }))).toBe('422 INVALID');
    });

    it('contacts nobody for a demo company', async () => {
      const count = async () =>
        rowsOf(
          demo,
          `select (select count(*) from mails) as mails,
        count(*) as jobs from pgboss.job where data ->> 'companyUuid' = $1`,
          [demo.companies.Acme],
        );
      const before = await count();
      const { uuid, evidence_gathering_status: status } = await dataOf(
        request(demo.acmeAdmin, 'new.example'),
      );
      expect(status).toBe('skipped');
      for (const action of ['check', 'evidence'])
        expect(await outcomeOf(demo.staff.post(`/v1/takedowns/${uuid}/${action}`))).toBe(
          '422 DEMO_DATA',
        );
      expect((await dataOf(demo.staff.post(`/v1/takedowns/${uuid}/notices`, NOTICE))).status).toBe(
        'held',
      );
      expect(await count()).toEqual(before);
    });

    it('is in the graph, at a cost that does not grow with its rows', async () => {
      const query = `query ($uuid: UUID!, $first: Int) { company(uuid: $uuid) { takedownCredits { total }
        takedowns(first: $first) { nodes { id status liveness cameBackAt requester { name }
          evidence { part file { url } } timeline { notice { status } } noticeDrafts { party } } } } }`;
      const ask = (first: number) =>
        demo.acmeUser.graphql(query, { uuid: demo.companies.Acme, first });
      const [one, all] = [await ask(1), await ask(50)];
      expect(all.errors).toBeUndefined();
      expect(all.extensions.upstreamCalls).toBe(one.extensions.upstreamCalls);
      const { nodes } = all.data.company.takedowns;
      expect(new Set(nodes.map(({ status }) => status))).toEqual(
        new Set(['OPEN', 'STARTED', 'FINISHED']),
      );
      expect(nodes.filter(({ cameBackAt }) => cameBackAt)).toHaveLength(1);

      const mutation = `mutation ($id: ID!) { takedownRequest(input: { companyId: $id, url: "acme.example" }) { userErrors { code field } } }`;
      const { takedownRequest } = await graphOf(demo.acmeAdmin, mutation, {
        id: globalId('Company', demo.companies.Acme),
      });
      expect(takedownRequest.userErrors).toEqual([{ code: 'OWN_DOMAIN', field: 'url' }]);
    });
  },
  ONE_ENGINE,
);
