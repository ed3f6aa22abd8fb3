import { sql, type Updateable } from 'kysely';
import { SYSTEM } from '../access/actor';
import type { Tables } from '../database/tables';
import type { Job } from '../jobs';
import { storedSettings } from '../settings/stored';
import { addDays, now } from '../time';
import { mailSend } from './queue';
import { causeOf, isFinal, sendOverSmtp } from './smtp';

export const mailSendJob: Job<{ uuid: string }> = {
  ...mailSend,
  deadlineSeconds: 120,
  async run({ transact, outbound, settings, signal, isLastAttempt }, { uuid }) {
    const record = (outcome: Updateable<Tables['mails']>): Promise<unknown> =>
      transact(SYSTEM, ({ db }) =>
        db.updateTable('mails').set(outcome).where('uuid', '=', uuid).execute(),
      );
    const mail = await transact(SYSTEM, ({ db }) =>
      db
        .selectFrom('mails')
        .selectAll()
        .select(
          sql<Buffer | null>`(select image from organisation_images where uuid = logo_uuid)`.as(
            'logo',
          ),
        )
        .where('uuid', '=', uuid)
        .executeTakeFirst(),
    );
    if (mail?.status !== 'queued') return;
    const { smtpUrl } = settings;
    if (!smtpUrl) {
      await record({ status: 'held' });
      return;
    }

    const attempts = mail.attempts + 1;
    const message = {
      uuid,
      to: mail.recipient,
      replyTo: mail.reply_to ?? undefined,
      subject: mail.subject,
      text: mail.body ?? '',
      html: mail.html ?? undefined,
      logo: mail.logo,
      attachment: mail.attachment
        ? { name: mail.attachment_name ?? '', content: mail.attachment }
        : undefined,
    };
    try {
      await sendOverSmtp(outbound.within({ signal }), { ...settings, smtpUrl }, message);
    } catch (error) {
      const givesUp = isFinal(error);
      await record({ status: givesUp ? 'failed' : 'queued', attempts, error: causeOf(error) });
      // After the last attempt it stays queued, for `mailRetryJob`.
      if (givesUp || isLastAttempt) return;
      throw error;
    }
    await record({
      status: 'sent',
      attempts,
      error: null,
      body: null,
      html: null,
      attachment: null,
      sent_at: now(),
    });
  },
};

export const mailPurgeJob: Job = {
  name: 'mail-purge',
  cron: '23 3 * * *',
  deadlineSeconds: 300,
  parse: () => undefined,
  async run({ transact }) {
    await transact(SYSTEM, async ({ db }) => {
      const oldest = addDays(now(), -(await storedSettings(db)).mail_days);
      await db.deleteFrom('mails').where('created_at', '<', oldest).execute();
    });
  },
};
