import { isDeepStrictEqual } from 'node:util';
import { asProduct, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { insertMany, updateMany } from '../../platform/database/bulk';
import { isAnyOf, type Db } from '../../platform/database/database';
import { emit } from '../../platform/events';
import { now } from '../../platform/time';
import { bearsOnVectors, reviewVectors } from '../attack-vectors/review';
import { mediaOf } from '../media/queries';
import { removeMedia } from '../media/service';
import { rescorePeople } from '../people/scores';
import { rescore } from '../threat-scores/service';
import { eventsOf } from './events';
import { applyExploitation, dueAt } from './lifecycle';
import { updateRollups, type RiskChange } from './rollups';
import type { StoredRisk } from './tables';

export interface Cause {
  /** For the audit trail. */
  action: string;
  changes?: object;
  /** Keeps the events out of the activity feed, for a caller that writes its own summary. */
  quiet?: boolean;
}

const CHANGEABLE = [
  'name',
  'risk_type_uuid',
  'sources',
  'subject',
  'subject_type',
  'host_uuid',
  'port_uuid',
  'check_name',
  'person_uuid',
  'guard',
  'found_by',
  'exploited',
  'cves',
  'confirmed_cves',
  'kev_cves',
  'weakness',
  'search_text',
  'first_seen_at',
  'last_seen_at',
  'observed_severity',
  'severity',
  'status',
  'review',
  'assigned_uuid',
  'ignored_until',
  'resolved_at',
  'resolved_comment',
  'reopened_at',
  'due_at',
  'updated_at',
] as const;

async function exploitedAmong(db: Db, cves: readonly string[]): Promise<Set<string>> {
  if (cves.length === 0) return new Set();
  const rows = await db
    .selectFrom('cve_exploitations')
    .select('cve')
    .where(isAnyOf('cve', [...new Set(cves)]))
    .execute();
  return new Set(rows.map(({ cve }) => cve));
}

/** Fills in what follows from a risk's other columns, and drops the changes that change nothing. */
async function settle(
  { db }: Scope,
  companyUuid: string,
  proposed: readonly RiskChange[],
): Promise<RiskChange[]> {
  const additions = proposed.filter(({ before }) => !before).length;
  const company = db
    .selectFrom('companies')
    .select(['due_days', 'last_risk_number'])
    .where('uuid', '=', companyUuid);
  const { due_days: dueDays, last_risk_number: lastNumber } =
    await company.executeTakeFirstOrThrow();
  if (additions > 0) {
    await db
      .updateTable('companies')
      .set({ last_risk_number: lastNumber + additions })
      .where('uuid', '=', companyUuid)
      .execute();
  }

  const kev = await exploitedAmong(
    db,
    proposed.flatMap(({ after }) => after?.cves ?? []),
  );
  let number = lastNumber;
  const updatedAt = now();
  return proposed.flatMap(({ before, after }): RiskChange[] => {
    if (!after) return [{ before }];
    const rated = applyExploitation(after, kev);
    const settled: StoredRisk = {
      ...rated,
      number: before?.number ?? ++number,
      due_at: dueAt(rated, dueDays),
      search_text: [after.name, after.subject, ...after.cves].join('\n').toLowerCase(),
    };
    if (isDeepStrictEqual(settled, before)) return [];
    return [{ before, after: { ...settled, updated_at: updatedAt } }];
  });
}

async function save({ db }: Scope, changes: readonly RiskChange[]): Promise<void> {
  const added = changes.flatMap(({ before, after }) => (after && !before ? [after] : []));
  const updated = changes.flatMap(({ before, after }) => (after && before ? [after] : []));
  const removed = changes.flatMap(({ before, after }) => (before && !after ? [before.uuid] : []));
  await insertMany(db, 'risks', added);
  await updateMany(db, 'risks', CHANGEABLE, updated);
  if (removed.length > 0) await db.deleteFrom('risks').where(isAnyOf('uuid', removed)).execute();
}

/** No foreign key takes a deleted entry's files with it. */
async function removeFiles(scope: Scope, changes: readonly RiskChange[]): Promise<void> {
  const entries = changes.flatMap(({ before, after }) =>
    before?.kind === 'Intelligence' && !after ? [before] : [],
  );
  if (entries.length === 0) return;
  const files = await mediaOf(scope, 'intelligence', entries);
  await removeMedia(
    scope,
    files.map(({ uuid }) => uuid),
  );
}

/**
 * The only writer of the risks table. With the rows it keeps the rollups, the score, the audit
 * trail, the events and the attack vectors, all in the caller's transaction. The caller must have taken
 * `lockInventory` before it read the `before` rows.
 */
export async function commitChanges(
  caller: Scope,
  companyUuid: string,
  proposed: readonly RiskChange[],
  cause: Cause,
): Promise<void> {
  const changes = await settle(caller, companyUuid, proposed);
  if (changes.length === 0) return;
  await save(caller, changes);
  caller.journal?.noteRisks(changes);
  if (changes.some(bearsOnVectors)) reviewVectors(caller, companyUuid);
  await asProduct(caller, async (scope) => {
    const subjectUuids = changes.flatMap(({ before, after }) => (after ?? before)?.uuid ?? []);
    const people = changes.flatMap(({ before, after }) =>
      [before, after].flatMap((risk) => risk?.person_uuid ?? []),
    );
    await audit(scope, {
      companyUuid,
      action: cause.action,
      subjectUuids,
      // The trail outlives a guard and an erasure, so it holds nothing that was written about a person.
      changes: people.length > 0 ? undefined : cause.changes,
    });
    await emit(scope, companyUuid, eventsOf(companyUuid, changes, cause.quiet ?? false));
    if (await updateRollups(scope.db, changes)) await rescore(scope, companyUuid);
    await rescorePeople(scope, people);
    await removeFiles(scope, changes);
  });
}
