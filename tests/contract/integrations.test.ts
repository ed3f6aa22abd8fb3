import { Webhook } from 'standardwebhooks';
import { expect, it } from 'vitest';
import { ENGINES } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startSlack, startTeams, startWebhookReceiver } from '../lab/receivers';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { tokenOf } from './support/credentials';
import {
  EVERYTHING,
  forTest,
  integrate,
  RECEIVER_VARIABLES,
  retryNow,
  sent,
  settled,
  webhookOf,
} from './support/integrations';
import { credential, workplace } from './support/people';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import { nucleiFile } from './support/scan-files';
import { raiseLookalike } from './support/takedowns';

const HOSTILE = '<!channel> <@U1> *bold* [x](https://evil.example) <at>All</at> {{{DATE(x)}} &';

describeDemo(
  'integrations',
  (demo) => {
    const pro = () => addCompany(demo, { license: 'pro' });
    const find = async ({ admin }, ...findings) => {
      await admin.importFile(
        nucleiFile(findings.map((finding) => ({ host: 'www.work.example', ...finding }))),
      );
      return sent(demo);
    };
    const minutesUntil = (time: string) => (Date.parse(time) - Date.now()) / 60_000;
    const grant = (company, granted: boolean) =>
      dataOf(company.admin.put(`/v1/companies/${company.uuid}/data-access`, { granted }));
    const partnership = async () => {
      const partner = await addCompany(demo, { license: 'partner' }, 'partnerAdmin');
      const member = await addCompany(demo, {
        license: 'pro',
        organisation_uuid: partner.organisationUuid,
      });
      await grant(member, true);
      return { partner, member };
    };

    it('signs what matches a rule, once, and sends nothing for a rescan', async () => {
      const company = await pro();
      const hook = await webhookOf(company.admin, {
        rules: [{ kinds: ['new'], min_severity: 'high' }],
      });
      const findings = [
        { name: 'Pärlé 漢', severity: 'critical' },
        { name: 'Minor', severity: 'low' },
      ];
      await find(company, ...findings);
      expect(hook.heard()).toHaveLength(1);
      await find(company, ...findings);
      const [risk] = await company.admin.read('/v1/risks');
      await dataOf(company.admin.post(`/v1/risks/${risk.uuid}/comments`, { comment: 'Seen' }));
      await sent(demo);
      expect(hook.heard()).toMatchObject([
        {
          type: 'risk.new',
          data: {
            subject: { uuid: risk.uuid, name: 'Pärlé 漢' },
            severity: 'critical',
            url: `https://parapet.example/company/${company.uuid}/risks/${risk.uuid}`,
          },
        },
      ]);
      expect(await hook.log()).toMatchObject([
        { status: 'delivered', subject: expect.stringContaining('Pärlé') },
      ]);
    });

    it('sends ten alerts singly, and eleven as one summary', async () => {
      const company = await pro();
      const hook = await webhookOf(company.admin);
      const many = (count: number) =>
        Array.from({ length: count }, (_, index) => ({ name: `Flaw ${count} ${index}` }));
      await find(company, ...many(10));
      expect(hook.heard()).toHaveLength(10);
      await find(company, ...many(11));
      expect(hook.heard().slice(10)).toMatchObject([
        {
          type: 'alerts.summary',
          data: { count: 11, kinds: { new: 11 }, severities: { medium: 11 } },
        },
      ]);
    });

    it('backs off, gives up after eight attempts, and replays under the same id', async () => {
      const company = await pro();
      const hook = await webhookOf(company.admin);
      hook.faults.push('lose', ...Array(7).fill([500]));
      await find(company, { name: 'Flaw' });
      for (const minutes of [1, 5, 30, 120, 300, 600, 1440]) {
        const [{ next_attempt_at: next }] = await hook.log();
        expect(minutesUntil(next)).toBeGreaterThan(minutes * 0.5);
        expect(minutesUntil(next)).toBeLessThan(minutes * 1.11);
        await retryNow(demo, hook);
      }
      const [failed] = await hook.log();
      expect([failed.status, failed.attempts.length]).toEqual(['failed', 8]);
      expect((await company.admin.read(hook.path)).problem).toContain('answered 500');

      await dataOf(company.admin.post(`/v1/integration-deliveries/${failed.uuid}/replay`));
      await settled(demo);
      expect(hook.heard()).toHaveLength(1);
      expect(hook.requests.map(({ headers }) => headers['webhook-id'])).toEqual(
        Array(9).fill(`msg_${failed.uuid}`),
      );
      expect((await company.admin.read(hook.path)).problem).toBeNull();
    });

    it("holds one integration for a Retry-After, and nobody else's on that host", async () => {
      const [company, other] = [await pro(), await pro()];
      const slack = await forTest(startSlack());
      const held = await integrate(company.admin, 'slack', `${slack.url}/one`);
      await integrate(other.admin, 'slack', `${slack.url}/other`);
      slack.faults.push([429, 'rate_limited', { 'retry-after': '3600' }]);
      await find(company, { name: 'First' }, { name: 'Second' });
      await find(other, { name: 'Third' });
      expect(slack.requests.map(({ path, status }) => `${path} ${status}`)).toEqual([
        '/one 429',
        '/other 200',
      ]);
      const tried = (await company.admin.read('/v1/integration-deliveries')).find(
        ({ attempts }) => attempts.length,
      );
      expect(minutesUntil(tried.next_attempt_at)).toBeGreaterThan(55);
      await retryNow(demo, held);
      expect(slack.accepted()).toHaveLength(3);
    });

    it('gives up at once on a refusal, and turns off an integration that is gone', async () => {
      const company = await pro();
      const slack = await forTest(startSlack());
      const { uuid } = await integrate(company.admin, 'slack', slack.url);
      slack.faults.push([403, 'action_prohibited'], [410, 'channel_is_archived']);
      await find(company, { name: 'One' }, { name: 'Two' }, { name: 'Three' });
      const log = await company.admin.read('/v1/integration-deliveries');
      expect(log.map(({ status }) => status).sort()).toEqual(['dropped', 'failed', 'failed']);
      expect(await company.admin.read(`/v1/integrations/${uuid}`)).toMatchObject({
        enabled: false,
        problem: expect.stringContaining('410: channel_is_archived'),
      });
    });

    it("keeps users' text plain in Slack and Teams, within their rates and sizes", async () => {
      const company = await pro();
      const [slack, teams] = [await forTest(startSlack()), await forTest(startTeams())];
      await integrate(company.admin, 'slack', slack.url);
      await integrate(company.admin, 'teams', teams.url);
      const long = (count: number, text: string) =>
        Array.from({ length: count }, (_, index) => ({
          name: text.repeat(255),
          template: `t${count}-${index}`,
        }));
      await find(company, { name: HOSTILE, severity: 'critical' });
      await find(company, ...long(4, '&'));
      await find(company, ...long(40, '漢'));
      expect(slack.requests.map(({ status }) => status)).toEqual(Array(6).fill(200));
      expect(teams.requests.map(({ status }) => status)).toEqual(Array(6).fill(202));

      const { text, blocks } = slack.requests[0].body;
      expect(text).toBe('New risk (critical)');
      expect(blocks[1].text).toMatchObject({
        type: 'plain_text',
        text: expect.stringContaining('&lt;!channel&gt; &lt;@U1&gt;'),
      });
      const card = JSON.stringify(teams.requests[0].body);
      expect(card).toContain('*bold* [x](hxxps://evil[.]example)');
      expect(card).not.toMatch(/\{\{|www\.work/);
    });

    it('tests at once, shows no reply, and follows no redirect', async () => {
      const company = await pro();
      const hook = await webhookOf(company.admin);
      const test = () => dataOf(company.admin.post(`${hook.path}/test`));
      expect(await test()).toMatchObject({ topic: 'test', status: 'delivered' });
      hook.faults.push([307, '', { location: `${hook.url}/elsewhere` }]);
      expect((await test()).attempts[0].note).toContain('redirects are not followed');
      hook.trusted.secret = `whsec_${btoa('another secret')}`;
      const refused = await test();
      expect([refused.status, refused.attempts[0].note]).toEqual([
        'failed',
        `${new URL(hook.url).host} answered 401.`,
      ]);
      expect(hook.requests).toHaveLength(3);
    });

    it('never gives a secret back, and signs with both after a rotation', async () => {
      const company = await pro();
      const hook = await webhookOf(company.admin);
      await dataOf(
        company.admin.put(hook.path, { name: 'Renamed', url: `${hook.url}/hush-other` }),
      );
      const { signing_secret: next } = (await company.admin.post(`${hook.path}/signing-secret`))
        .body;
      await dataOf(company.admin.post(`${hook.path}/test`));
      const [{ raw, headers, path }] = hook.accepted();
      expect(path).toBe('/hush-other');
      expect(new Webhook(next).verify(raw, headers)).toMatchObject({ type: 'integration.test' });
      const kept = JSON.stringify([
        await company.admin.read('/v1/integrations'),
        await hook.log(),
        await rowsOf(demo, 'select * from integrations'),
        await rowsOf(demo, `select * from audit_log where action like 'integration.%'`),
      ]);
      expect(kept).toContain('Renamed');
      expect(kept).not.toMatch(/hush-|whsec_/);
    });

    it('refuses an address that the outbound policy does, or that is not encrypted', async () => {
      const { admin } = await pro();
      const unlisted = await forTest(startWebhookReceiver('127.0.0.2'));
      const refusalOf = async (url: string) =>
        (await admin.post('/v1/integrations', { kind: 'webhook', name: 'Hook', url })).body.fields
          .url[0];
      expect(await refusalOf(unlisted.url)).toContain('ALLOW_CIDRS does not list');
      expect(await refusalOf('http://hooks.work.example/')).toContain('https://');
      expect(await refusalOf('https://me:secret@hooks.work.example/')).toContain('password');
      expect(await refusalOf('ftp://hooks.work.example/')).toContain('must start with');
      expect(unlisted.requests).toEqual([]);
    });

    it('tells of a guarded risk by its type alone, and of no internal note', async () => {
      const work = await workplace(demo);
      const hook = await webhookOf(work.admin);
      const person = await work.addPerson('Chair', 'chair@work.example', 'hush@home.example');
      hook.faults.push([503]);
      await work.leak(credential('hush@home.example', 'Hush Dating'));
      await sent(demo);
      expect(hook.requests[0].raw.toString()).toContain('hush@home.example');

      await work.promote(person);
      await retryNow(demo, hook);
      expect(await hook.log()).toMatchObject([{ status: 'dropped', subject: null }]);
      await work.leak(credential('hush@home.example', 'Hush Clinic'));
      await find(work, { name: 'Open' });
      const [open] = await work.admin.read('/v1/risks?name=Open');
      await dataOf(
        demo.staff.post(`/v1/risks/${open.uuid}/comments`, { comment: 'Ours', is_internal: true }),
      );
      await sent(demo);
      expect(hook.heard().map(({ type }) => type)).toEqual(['risk.new', 'risk.new']);
      expect(JSON.stringify(hook.heard())).not.toMatch(/hush/i);
    });

    it("tells an organisation of a member only while it grants access, also through the member's own", async () => {
      const { partner, member } = await partnership();
      const wide = await webhookOf(partner.admin, { covers_organisation: true });
      const planted = await webhookOf(partner.admin, { company_uuid: member.uuid });
      const narrow = await webhookOf(partner.admin);
      const own = await webhookOf(member.admin);
      const counts = () => [wide, planted, narrow, own].map((hook) => hook.heard().length);
      await find(member, { name: 'Granted' });
      expect(counts()).toEqual([1, 1, 0, 1]);

      wide.faults.push([503]);
      await find(member, { name: 'Under way' });
      await grant(member, false);
      await retryNow(demo, wide);
      await find(member, { name: 'Private' });
      expect(counts()).toEqual([1, 2, 0, 3]);
      expect(await wide.log()).toEqual([]);

      const { client: local } = await addUser(demo, partner.uuid, 'accountAdmin');
      for (const client of [local, member.admin])
        expect(await outcomeOf(client.get(wide.path))).toBe('404 NOT_FOUND');
      const fields = { kind: 'slack', name: 'All', url: wide.url, covers_organisation: true };
      expect(await outcomeOf(local.post('/v1/integrations', fields))).toBe('403 FORBIDDEN');
    });

    it('lets a token neither direct alerts nor read their subjects beyond its scopes', async () => {
      const company = await pro();
      const hook = await webhookOf(company.admin);
      await find(company, { name: 'Flaw' });
      const tokenWith = async (...scopes: string[]) =>
        (await tokenOf(company.admin, { scopes: ['companies:write', ...scopes] })).client;
      const [blind, reader] = [await tokenWith(), await tokenWith('risks:read')];
      const fields = { kind: 'webhook', name: 'Hook', url: hook.url };
      const tries = async (client) => [
        await outcomeOf(client.post('/v1/integrations', fields)),
        await outcomeOf(client.put(hook.path, { url: hook.url })),
        await outcomeOf(client.put(`${hook.path}/alerts`, { rules: EVERYTHING })),
        await outcomeOf(client.put(hook.path, { enabled: false })),
        (await client.read('/v1/integration-deliveries'))[0].subject,
      ];
      const no = '403 FORBIDDEN';
      expect(await tries(blind)).toEqual([no, no, no, '200', null]);
      expect(await tries(reader)).toEqual(['201', no, no, '200', expect.stringContaining('Flaw')]);
    });

    it('retries when a Retry-After names a time long past', async () => {
      const company = await pro();
      const hook = await webhookOf(company.admin);
      hook.faults.push([503, '', { 'retry-after': '0000-01-01T00:00:00Z' }]);
      await company.admin.importFile(nucleiFile([{ name: 'Flaw', host: 'www.work.example' }]));
      await expect
        .poll(hook.log, { timeout: 20_000 })
        .toMatchObject([{ status: 'queued', attempts: [{ http_status: 503 }] }]);
    });

    it('stops when the company is archived, with what was queued', async () => {
      const company = await pro();
      const hook = await webhookOf(company.admin);
      hook.faults.push([503]);
      await find(company, { name: 'Before' });
      await dataOf(demo.staff.delete(`/v1/companies/${company.uuid}`));
      await raiseLookalike(demo, company.uuid, 'late.example', 'misconfiguration');
      await sent(demo);
      await retryNow(demo, hook);
      expect(hook.requests).toHaveLength(1);
      const stored = 'select status from integration_deliveries where integration_uuid = $1';
      expect(await rowsOf(demo, stored, [hook.uuid])).toEqual([{ status: 'dropped' }]);
    });

    it('sends nothing for a demo company, and refuses the free licence and a standard user', async () => {
      const hook = await webhookOf(demo.acmeAdmin);
      await find({ admin: demo.acmeAdmin }, { name: 'Flaw' });
      expect(await outcomeOf(demo.acmeAdmin.post(`${hook.path}/test`))).toBe('422 NOT_SENDABLE');
      expect(hook.requests).toEqual([]);
      const fields = { kind: 'slack', name: 'Chat', url: hook.url };
      expect(await outcomeOf(demo.freeAdmin.post('/v1/integrations', fields))).toBe(
        '403 UPGRADE_REQUIRED',
      );
      expect(await outcomeOf(demo.freeAdmin.get('/v1/integrations'))).toBe('403 UPGRADE_REQUIRED');
      expect(await graphOf(demo.freeAdmin, '{ integrations { totalCount } }')).toEqual({
        integrations: null,
      });
      expect(await outcomeOf(demo.acmeUser.get('/v1/integrations'))).toBe('403 FORBIDDEN');
    });

    it('is managed through GraphQL', async () => {
      const { admin } = await pro();
      const teams = await forTest(startTeams());
      const rules = [{ kinds: ['TAKEDOWN_MOVED'], minSeverity: 'LOW' }];
      const { integrationCreate: created } = await graphOf(
        admin,
        `mutation ($input: IntegrationCreateInput!) {
          integrationCreate(input: $input) { signingSecret integration { id rules { kinds minSeverity } } }
        }`,
        { input: { kind: 'TEAMS', name: 'Room', url: teams.url, rules } },
      );
      expect(created).toMatchObject({ signingSecret: null, integration: { rules } });
      const { id } = created.integration;
      await graphOf(
        admin,
        'mutation ($id: ID!) { integrationTest(input: { id: $id }) { userErrors { code } } }',
        { id },
      );
      const { integrationDeliveries: log } = await graphOf(
        admin,
        '{ integrationDeliveries { nodes { isTest status integration { id } attempts { httpStatus } } } }',
      );
      expect(log.nodes).toEqual([
        { isTest: true, status: 'DELIVERED', integration: { id }, attempts: [{ httpStatus: 202 }] },
      ]);
      await graphOf(
        admin,
        'mutation ($id: ID!) { integrationDelete(input: { id: $id }) { deletedId } }',
        { id },
      );
      expect(await admin.read('/v1/integration-deliveries')).toEqual([]);
    });
  },
  ENGINES,
  () => RECEIVER_VARIABLES,
);
