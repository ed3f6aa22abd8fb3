import { sql, type RawBuilder } from 'kysely';
import { isAnyOf } from '../../platform/database/database';
import { UNFINISHED } from '../imports/job';

const named = (key: string): RawBuilder<string> => sql`(job.data ->> ${sql.lit(key)})::uuid`;

/** The jobs that do nothing unless a row awaits them, and what to do when none does. */
const AWAITED: [job: string, row: RawBuilder<unknown>, otherwise: string][] = [
  [
    'scan-turn',
    sql`scans where uuid = ${named('scanUuid')} and finished_at is null
      and turn = (job.data ->> 'turn')::int`,
    'Its scan has ended, or has gone on without it. Start another scan if one is needed.',
  ],
  [
    'import',
    sql`imports where uuid = ${named('uuid')} and ${isAnyOf('status', UNFINISHED)}`,
    'Its import has ended. If that failed, import the file again.',
  ],
  [
    'feed-import',
    sql`feed_imports where uuid = ${named('uuid')} and finished_at is null`,
    'Its import has ended. If that failed, load the feed again.',
  ],
  [
    'report-print',
    sql`reports where uuid = ${named('uuid')} and status = 'queued'`,
    'Its report no longer waits for a PDF. If that failed, edit and save the report.',
  ],
  [
    'mail-send',
    sql`mails where uuid = ${named('uuid')} and status = 'queued'`,
    'Its mail is no longer queued. If that failed, retry it from the outbox.',
  ],
  [
    'live-search',
    sql`live_searches where uuid = ${named('uuid')} and finished_at is null`,
    'Its search has ended. Search for the domain again.',
  ],
  [
    'lead-preview',
    sql`lead_previews where uuid = ${named('uuid')} and finished_at is null`,
    "Its preview has ended. Start another from the lead's page.",
  ],
  [
    'takedown-evidence',
    sql`takedowns where uuid = ${named('takedownUuid')} and evidence_gathering_status is null
      and evidence_run = (job.data ->> 'run')::int`,
    "Its gathering has ended. Gather the evidence again from the takedown's page.",
  ],
];

/** For a row of `pgboss.job`, read as the owner: why another attempt would do nothing, or null. */
export const RETRY_OBSTACLE = sql<string | null>`case job.name ${sql.join(
  AWAITED.map(
    ([job, row, otherwise]) =>
      sql`when ${sql.lit(job)} then case when not exists (select from ${row}) then ${otherwise}::text end`,
  ),
  sql` `,
)} end`;
