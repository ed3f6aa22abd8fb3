import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { MAX_SINGLE_ALERTS, type Alert, type AlertBatch, type AlertKind } from '../alerts/alert';
import { ALERT_KIND, isReadable } from '../alerts/reading';
import type { EmailChoices } from './schemas';

/** Alerts that differ in nothing that decides who is told, or how. */
export interface Tally {
  kind: AlertKind;
  subject_type: Alert['subject']['type'];
  severity: number | null;
  /** Who did it by hand. Whoever only began a scan or an import is told what it found. */
  author_uuid: string | null;
  assignee_uuid: string | null;
  is_internal: boolean;
  count: number;
  /** All of them, unless they are too many to tell one by one. */
  event_uuids: string[];
}

/** Counted by the database, as a batch can have 100,000 events. */
export async function tallyAlerts(scope: Scope, { eventUuids }: AlertBatch): Promise<Tally[]> {
  const { rows } = await sql<Tally>`
    select kind, subject_type, severity, case when is_by_hand then user_uuid end as author_uuid,
      case kind when 'assigned' then (data ->> 'to')::uuid
        when 'commented' then coalesce((data ->> 'to')::uuid,
          (select assigned_uuid from risks where risks.uuid = subject_uuid))
      end as assignee_uuid, is_internal,
      count(*), (array_agg(uuid))[1:${sql.lit(MAX_SINGLE_ALERTS)}] as event_uuids
    from (select *, ${ALERT_KIND} as kind from events
      where ${isAnyOf('uuid', eventUuids)} and ${isReadable(scope)}) as alert
    where kind is not null group by 1, 2, 3, 4, 5, 6`.execute(scope.db);
  return rows;
}

export interface Recipient {
  /** Null for the organisation's forwarding address. */
  uuid: string | null;
  choices: Partial<EmailChoices>;
  isConcerned(tally: Tally): boolean;
}

/** The staff who look after a company: its account manager and those who have worked on it, or else all. */
async function researchTeam({ db }: Scope, companyUuid: string): Promise<string[]> {
  const staff = await db
    .selectFrom('users')
    .select([
      'uuid',
      sql<boolean>`uuid in (select user_uuid from collaborators where company_uuid = ${companyUuid}
        union select account_manager_uuid from companies where uuid = ${companyUuid})`.as('knows'),
    ])
    .where('is_customer', '=', false)
    .where('is_invited', '=', false)
    .execute();
  const known = staff.filter(({ knows }) => knows);
  return (known.length > 0 ? known : staff).map(({ uuid }) => uuid);
}

/** Everyone whom some of a batch may concern, whatever their rights. The scope is SYSTEM's. */
export async function audienceOf(scope: Scope, batch: AlertBatch): Promise<Recipient[]> {
  const { companyUuid } = batch;
  const tallies = await tallyAlerts(scope, batch);
  const users = scope.db.selectFrom('users');
  const authors = tallies.flatMap((tally) => tally.author_uuid ?? []);
  const customers = await users
    .select('uuid')
    .where(isAnyOf('uuid', authors))
    .where('is_customer', '=', true)
    .execute();
  const isForStaff = ({ kind, author_uuid: author, is_internal: isInternal }: Tally): boolean =>
    ['commented', 'takedown_moved'].includes(kind) &&
    (isInternal || customers.some(({ uuid }) => uuid === author));
  const isForCompany = (tally: Tally): boolean =>
    tally.kind !== 'assigned' && !(tally.kind === 'commented' && isForStaff(tally));

  const team = tallies.some(isForStaff) ? await researchTeam(scope, companyUuid) : [];
  const named = [...team, ...tallies.flatMap((tally) => tally.assignee_uuid ?? [])];
  const candidates = await users
    .select(['uuid', 'company_uuid', 'notification_emails'])
    .where((eb) => eb.or([eb('company_uuid', '=', companyUuid), isAnyOf('uuid', named)]))
    .where('is_invited', '=', false)
    .execute();
  return [
    { uuid: null, choices: {}, isConcerned: isForCompany },
    ...candidates.map(({ uuid, company_uuid: own, notification_emails: choices }) => ({
      uuid,
      choices,
      isConcerned: (tally: Tally) =>
        tally.author_uuid !== uuid &&
        (tally.assignee_uuid === uuid ||
          (own === companyUuid && isForCompany(tally)) ||
          (team.includes(uuid) && isForStaff(tally))),
    })),
  ];
}
