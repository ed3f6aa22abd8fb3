import type { Scope } from '../../platform/access/scope';
import { ApiError } from '../../platform/errors';
import type { InScope } from '../../platform/http/route';
import { now } from '../../platform/time';
import { lockInventory } from '../assets/service';
import { importJob } from './job';
import { entryBefore, risksOf, workedOn } from './later-work';
import { undoList } from './lists/service';
import { requireImporter } from './permissions';
import { getImport } from './queries';
import { auditImport } from './records';
import { alreadyWorkedOn, cannotUndo } from './refusals';
import type { ScanImport } from './schemas';

async function requireUndoable(scope: Scope, uuid: string): Promise<ScanImport> {
  const stored = await getImport(scope, uuid);
  requireImporter(scope.actor, stored.kind);
  if (stored.undo_until && !stored.error) return stored;
  throw cannotUndo(stored);
}

/** A short transaction for each step, latest first. The job looks again, as this holds no lock. */
async function requireUntouched(
  inScope: InScope,
  uuid: string,
  companyUuid: string,
): Promise<void> {
  const seen = new Set<string>();
  let entry = await inScope((scope) => entryBefore(scope, uuid));
  while (entry) {
    const current = entry;
    entry = await inScope(async (scope) => {
      if ((await workedOn(scope, [companyUuid], current)).size > 0) throw alreadyWorkedOn();
      for (const { risk, hasChanged } of await risksOf(scope, current)) {
        if (hasChanged && !seen.has(risk.uuid)) {
          const name = risk.review === 'approved' ? `"${risk.name}"` : 'an unpublished risk';
          const message = `A later scan or import has changed ${name}, which this import also wrote. Undo any later import first.`;
          throw new ApiError(409, 'IMPORT_SUPERSEDED', message);
        }
        seen.add(risk.uuid);
      }
      return entryBefore(scope, uuid, current.position);
    });
  }
}

/** Takes back an import that nobody has worked on since, or stops one that is running and takes that back. */
export async function undoImport(inScope: InScope, uuid: string): Promise<ScanImport> {
  const {
    kind,
    status,
    company_uuid: companyUuid,
  } = await inScope((scope) => requireUndoable(scope, uuid));
  const isStepped = companyUuid !== null && (kind === null || kind === 'risks');
  if (isStepped && status === 'complete') await requireUntouched(inScope, uuid, companyUuid);
  return inScope(async (scope) => {
    await lockInventory(scope, companyUuid ?? uuid);
    await requireUndoable(scope, uuid);
    const stored = await scope.db
      .updateTable('imports')
      .set({ status: 'undoing', undo_until: null, heartbeat_at: now() })
      .where('uuid', '=', uuid)
      .returningAll()
      .executeTakeFirstOrThrow();
    if (isStepped)
      await scope.enqueue(importJob, { uuid, companyUuid, userUuid: scope.actor.userUuid });
    else await undoList(scope, stored);
    await auditImport(scope, stored, 'undone');
    return getImport(scope, uuid);
  });
}
