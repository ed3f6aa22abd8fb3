import { afterAll, expect, it } from 'vitest';
import { reportScheduleJob } from '../../api/features/reports/jobs';
import { ENGINES } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startMailbox } from '../lab/mailbox';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { addMember, addPartner, FORBIDDEN, INVALID, share } from './support/commerce';
import { tokenOf } from './support/credentials';
import { PATIENTLY } from './support/importing';
import { runJob } from './support/jobs';
import { dataOf, outcomeOf } from './support/replies';
import { addReport, MONTHLY } from './support/reports';

const mailbox = await startMailbox();
afterAll(mailbox.stop);

describeDemo(
  'report schedules',
  (demo) => {
    const outsider = () => `${crypto.randomUUID()}@board.example`;
    const addSchedule = (client, recipients: string[], fields = {}) =>
      dataOf(client.post('/v1/report/schedule', { ...MONTHLY, recipients, ...fields }));

    /** Brings its time forward, has two workers find it, and gives it with whom it mailed. */
    async function run({ uuid, company_uuid }) {
      await rowsOf(
        demo,
        `update report_schedules set next_run_at = now() - interval '1 second' where uuid = $1`,
        [uuid],
      );
      await Promise.all([runJob(demo, reportScheduleJob), runJob(demo, reportScheduleJob)]);
      const read = async () =>
        (await rowsOf(demo, 'select * from report_schedules where uuid = $1', [uuid]))[0];
      await expect.poll(async () => (await read()).last_result, PATIENTLY).not.toBe('preparing');
      const mails = await rowsOf(
        demo,
        'select recipient from mails where about_uuid = $1 and attachment_name is not null',
        [company_uuid],
      );
      return { ...(await read()), mailed: mails.map(({ recipient }) => recipient).sort() };
    }

    it('mails the PDF once, and moves on', async () => {
      const { admin } = await addCompany(demo, { name: 'Mailed' });
      const board = outsider();
      const schedule = await addSchedule(admin, [board, board.toUpperCase()]);
      expect(await run(schedule)).toMatchObject({
        last_result: 'mailed',
        mailed: [board],
        next_run_at: schedule.next_run_at,
      });
      const { attachments } = await mailbox.take(board, 'Executive report for Mailed');
      const [report, ...others] = await admin.read('/v1/report');
      expect(others).toEqual([]);
      const { bytes } = await admin.get(`/v1/report/${report.uuid}/download`);
      expect(attachments[0].mimeType).toBe('application/pdf');
      expect(Buffer.from(attachments[0].content).equals(Buffer.from(bytes))).toBe(true);
    });

    it("mails a finished report once, but not to another tenant's user, or from a demo", async () => {
      const [{ admin }, other] = [await addCompany(demo), await addCompany(demo)];
      const { uuid } = await addReport(admin, { type: 'supplier', title: 'For the chair' });
      const board = outsider();
      const send = (client, report: string) =>
        client.post(`/v1/report/${report}/send`, { recipients: [board, board, other.email] });
      // The reply does not give away that the other address has an account.
      expect(await dataOf(send(admin, uuid))).toEqual({
        queued_count: 2,
        left_out_count: 0,
        is_attached: true,
      });
      const mailed = `select recipient from mails where starts_with(subject, 'For the chair')`;
      expect(await rowsOf(demo, mailed)).toEqual([{ recipient: board }]);
      const { attachments } = await mailbox.take(board, 'For the chair');
      const { bytes } = await admin.get(`/v1/report/${uuid}/download`);
      expect(Buffer.from(attachments[0].content).equals(Buffer.from(bytes))).toBe(true);

      const demos = await addReport(demo.acmeAdmin, { type: 'supplier' });
      expect(await outcomeOf(send(demo.acmeAdmin, demos.uuid))).toBe('422 DEMO_COMPANY');
      expect(await outcomeOf(send(demo.acmeUser, demos.uuid))).toBe(FORBIDDEN);
    });

    it('leaves out a partner without a grant, and a user who has gone', async () => {
      const partner = await addPartner(demo);
      const member = await addMember(demo, partner);
      const leaver = await addUser(demo, member.uuid, 'standardUser');
      const [own, partners] = await Promise.all(
        [member, partner].map(async ({ admin }) => (await admin.read('/v1/users/me')).email),
      );
      const schedule = await addSchedule(member.admin, [own, partners, leaver.email]);
      await dataOf(member.admin.delete(`/v1/users/${leaver.uuid}`));
      expect(await run(schedule)).toMatchObject({
        mailed: [own],
        last_note: expect.stringContaining('2 left out'),
      });
    });

    it("stops with its owner's grant, until somebody takes it over", async () => {
      const partner = await addPartner(demo);
      const member = await addMember(demo, partner);
      const board = outsider();
      await share(member, true);
      const schedule = await addSchedule(partner.admin, [board], { company_uuid: member.uuid });
      await share(member, false);
      expect(await run(schedule)).toMatchObject({ last_result: 'skipped', mailed: [] });
      await dataOf(member.admin.put(`/v1/report/schedule/${schedule.uuid}`, {}));
      await dataOf(member.admin.post(`/v1/report/schedule/${schedule.uuid}/send`));
      expect((await mailbox.take(board, 'Executive report')).attachments).toHaveLength(1);
    });

    it("lets no token schedule sections beyond its scopes, as a run has its creator's rights", async () => {
      const { admin } = await addCompany(demo);
      const { client } = await tokenOf(admin, { scopes: ['reports:write', 'suppliers:read'] });
      const recipients = [outsider()];
      const { uuid } = await addSchedule(admin, [outsider()]);
      expect([
        await outcomeOf(client.post('/v1/report/schedule', { ...MONTHLY, recipients })),
        await outcomeOf(client.put(`/v1/report/schedule/${uuid}`, { recipients })),
      ]).toEqual([FORBIDDEN, FORBIDDEN]);
      await addSchedule(client, recipients, { type: 'supplier' });
    });

    it('leaves out a leaver who became a user after it was saved', async () => {
      const { admin, uuid } = await addCompany(demo);
      const joiner = await addUser(demo, uuid, 'standardUser');
      const address = outsider();
      const schedule = await addSchedule(admin, [address]);
      await rowsOf(demo, 'update users set email = $2 where uuid = $1', [joiner.uuid, address]);
      expect((await run(schedule)).mailed).toEqual([address]);
      await dataOf(admin.delete(`/v1/users/${joiner.uuid}`));
      expect(await run(schedule)).toMatchObject({ last_result: 'skipped', mailed: [address] });
    });

    it('mails nothing for an archived company or the demo', async () => {
      const { admin, uuid } = await addCompany(demo);
      const schedule = await addSchedule(admin, [outsider()]);
      await dataOf(demo.staff.delete(`/v1/companies/${uuid}`));
      expect(await run(schedule)).toMatchObject({
        last_note: 'The company was archived.',
        mailed: [],
      });
      const [ofDemo] = await demo.acmeAdmin.read('/v1/report/schedule');
      expect(await run(ofDemo)).toMatchObject({
        last_note: expect.stringContaining('demo'),
        mailed: [],
      });
    });

    it('refuses what cannot run, and has no next run while paused', async () => {
      const { admin } = await addCompany(demo);
      for (const wrong of [
        { time_zone: 'Mars/Olympus' },
        { time: '24:00' },
        { frequency: 'weekly' },
        { day: null },
        { recipients: [] },
        { recipients: ['a@b.example\r\nBcc: c@d.example'] },
      ]) {
        const fields = { ...MONTHLY, recipients: [outsider()], ...wrong };
        expect(await outcomeOf(admin.post('/v1/report/schedule', fields))).toBe(INVALID);
      }
      const path = `/v1/report/schedule/${(await addSchedule(admin, [outsider()])).uuid}`;
      await dataOf(admin.put(path, { enabled: false }));
      expect(await dataOf(admin.put(path, { day: 2 }))).toMatchObject({
        enabled: false,
        next_run_at: null,
      });
    });
  },
  ENGINES,
  () => ({ SMTP_URL: mailbox.url }),
);
