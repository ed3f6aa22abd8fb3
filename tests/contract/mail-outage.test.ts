import { expect, it, onTestFinished } from 'vitest';
import { SYSTEM } from '../../api/platform/access/actor';
import { queueMail } from '../../api/platform/mail/queue';
import { mailRetryJob } from '../../api/platform/mail/retry';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startMailbox } from '../lab/mailbox';
import { rowsOf } from './support/accounts';
import { runJob } from './support/jobs';

const PATIENTLY = { timeout: 60_000 };

describeDemo(
  'a dead mail server',
  (demo) => {
    it('is named in the outbox, and gets what waited, once, when it is back', async () => {
      const dead = await startMailbox();
      await dead.stop();
      demo.services.settings.smtpUrl = dead.url;
      await rowsOf(demo, `update pgboss.queue set retry_delay = 0, retry_backoff = false`);
      await demo.services.transact(SYSTEM, async (scope) => {
        for (const to of ['new@outage.example', 'old@outage.example'])
          await queueMail(scope, { to, subject: 'Waited', text: 'Text' });
      });
      const outbox = () => demo.staff.read('/v1/mails?search=outage.example');
      const byAge = async () =>
        (await outbox()).sort((a, b) => (a.recipient < b.recipient ? -1 : 1));
      const waiting = {
        status: 'queued',
        attempts: 4,
        error: expect.stringContaining('refused the connection'),
      };
      await expect.poll(outbox, PATIENTLY).toMatchObject([waiting, waiting]);
      const jobs = `select from pgboss.job where name = 'mail-send' and state < 'completed'`;
      await expect.poll(() => rowsOf(demo, jobs), PATIENTLY).toEqual([]);

      await rowsOf(
        demo,
        `update mails set created_at = now() - case recipient
          when 'old@outage.example' then interval '73 hours' else interval '71 hours' end`,
      );
      await runJob(demo, mailRetryJob);
      expect(await rowsOf(demo, jobs)).toEqual([]);
      expect(await byAge()).toMatchObject([waiting, { ...waiting, status: 'failed' }]);

      const mailbox = await startMailbox({ port: Number(new URL(dead.url).port) });
      onTestFinished(mailbox.stop);
      await runJob(demo, mailRetryJob);
      await runJob(demo, mailRetryJob);
      await expect.poll(() => rowsOf(demo, jobs), PATIENTLY).toEqual([]);
      expect(await byAge()).toMatchObject([{ status: 'sent', error: null }, { status: 'failed' }]);
      expect(mailbox.inbox.map(({ to }) => to)).toEqual([['new@outage.example']]);
    });
  },
  ONE_ENGINE,
);
