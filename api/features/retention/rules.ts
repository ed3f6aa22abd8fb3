import { sql, type RawBuilder } from 'kysely';
import type { NumberKey } from '../../platform/settings/stored';
import { KEPT_FOR_DAYS as LIVE_SEARCH_DAYS } from '../live-risks/service';

export interface Rule {
  table: string;
  /** The time that a row's age is counted from. A row without one is not finished, and stays. */
  since: string | RawBuilder<unknown>;
  /** The setting that says for how many days, or that number itself. */
  days: NumberKey | number;
  /** What keeps an old row, `t`, all the same. */
  unless?: RawBuilder<boolean>;
}

/** Schedules and alerts ask when a company last had a run of each kind, and whether it ever did. */
function isLatestOfItsKind(table: string, ...kind: string[]): RawBuilder<boolean> {
  const same = ['company_uuid', ...kind].map(
    (name) => sql`later.${sql.id(name)} = t.${sql.id(name)}`,
  );
  return sql`not exists (select from ${sql.id(table)} as later
    where ${sql.join(same, sql` and `)} and later.created_at > t.created_at)`;
}

/** In order: a row goes before the one that it refers to. Features with a job for it clear their own tables. */
export const RULES: Rule[] = [
  { table: 'audit_log', since: 'created_at', days: 'audit_days' },
  {
    table: 'events',
    since: 'created_at',
    days: 'event_days',
    // A takedown's events are its case file, and a risk would be announced as overdue again.
    unless: sql`subject_type = 'takedown'
      or exists (select from risks where risks.uuid = t.subject_uuid and resolved_at is null)`,
  },
  { table: 'asset_changes', since: 'created_at', days: 'history_days' },
  {
    table: 'scans',
    since: 'finished_at',
    days: 'history_days',
    unless: sql`${isLatestOfItsKind('scans', 'status', 'trigger')}
      or exists (select from asset_checks where scan_uuid = t.uuid)
      or exists (select from asset_changes where scan_uuid = t.uuid)`,
  },
  {
    table: 'scanner_runs',
    since: 'completed_at',
    days: 'history_days',
    unless: isLatestOfItsKind('scanner_runs', 'scanner', 'status', 'is_full', 'trigger'),
  },
  // Those of a list of companies belong to none, and so do not go with their import.
  {
    table: 'import_notes',
    since: sql`(select finished_at from imports where uuid = t.import_uuid)`,
    days: 'history_days',
  },
  { table: 'imports', since: 'finished_at', days: 'history_days', unless: sql`status = 'undoing'` },
  { table: 'feed_imports', since: 'finished_at', days: 'history_days' },
  { table: 'bulk_operations', since: 'finished_at', days: 'history_days' },
  {
    table: 'support_requests',
    since: 'updated_at',
    days: 'request_days',
    unless: sql`status in ('open', 'in_progress')`,
  },
  {
    table: 'registration_requests',
    since: 'decided_at',
    days: 'request_days',
    unless: sql`status = 'pending'`,
  },
  { table: 'upgrade_requests', since: 'closed_at', days: 'request_days' },
  { table: 'live_searches', since: 'created_at', days: LIVE_SEARCH_DAYS },
  { table: 'verification_links', since: 'expires_at', days: 30 },
];

/** What processes count together. A flood of requests leaves many rows, so these do not wait for the night. */
export const COUNTER_RULES: Rule[] = [
  { table: 'paces', since: 'next_turn', days: 2 },
  { table: 'stream_counts', since: 'expires_at', days: 0 },
  { table: 'throttles', since: 'expires_at', days: 0 },
];
