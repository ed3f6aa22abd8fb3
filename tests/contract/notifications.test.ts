import { afterAll, expect, it } from 'vitest';
import { digestJob, notificationCleanupJob } from '../../api/features/notifications/jobs';
import { rescoreSupplier } from '../../api/features/supplier-ratings/ledger';
import { plantSupplier } from '../../api/features/demo/suppliers';
import { SYSTEM } from '../../api/platform/access/actor';
import { ENGINES } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startMailbox } from '../lab/mailbox';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { alertsTold, bellOf, findings } from './support/alerts';
import { runJob } from './support/jobs';
import { addMember, addPartner, share } from './support/commerce';
import { credential, workplace } from './support/people';
import { dataOf, graphOf, outcomeOf } from './support/replies';

const mailbox = await startMailbox();
afterAll(mailbox.stop);

const ORIGIN = 'https://parapet.example';

describeDemo(
  'notifications',
  (demo) => {
    const bell = (client) => bellOf(demo, client);
    const unread = async (client) =>
      (await client.read('/v1/notifications/unread-count')).unread_count;

    async function subjectsFor(address: string) {
      await alertsTold(demo);
      const mails = await rowsOf(
        demo,
        'select subject from mails where recipient = $1 order by created_at',
        [address],
      );
      return mails.map(({ subject }) => subject);
    }

    async function withRisk(fields = {}) {
      const company = await addCompany(demo, fields);
      await company.admin.importFile(findings(1, 'informational'));
      await alertsTold(demo);
      const [risk] = await company.admin.read('/v1/risks');
      return { ...company, risk: risk.uuid };
    }

    it('is read and unread by each user for themselves', async () => {
      const { admin, uuid } = await addCompany(demo);
      const { client: colleague } = await addUser(demo, uuid, 'standardUser');
      await admin.importFile(findings(3));
      expect((await bell(admin)).sort()).toEqual(['new: Flaw 0', 'new: Flaw 1', 'new: Flaw 2']);
      const [first] = await admin.read('/v1/notifications');
      const path = `/v1/notifications/${first.uuid}`;
      expect((await dataOf(admin.put(`${path}/read`))).read_at).not.toBeNull();
      expect([await unread(admin), await unread(colleague)]).toEqual([2, 3]);
      expect((await admin.get('/v1/notifications?unread=false')).body).toMatchObject({
        data: [{ uuid: first.uuid }],
        meta: { total: 1, unread_count: 2 },
      });
      for (const other of [colleague, demo.staff, demo.globexAdmin])
        expect(await outcomeOf(other.put(`${path}/unread`))).toBe('404 NOT_FOUND');
      await dataOf(admin.put(`${path}/unread`));
      expect(await dataOf(admin.put('/v1/notifications/read'))).toEqual({ count: 3 });
      expect([await unread(admin), await unread(colleague)]).toEqual([0, 3]);
    });

    it('is in the change feed of its own user, and only on request', async () => {
      const { admin, uuid } = await addCompany(demo);
      await addUser(demo, uuid, 'standardUser');
      await admin.importFile(findings(1));
      await alertsTold(demo);
      const named = async (query: string) =>
        (await admin.read(`/v1/change-feed?${query}`)).filter(
          ({ type }) => type === 'notification',
        );
      const [own] = await admin.read('/v1/notifications');
      expect(await named('with_notifications=true')).toMatchObject([{ uuid: own.uuid }]);
      expect(await named('')).toEqual([]);

      await rowsOf(
        demo,
        `update notifications set created_at = now() - interval '91 days' where company_uuid = $1`,
        [uuid],
      );
      await runJob(demo, notificationCleanupJob);
      expect(await bell(admin)).toEqual([]);
    });

    it('tells an assignee alone, and nobody of their own doing', async () => {
      const { admin, uuid, risk } = await withRisk();
      const assignee = await addUser(demo, uuid, 'standardUser');
      const other = await addUser(demo, uuid, 'standardUser');
      await dataOf(
        admin.put('/v1/risks/assignment', { uuids: [risk], assigned_uuid: assignee.uuid }),
      );
      await alertsTold(demo);
      await dataOf(admin.put('/v1/risks', { uuids: [risk], severity_uuid: 'high' }));
      expect(await bell(assignee.client)).toEqual(['escalated: Flaw 0', 'assigned: Flaw 0']);
      expect(await bell(other.client)).toEqual(['escalated: Flaw 0']);
      expect(await bell(admin)).toEqual(['new: Flaw 0']);
    });

    it('passes a comment to the other side, unless it says not to or is internal', async () => {
      const { admin, uuid, risk } = await withRisk();
      const manager = await addUser(demo, null, 'consultant');
      await rowsOf(demo, 'update companies set account_manager_uuid = $2 where uuid = $1', [
        uuid,
        manager.uuid,
      ]);
      const comment = (client, fields = {}) =>
        dataOf(client.post(`/v1/risks/${risk}/comments`, { comment: 'Hello', ...fields }));
      await comment(admin, { notify: false });
      await comment(demo.staff, { notify: false });
      await comment(demo.staff, { is_internal: true });
      expect([await bell(admin), await bell(manager.client)]).toEqual([['new: Flaw 0'], []]);
      await comment(admin);
      await comment(demo.staff);
      expect(await bell(admin)).toEqual(['commented: Flaw 0', 'new: Flaw 0']);
      expect(await bell(manager.client)).toEqual(['commented: Flaw 0']);
    });

    it("tells of a supplier's lower grade, and hides it once the licence is free", async () => {
      const { admin, uuid } = await addCompany(demo, { license: 'pro' });
      await demo.services.transact(SYSTEM, async (live) => {
        const scope = { ...live, enqueue: async () => {} };
        const supplier = await plantSupplier(scope, uuid, `Slipping${demo.engine}`, {}, []);
        const before = await scope.db
          .selectFrom('supplier_assessments')
          .selectAll()
          .where('uuid', '=', supplier.assessment_uuid)
          .executeTakeFirst();
        await scope.db
          .insertInto('supplier_findings')
          .values(
            (
              await scope.db
                .selectFrom('supplier_findings')
                .selectAll()
                .distinctOn('rule')
                .execute()
            ).map(({ uuid: _, ...finding }) => ({
              ...finding,
              assessment_uuid: before.uuid,
              severity: 1,
              review: 'approved',
              resolved_at: null,
            })),
          )
          .execute();
        await rescoreSupplier(live, before, new Date().toISOString());
      });
      expect(await bell(admin)).toEqual([`supplier_downgraded: Slipping${demo.engine}`]);
      await rowsOf(demo, `update companies set licence_tier = 'free' where uuid = $1`, [uuid]);
      expect([await bell(admin), await unread(admin)]).toEqual([[], 0]);
    });

    it('mails at once, in a digest or never, as each severity is set', async () => {
      const { admin, email, uuid } = await addCompany(demo, { name: 'Mailed' });
      await dataOf(admin.put('/v1/notifications/settings', { high: 'never' }));
      expect(await outcomeOf(admin.put('/v1/notifications/settings', { low: 'weekly' }))).toBe(
        '422 INVALID',
      );
      await admin.importFile(
        findings(1, 'critical', '<b>Dire</b>') +
          findings(1, 'high', 'Muted') +
          findings(3, 'medium', 'Later'),
      );
      const mail = await mailbox.take(email, 'Mailed: 1 new risk');
      expect(mail.text).toContain('[CRITICAL] <b>Dire</b> 0 (www[.]told[.]example');
      expect(mail.html).not.toContain('<b>');
      const rows = await admin.read('/v1/notifications');
      expect(mail.link).toBe(ORIGIN + rows[0].path);

      const seen = rows.find(({ title }) => title === 'Later 0');
      await dataOf(admin.put(`/v1/notifications/${seen.uuid}/read`));
      await runJob(demo, digestJob);
      await runJob(demo, digestJob);
      const digest = await mailbox.take(email, 'Daily digest');
      expect(digest.text.match(/(Later|Muted) \d/g).sort()).toEqual(['Later 1', 'Later 2']);
      expect(await subjectsFor(email)).toEqual([
        'Mailed: 1 new risk',
        'Daily digest for Mailed: 2 new risks',
      ]);
      expect(await rowsOf(demo, 'select from mails where about_uuid = $1', [uuid])).toHaveLength(2);
    });

    it("lets only a company's own admins switch its mail off, which leaves the bell", async () => {
      const partner = await addPartner(demo);
      const member = await addMember(demo, partner);
      await share(member, true);
      const { client: analyst } = await addUser(demo, member.uuid, 'standardUser');
      const path = `/v1/companies/${member.uuid}/email-notifications`;
      for (const client of [analyst, partner.admin, demo.staff]) {
        const { status, body } = await client.put(path, { enabled: false });
        expect([status, body.message]).toEqual([
          403,
          'Only Account Admins can Enable or Disable email notifications',
        ]);
      }
      await dataOf(member.admin.put(path, { enabled: false }));
      expect(await analyst.read(path)).toEqual({ enabled: false, can_change: false });
      await member.admin.importFile(findings(1));
      expect([await bell(member.admin), await subjectsFor(member.email)]).toEqual([
        ['new: Flaw 0'],
        [],
      ]);
    });

    it('forwards to an organisation only while it has a grant', async () => {
      const partner = await addPartner(demo);
      const member = await addMember(demo, partner, { name: 'Member' });
      const address = `soc@${partner.uuid}.example`;
      await dataOf(
        partner.admin.put(`/v1/organisations/${partner.organisationUuid}/company-settings`, {
          forwards_email_notifications: true,
          notifications_email_address: address,
        }),
      );
      await member.admin.importFile(findings(1, 'high', 'Private'));
      expect(await subjectsFor(address)).toEqual([]);
      await share(member, true);
      await member.admin.importFile(findings(11, 'high', 'Shared'));
      await mailbox.take(address, 'Member: 11 new risks');
      await member.admin.importFile(findings(1, 'medium', 'Waiting'));
      await alertsTold(demo);
      await share(member, false);
      await runJob(demo, digestJob);
      expect(await subjectsFor(address)).toEqual(['Member: 11 new risks']);
    });

    it('lets no reseller, who may not read risks, choose where they are forwarded', async () => {
      const partner = await addPartner(demo);
      const { client: reseller } = await addUser(demo, partner.uuid, 'resellerAdmin');
      const change = (fields) =>
        outcomeOf(
          reseller.put(`/v1/organisations/${partner.organisationUuid}/company-settings`, fields),
        );
      expect([
        await change({ notifications_email_address: 'sales@reseller.example' }),
        await change({ forwards_email_notifications: true }),
        await change({ forwards_email_notifications: false }),
      ]).toEqual(['403 FORBIDDEN', '403 FORBIDDEN', '200']);
    });

    it('tells a free company of its two listed risks alone', async () => {
      const { admin, email } = await addCompany(demo, { license: 'free', name: 'Free' });
      await admin.importFile(findings(2, 'critical', 'Listed') + findings(3, 'high', 'Unlisted'));
      expect((await bell(admin)).sort()).toEqual(['new: Listed 0', 'new: Listed 1']);
      expect((await mailbox.take(email, 'Free: 2 new risks')).text).not.toContain('Unlisted');
    });

    it("makes no link of an address in a risk's name", async () => {
      const { admin, email } = await addCompany(demo);
      await admin.importFile(findings(1, 'high', 'Log in at https://bait.example/now'));
      expect((await mailbox.take(email, '1 new risk')).text).toContain(
        'hxxps://bait[.]example/now',
      );
    });

    it("takes back a partner's notification, and its digest, with the grant", async () => {
      const partner = await addPartner(demo);
      const member = await withRisk({ organisation_uuid: partner.organisationUuid });
      await share(member, true);
      await dataOf(partner.admin.put('/v1/notifications/settings', { informational: 'digest' }));
      await dataOf(
        demo.staff.put('/v1/risks/assignment', {
          uuids: [member.risk],
          assigned_uuid: partner.adminUuid,
        }),
      );
      expect(await bell(partner.admin)).toEqual(['assigned: Flaw 0']);
      await share(member, false);
      await runJob(demo, digestJob);
      expect([
        await bell(partner.admin),
        await unread(partner.admin),
        await subjectsFor(partner.email),
      ]).toEqual([[], 0, []]);
    });

    it("tells a VIP only of their own, and puts none of it in anyone's bell or in the outbox", async () => {
      const work = await workplace(demo);
      const person = await work.addPerson(
        'The Director',
        'director@work.example',
        'zebra@home.example',
      );
      const { vip, login } = await work.promote(person);
      await work.admin.importFile(findings(11));
      await alertsTold(demo);
      await work.leak(credential('zebra@home.example', 'Okapi Forum', { passwords: ['secret'] }));
      await alertsTold(demo);
      await runJob(demo, digestJob);
      expect(await bell(vip)).toEqual([expect.stringMatching(/^new: /)]);
      expect(await bell(work.admin)).toHaveLength(2);
      expect((await work.admin.get('/v1/notifications')).text).not.toMatch(/zebra|okapi/i);
      expect((await mailbox.take(login.email, '1 new risk')).text).toContain('Log in to read it.');
      await alertsTold(demo, 'mail-send');
      expect(mailbox.inbox.map(({ raw }) => raw).join()).not.toMatch(/zebra|okapi/i);
    });

    it('fills the bells of the demo, and never mails about it', async () => {
      expect(await unread(demo.acmeAdmin)).toBeGreaterThan(0);
      const { email, client } = await addUser(demo, demo.companies.Globex, 'standardUser');
      await demo.globexAdmin.importFile(findings(1));
      expect([await bell(client), await subjectsFor(email)]).toEqual([['new: Flaw 0'], []]);
    });

    it('is served by the graph', async () => {
      const { admin } = await withRisk();
      const { viewer } = await graphOf(
        admin,
        '{ viewer { unreadNotificationCount notifications { nodes { id kind severity company { id emailNotifications { isEnabled } } } } } }',
      );
      const [{ id, company, ...rest }] = viewer.notifications.nodes;
      expect([viewer.unreadNotificationCount, rest]).toEqual([
        1,
        { kind: 'NEW', severity: 'INFORMATIONAL' },
      ]);
      const changed = await graphOf(
        admin,
        `mutation ($id: ID!, $company: ID!) {
          marked: notificationMark(input: { id: $id, isRead: true }) { viewer { unreadNotificationCount } }
          chosen: notificationSettingsChange(input: { severity: LOW, choice: NEVER }) { viewer { notificationSettings { low high } } }
          switched: companyEmailNotificationsSwitch(input: { id: $company, isEnabled: false }) { company { emailNotifications { isEnabled } } }
        }`,
        { id, company: company.id },
      );
      expect(changed).toEqual({
        marked: { viewer: { unreadNotificationCount: 0 } },
        chosen: { viewer: { notificationSettings: { low: 'NEVER', high: 'IMMEDIATE' } } },
        switched: { company: { emailNotifications: { isEnabled: false } } },
      });
    });
  },
  ENGINES,
  () => ({ SMTP_URL: mailbox.url, PUBLIC_URL: ORIGIN }),
);
