import type { Generated } from 'kysely';
import type { Db } from '../database/database';

/** What staff can choose while Parapet runs, with each default. The rest is in the environment. */
export const NUMBER_DEFAULTS = {
  trial_days: 14,
  archive_days: 90,
  session_days: 7,
  lockout_attempts: 5,
  lockout_minutes: 15,
  due_days_exploited: 2,
  due_days_critical: 7,
  due_days_high: 30,
  due_days_medium: 60,
  due_days_low: 180,
  mail_days: 30,
  log_days: 30,
  event_days: 730,
  history_days: 730,
  request_days: 730,
  audit_days: 3650,
};
export const SWITCH_DEFAULTS = { registration_open: true };

export type NumberKey = keyof typeof NUMBER_DEFAULTS;
export type SwitchKey = keyof typeof SWITCH_DEFAULTS;
export type StoredSettings = typeof NUMBER_DEFAULTS & typeof SWITCH_DEFAULTS;

declare module '../database/tables' {
  interface Tables {
    stored_settings: { key: string; value: number | boolean; updated_at: Generated<string> };
  }
}

/** Read afresh at each use, so that a change holds in every process at once. */
export async function storedSettings(db: Db): Promise<StoredSettings> {
  const rows = await db.selectFrom('stored_settings').select(['key', 'value']).execute();
  const chosen = Object.fromEntries(rows.map(({ key, value }) => [key, value]));
  return { ...NUMBER_DEFAULTS, ...SWITCH_DEFAULTS, ...chosen };
}
