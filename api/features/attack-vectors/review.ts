import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { jobActor } from '../../platform/access/actor';
import { widen, type Scope } from '../../platform/access/scope';
import { insertMany, updateMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import { emit, type DomainEvent } from '../../platform/events';
import { now } from '../../platform/time';
import { lockInventory } from '../assets/service';
import { hasFreeLicence } from '../checks/controls';
import { MAX_FEED_EVENTS } from '../risks/events';
import type { RiskChange } from '../risks/rollups';
import { LEAK_KINDS } from '../risks/tables';
import { IS_LIVE, loadGround } from './ground';
import { RULES, type Derived } from './rules';
import type { Path, StoredVector } from './tables';

/** Open at once. The oldest of the rest opens when one of these closes. */
const MAX_FOR_A_RULE = 200;

export const CHANGEABLE = [
  'name',
  'description',
  'subject',
  'severity',
  'fix',
  'fix_step',
  'steps',
  'risk_uuids',
  'broken_step',
  'opened_at',
  'closed_at',
] as const;

export function withRiskUuids<Given extends Path>(
  path: Given,
): Given & Pick<StoredVector, 'risk_uuids'> {
  return { ...path, risk_uuids: [...new Set(path.steps.flatMap((step) => step.risk_uuids))] };
}

export function bearsOnVectors({ before, after }: RiskChange): boolean {
  if (before && (before.status !== after?.status || before.review !== after.review)) return true;
  return [before, after].some(
    (risk) =>
      risk &&
      (risk.weakness !== null ||
        risk.exploited ||
        risk.person_uuid !== null ||
        LEAK_KINDS.includes(risk.kind)),
  );
}

function vectorEvent(vector: StoredVector): DomainEvent {
  const broken = vector.steps[vector.broken_step ?? -1];
  return {
    event: vector.closed_at ? 'attack_vector.closed' : 'attack_vector.opened',
    subject_type: 'attack_vector',
    subject_uuid: vector.uuid,
    subject: vector.name,
    description: vector.closed_at ? 'Attack vector closed' : 'Attack vector opened',
    severity: vector.severity,
    data: { asset: vector.subject, rule: vector.rule, broken_step: broken?.title },
  };
}

/** Tells of vectors that opened or closed, unless the licence withholds them. */
export async function announce(
  scope: Scope,
  companyUuid: string,
  vectors: readonly StoredVector[],
): Promise<void> {
  if (vectors.length === 0 || (await hasFreeLicence(scope, companyUuid))) return;
  const worstFirst = vectors.toSorted((left, right) => left.severity - right.severity);
  await emit(
    scope,
    companyUuid,
    worstFirst.map((vector, index) => ({
      ...vectorEvent(vector),
      in_feed: index < MAX_FEED_EVENTS,
    })),
  );
}

/** The first step all of whose risks have ended. */
export function brokenStepOf({ steps }: Path, live: ReadonlySet<string>): number | null {
  const index = steps.findIndex(
    ({ risk_uuids: uuids }) => uuids.length > 0 && !uuids.some((uuid) => live.has(uuid)),
  );
  return index < 0 ? null : index;
}

export async function liveAmong({ db }: Scope, uuids: string[]): Promise<Set<string>> {
  if (uuids.length === 0) return new Set();
  const rows = await db
    .selectFrom('risks')
    .select('uuid')
    .where(isAnyOf('uuid', uuids))
    .where(IS_LIVE)
    .execute();
  return new Set(rows.map(({ uuid }) => uuid));
}

function keyOf({ rule, anchor_uuid: anchor }: Pick<StoredVector, 'rule' | 'anchor_uuid'>): string {
  return `${rule} ${anchor}`;
}

/** What the rules find now, by key. The limit never pushes out one that is open. */
async function deriveVectors(
  scope: Scope,
  companyUuid: string,
): Promise<Map<string, Derived & Pick<StoredVector, 'rule' | 'risk_uuids'>>> {
  const ground = await loadGround(scope, companyUuid);
  const open = await scope.db
    .selectFrom('attack_vectors')
    .select(['rule', 'anchor_uuid'])
    .where('company_uuid', '=', companyUuid)
    .where('closed_at', 'is', null)
    .execute();
  const openKeys = new Set(open.map(keyOf));
  const paths = Object.entries(RULES).flatMap(([rule, derive]) =>
    derive(ground)
      .map((path) => ({ ...path, rule }))
      .sort((left, right) => Number(openKeys.has(keyOf(right))) - Number(openKeys.has(keyOf(left))))
      .slice(0, MAX_FOR_A_RULE),
  );
  return new Map(paths.map((path) => [keyOf(path), withRiskUuids(path)]));
}

async function review(scope: Scope, companyUuid: string): Promise<void> {
  const { db, happensAt: at = now() } = scope;
  await lockInventory(scope, companyUuid);
  const derived = await deriveVectors(scope, companyUuid);
  const anchors = [...derived.values()].map((path) => path.anchor_uuid);
  const stored = await db
    .selectFrom('attack_vectors')
    .selectAll()
    .where('company_uuid', '=', companyUuid)
    .where(
      sql<boolean>`(closed_at is null or rule is null or anchor_uuid = any(${anchors}::uuid[]))`,
    )
    .execute();
  const live = await liveAmong(
    scope,
    stored.filter((vector) => !derived.has(keyOf(vector))).flatMap((vector) => vector.risk_uuids),
  );

  const changed = stored
    .map((before) => {
      const path = derived.get(keyOf(before));
      const broken = brokenStepOf(before, live);
      const isOpen = before.rule ? path !== undefined : broken === null;
      const opened = {
        ...before,
        ...path,
        closed_at: null,
        broken_step: null,
        opened_at: before.closed_at ? at : before.opened_at,
      };
      const closed = before.closed_at ? before : { ...before, closed_at: at, broken_step: broken };
      return { before, after: isOpen ? opened : closed };
    })
    .filter(({ before, after }) => !isDeepStrictEqual(before, after));
  const known = new Set(stored.map(keyOf));
  const added = [...derived]
    .filter(([key]) => !known.has(key))
    .map(([, path]) => ({
      ...path,
      uuid: randomUUID(),
      company_uuid: companyUuid,
      broken_step: null,
      opened_at: at,
      closed_at: null,
    }));
  await insertMany(db, 'attack_vectors', added);
  await updateMany(
    db,
    'attack_vectors',
    CHANGEABLE,
    changed.map(({ after }) => after),
  );

  const turned = [
    ...added,
    ...changed
      .filter(({ before, after }) => before.closed_at !== after.closed_at)
      .map(({ after }) => after),
  ];
  await announce(scope, companyUuid, turned);
}

/** Opens and closes a company's attack vectors at the end of this transaction, as the product itself. */
export function reviewVectors(scope: Scope, companyUuid: string): void {
  scope.beforeCommit(`attack-vectors:${companyUuid}`, async () =>
    review(await widen(scope, jobActor(companyUuid)), companyUuid),
  );
}
