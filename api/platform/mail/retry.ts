import { sql } from 'kysely';
import { SYSTEM } from '../access/actor';
import type { Job } from '../jobs';
import { addDays, now } from '../time';
import { mailSend } from './queue';
import { causeOf, greetOverSmtp, isFinal } from './smtp';

const GIVEN_UP_AFTER_DAYS = 3;
const AT_A_TIME = 500;

const IS_LEFT_OVER = sql<boolean>`status = 'queued' and not exists (select from pgboss.job
  where name = ${mailSend.name} and state < 'completed' and data ->> 'uuid' = mails.uuid::text)`;
/** The waits grow, for a server that answers but keeps putting one message off. */
const IS_DUE = sql<boolean>`created_at + attempts * attempts * interval '2 seconds' <= now()`;

/** Queues the messages whose quick attempts have all failed, once the mail server answers again. */
export const mailRetryJob: Job = {
  name: 'mail-retry',
  cron: '* * * * *',
  deadlineSeconds: 120,
  parse: () => undefined,
  async run({ database: { owner }, transact, outbound, settings, signal, log }) {
    await owner
      .updateTable('mails')
      .set({ status: 'failed' })
      .where(IS_LEFT_OVER)
      .where('created_at', '<', addDays(now(), -GIVEN_UP_AFTER_DAYS))
      .execute();
    const due = await owner
      .selectFrom('mails')
      .select('uuid')
      .where(IS_LEFT_OVER)
      .where(IS_DUE)
      .orderBy('created_at')
      .limit(AT_A_TIME)
      .execute();
    if (due.length === 0) return;
    try {
      // One greeting for all, as a silent server would make each of them wait for its timeout.
      if (settings.smtpUrl) await greetOverSmtp(outbound.within({ signal }), settings.smtpUrl);
    } catch (error) {
      log.warn({ cause: causeOf(error), waiting: due.length }, 'The mail server takes no mail');
      if (!isFinal(error)) return;
    }
    await transact(SYSTEM, async (scope) => {
      for (const mail of due) await scope.enqueue(mailSend, mail);
    });
  },
};
