import type { Generated } from 'kysely';

/** `held`: there was no SMTP_URL to send it through. */
export const MAIL_STATUSES = ['queued', 'held', 'sent', 'failed'] as const;

declare module '../database/tables' {
  interface Tables {
    mails: {
      uuid: string;
      recipient: string;
      reply_to: string | null;
      subject: string;
      /** Dropped once sent, as it may hold a one-time link. */
      body: string | null;
      html: string | null;
      opens_account: Generated<boolean>;
      about_uuid: string | null;
      logo_uuid: string | null;
      /** Dropped once sent. */
      attachment: Buffer | null;
      attachment_name: string | null;
      status: Generated<(typeof MAIL_STATUSES)[number]>;
      attempts: Generated<number>;
      /** Why the last attempt failed. */
      error: string | null;
      created_at: Generated<string>;
      sent_at: string | null;
    };
  }
}
