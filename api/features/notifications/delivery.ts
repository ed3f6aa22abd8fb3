import type { Insertable } from 'kysely';
import type { Actor } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { insertMany } from '../../platform/database/bulk';
import type { Tables } from '../../platform/database/tables';
import { now } from '../../platform/time';
import { MAX_SINGLE_ALERTS, type AlertBatch } from '../alerts/alert';
import { audienceOf, tallyAlerts, type Recipient, type Tally } from './audience';
import { notificationMail } from './mailing';
import { asReader, forwardingAddress, organisationReader, readerOf } from './readers';
import { timingOf } from './settings';
import type { KindCounts } from './tables';

type Row = Insertable<Tables['notifications']>;
type Contents = Omit<Row, 'company_uuid' | 'user_uuid' | 'was_confined' | 'created_at'>;

/** One for each alert, or one for all of them. */
function contentsOf(tallies: Tally[], { choices }: Recipient): Contents[] {
  if (tallies.reduce((sum, { count }) => sum + count, 0) <= MAX_SINGLE_ALERTS) {
    return tallies.flatMap(({ event_uuids: uuids, subject_type: type, severity }) =>
      uuids.map((uuid) => ({
        event_uuid: uuid,
        counts: null,
        sample_uuids: [uuid],
        subject_types: [type],
        severity,
        awaited_mail: timingOf(choices, [severity]),
      })),
    );
  }
  const counts: KindCounts = {};
  for (const { kind, count } of tallies) counts[kind] = (counts[kind] ?? 0) + count;
  const levels = tallies.map(({ severity }) => severity);
  const rated = levels.filter((level) => level !== null);
  return [
    {
      event_uuid: null,
      counts,
      sample_uuids: tallies.flatMap((tally) => tally.event_uuids),
      subject_types: [...new Set(tallies.map((tally) => tally.subject_type))],
      severity: rated.length > 0 ? Math.min(...rated) : null,
      awaited_mail: timingOf(choices, levels),
    },
  ];
}

async function rightsOf(
  scope: Scope,
  { uuid }: Recipient,
  companyUuid: string,
): Promise<Actor | undefined> {
  if (uuid) return readerOf(scope, uuid);
  return (await forwardingAddress(scope, companyUuid))
    ? organisationReader(companyUuid)
    : undefined;
}

/** Gives each person what concerns them of a batch, as far as they may read it. The scope is SYSTEM's. */
export async function notify(scope: Scope, batch: AlertBatch): Promise<void> {
  const { companyUuid } = batch;
  const createdAt = scope.happensAt ?? now();
  // Most of a company's users have the same rights, and so the same counts.
  const byRights = new Map<string, Tally[]>();
  const rows: Row[] = [];
  for (const recipient of await audienceOf(scope, batch)) {
    const actor = await rightsOf(scope, recipient, companyUuid);
    if (!actor) continue;
    const rights = JSON.stringify({ ...actor, userUuid: null });
    const readable =
      byRights.get(rights) ?? (await asReader(scope, actor, (own) => tallyAlerts(own, batch)));
    byRights.set(rights, readable);
    const concerning = readable.filter((tally) => recipient.isConcerned(tally));
    for (const contents of contentsOf(concerning, recipient)) {
      if (!recipient.uuid && !contents.awaited_mail) continue;
      rows.push({
        ...contents,
        company_uuid: companyUuid,
        user_uuid: recipient.uuid,
        was_confined: actor.isConfined,
        created_at: createdAt,
      });
    }
  }
  await insertMany(scope.db, 'notifications', rows);
  if (rows.some((row) => row.awaited_mail === 'immediate'))
    await scope.enqueue(notificationMail, {});
}
