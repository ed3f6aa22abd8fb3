import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables';
import type { Alert, AlertKind } from '../alerts/alert';

export const EMAIL_CHOICES = ['immediate', 'digest', 'never'] as const;
export type EmailChoice = (typeof EMAIL_CHOICES)[number];
export type MailTiming = Exclude<EmailChoice, 'never'>;

export type KindCounts = Partial<Record<AlertKind, number>>;

declare module '../../platform/database/tables' {
  interface Tables {
    notifications: {
      uuid: Generated<string>;
      company_uuid: string;
      /** Null while it waits to be forwarded to the company's organisation. */
      user_uuid: string | null;
      /** Null for a summary, which has counts. */
      event_uuid: string | null;
      counts: KindCounts | null;
      /** Its event, or a few of a summary's. It is shown while any of them can be read. */
      sample_uuids: string[];
      subject_types: Alert['subject']['type'][];
      /** Whether a summary counted only one VIP's risks. */
      was_confined: boolean;
      severity: number | null;
      awaited_mail: MailTiming | null;
      read_at: string | null;
      created_at: string;
    };
  }
}

export type StoredNotification = Selectable<Tables['notifications']>;
