import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Scope } from '../../platform/access/scope';
import { insertMany, updateMany } from '../../platform/database/bulk';
import { json } from '../../platform/database/database';
import { emit, type DomainEvent } from '../../platform/events';
import { addDays, dayOf, now } from '../../platform/time';
import { levelOf, severityAt } from '../severities/severity';
import { FORMULA_VERSION, gradeOf, threatScore } from '../threat-scores/formula';
import { noRisks } from '../threat-scores/service';
import { IS_STALE } from './queue';
import type { Finding, StoredAssessment, StoredFinding } from './tables';

// These run as staff or as the product itself, on an assessment that `lockAssessment` has read.

const CHANGEABLE = [
  'name',
  'subject',
  'severity',
  'exploited',
  'cves',
  'evidence',
  'description',
  'solution',
  'review',
  'found_at',
  'resolved_at',
] as const;

export const isIncident = ({ origin }: Finding): boolean =>
  origin === 'breach' || origin === 'leak_post';

export function lockAssessment({ db }: Scope, uuid: string): Promise<StoredAssessment | undefined> {
  // Not the key too, so that adding a follower does not wait for this.
  return db
    .selectFrom('supplier_assessments')
    .selectAll()
    .where('uuid', '=', uuid)
    .forNoKeyUpdate()
    .executeTakeFirst();
}

export async function followersOf(
  { db }: Scope,
  uuid: string,
): Promise<{ uuid: string; company_uuid: string; name: string }[]> {
  return db
    .selectFrom('suppliers')
    .select(['uuid', 'company_uuid', 'name'])
    .where('assessment_uuid', '=', uuid)
    .orderBy('company_uuid')
    .execute();
}

/** Each follower hears of it under its own name for the supplier, and learns nothing of who acted. */
async function tellFollowers(
  scope: Scope,
  uuid: string,
  news: Pick<DomainEvent, 'event' | 'description' | 'severity' | 'data'>,
): Promise<void> {
  const product = { ...scope, actor: { ...scope.actor, userUuid: null } };
  for (const supplier of await followersOf(scope, uuid)) {
    await emit(product, supplier.company_uuid, [
      { ...news, subject_type: 'supplier', subject_uuid: supplier.uuid, subject: supplier.name },
    ]);
  }
}

/** Old breaches that a feed's first load brings are no news. */
export async function announceIncidents(
  scope: Scope,
  uuid: string,
  published: readonly Finding[],
): Promise<void> {
  const recent = published.filter(
    (finding) => isIncident(finding) && finding.found_at > addDays(now(), -365),
  );
  const [worst] = recent.sort((left, right) => left.severity - right.severity);
  if (!worst) return;
  const incidents = recent.map(({ name, subject, found_at }) => ({ name, subject, found_at }));
  await tellFollowers(scope, uuid, {
    event: 'supplier.breach_found',
    description: worst.name,
    severity: worst.severity,
    data: { incidents },
  });
}

/**
 * Stores what is present, and resolves what `isGone` proves to be. Staff's decisions stay. It
 * answers with the findings that followers see for the first time.
 */
export async function recordFindings(
  { db }: Scope,
  uuid: string,
  present: readonly Finding[],
  isGone: (finding: StoredFinding) => boolean,
  at: string,
): Promise<Finding[]> {
  // A feed may give a breach another title.
  const keyOf = (finding: Finding): string =>
    isIncident(finding) ? finding.rule : `${finding.rule} ${finding.subject}`;
  const seen = new Map(present.map((finding) => [keyOf(finding), finding]));
  const stored = await db
    .selectFrom('supplier_findings')
    .selectAll()
    .where('assessment_uuid', '=', uuid)
    .execute();
  const changes = stored
    .map((before) => {
      const finding = seen.get(keyOf(before));
      if (!finding)
        return {
          before,
          after: { ...before, resolved_at: before.resolved_at ?? (isGone(before) ? at : null) },
        };
      const isSame = !before.resolved_at && !isIncident(finding);
      const review = before.review === 'pending' ? finding.review : before.review;
      return {
        before,
        after: {
          ...before,
          ...finding,
          review,
          found_at: isSame ? before.found_at : finding.found_at,
          resolved_at: null,
        },
      };
    })
    .filter(({ before, after }) => !isDeepStrictEqual(before, after));
  const known = new Set(stored.map(keyOf));
  const added = [...seen]
    .filter(([key]) => !known.has(key))
    .map(([, finding]) => ({
      ...finding,
      uuid: randomUUID(),
      assessment_uuid: uuid,
      reviewed_at: null,
      resolved_at: null,
    }));
  await insertMany(db, 'supplier_findings', added);
  await updateMany(
    db,
    'supplier_findings',
    CHANGEABLE,
    changes.map(({ after }) => after),
  );
  const reviewed = changes
    .filter(({ before }) => before.review === 'pending')
    .map(({ after }) => after);
  return [...added, ...reviewed].filter(({ review }) => review === 'approved');
}

/** Works the score out again by the companies' own formula. One that was never assessed gets none. */
export async function rescoreSupplier(
  scope: Scope,
  before: StoredAssessment,
  at: string,
): Promise<void> {
  const { db } = scope;
  const { uuid } = before;
  const active = await db
    .selectFrom('supplier_findings')
    .selectAll()
    .where('assessment_uuid', '=', uuid)
    .where('review', '=', 'approved')
    .where('resolved_at', 'is', null)
    .orderBy('found_at', 'desc')
    .execute();
  const counts = noRisks().severity;
  for (const { severity } of active) counts[severityAt(severity)] += 1;
  const { score, terms } = threatScore(
    active.map(({ name, severity, exploited }) => ({
      name,
      severity: severityAt(severity),
      exploited,
      risk_type_uuid: '',
      risk_count: 1,
    })),
  );
  const breach = active.find(isIncident);
  const rating = before.assessed_at && {
    score,
    terms: json(terms),
    formula_version: FORMULA_VERSION,
  };
  const { is_stale: isStale } = await db
    .updateTable('supplier_assessments')
    .set({
      ...rating,
      counts: json(counts),
      latest_breach_at: breach?.found_at ?? null,
      latest_breach_link: breach?.link ?? null,
      latest_risk_at: active[0]?.found_at ?? null,
    })
    .where('uuid', '=', uuid)
    .returning(IS_STALE.as('is_stale'))
    .executeTakeFirstOrThrow();
  if (!rating) return;
  // A stale score is not carried into a month in which nobody measured it.
  if (score !== before.score || !isStale) {
    const snapshot = { score, formula_version: FORMULA_VERSION };
    await db
      .insertInto('supplier_snapshots')
      .values({ ...snapshot, assessment_uuid: uuid, day: dayOf(at) })
      .onConflict((conflict) => conflict.columns(['assessment_uuid', 'day']).doUpdateSet(snapshot))
      .execute();
  }
  if (before.score === null || gradeOf(score) <= gradeOf(before.score)) return;
  await tellFollowers(scope, uuid, {
    event: 'supplier.grade_dropped',
    description: `Grade dropped from ${gradeOf(before.score)} to ${gradeOf(score)}`,
    severity: levelOf(
      gradeOf(score) === 'B' ? 'medium' : gradeOf(score) === 'C' ? 'high' : 'critical',
    ),
    data: { from: before.score, to: score },
  });
}
