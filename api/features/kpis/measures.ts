import { sql, type RawBuilder } from 'kysely';

export const KPI_UNITS = ['count', 'hours'] as const;

interface Measure {
  key: string;
  label: string;
  unit: (typeof KPI_UNITS)[number];
  /** Which way is good news. Null when it is neither. */
  better: 'up' | 'down' | null;
  /** An aggregate over its source's rows of one period. */
  value: RawBuilder<unknown>;
}

/** Rows that have a `company_uuid` and happened `at` a time, and what is measured of them. */
interface Source {
  rows: RawBuilder<unknown>;
  measures: Measure[];
}

function count(key: string, label: string, better: Measure['better'], only = sql`true`): Measure {
  return { key, label, unit: 'count', better, value: sql`count(*) filter (where ${only})` };
}

function dailyRisks(key: string, label: string, measure: string): Measure {
  const value = sql`sum(risk_count) filter (where measure = ${measure})`;
  return { key, label, unit: 'count', better: null, value };
}

function medianHours(key: string, label: string): Measure {
  const value = sql`round((percentile_cont(0.5) within group
    (order by date_part('epoch', at - began_at)) / 3600)::numeric, 1)`;
  return { key, label, unit: 'hours', better: 'down', value };
}

export const SOURCES: Source[] = [
  {
    rows: sql`select uuid as company_uuid, created_at as at from companies`,
    measures: [count('companies_added', 'Companies added', 'up')],
  },
  {
    rows: sql`select company_uuid, created_at as at from users where is_customer`,
    measures: [count('users_added', 'Customer users added', 'up')],
  },
  {
    rows: sql`select company_uuid, finished_at as at, status from scans`,
    measures: [
      count('scans_completed', 'Scans completed', 'up', sql`status = 'complete'`),
      count('scans_failed', 'Scans failed', 'down', sql`status = 'failed'`),
    ],
  },
  {
    rows: sql`select company_uuid, day::timestamp at time zone 'UTC' as at, measure, risk_count
      from risk_days where measure in ('found', 'critical')`,
    measures: [
      dailyRisks('risks_found', 'Risks found', 'found'),
      dailyRisks('critical_risks_found', 'Critical risks found', 'critical'),
    ],
  },
  {
    rows: sql`select company_uuid, resolved_at as at, coalesce(reopened_at, created_at) as began_at
      from risks where review = 'approved' and status = 'resolved'`,
    measures: [
      count('risks_resolved', 'Risks resolved', 'up'),
      medianHours('time_to_resolve', 'Median time to resolve'),
    ],
  },
  {
    rows: sql`select company_uuid, created_at as at from takedowns`,
    measures: [count('takedowns_requested', 'Takedowns requested', null)],
  },
  {
    rows: sql`select company_uuid, finished_at as at, created_at as began_at
      from takedowns where status = 'finished'`,
    measures: [
      count('takedowns_finished', 'Takedowns finished', 'up'),
      medianHours('time_to_take_down', 'Median takedown time'),
    ],
  },
  {
    rows: sql`select company_uuid, created_at as at from comments
        where leaves = 'waiting' and not is_internal
      union all select company_uuid, created_at from vip_messages where leaves = 'waiting'`,
    measures: [count('customer_messages', 'Customer messages', null)],
  },
];
