import type { Scope } from '../../platform/access/scope';
import { found } from '../../platform/errors';
import { requireUnlocked, STAND_INS, type ShownRisk } from '../free-licence/stand-ins';
import { isNamed, isReadable } from './filters';
import type { Kind, StoredRisk } from './tables';

/** The stand-ins for those of the named risks that are not among the ones read. */
export async function standInsFor(
  scope: Scope,
  uuids: readonly string[],
  read: readonly { uuid: string }[],
  kind?: Kind,
): Promise<ShownRisk[]> {
  const have = new Set(read.map(({ uuid }) => uuid));
  const missing = uuids.filter((uuid) => !have.has(uuid));
  if (missing.length === 0 || scope.actor.isStaff) return [];
  return scope.db
    .selectFrom(STAND_INS)
    .selectAll()
    .where(isNamed(scope, missing, kind))
    .execute();
}

export async function loadShownRisks(
  scope: Scope,
  uuids: readonly string[],
  kind?: Kind,
): Promise<ShownRisk[]> {
  const read = await scope.db
    .selectFrom('risks')
    .selectAll()
    .where(isReadable(scope, uuids, kind))
    .execute();
  return [...read, ...(await standInsFor(scope, uuids, read, kind))];
}

/** The risk or its stand-in. */
export async function getShownRisk(scope: Scope, uuid: string, kind?: Kind): Promise<ShownRisk> {
  return found((await loadShownRisks(scope, [uuid], kind))[0], kind ?? 'Risk');
}

/** Refuses a locked one. */
export async function getStoredRisk(scope: Scope, uuid: string): Promise<StoredRisk> {
  const risk = await getShownRisk(scope, uuid);
  requireUnlocked(risk);
  return risk;
}
