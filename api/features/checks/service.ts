import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { found } from '../../platform/errors';
import { followLicencesJob } from '../free-licence/following';
import { differences, refuseLogoSchedule, requireKeptOn, requireSameUuid } from './edits';
import type { CheckChanges } from './schemas';

export async function updateCheck(
  scope: Scope,
  uuid: string,
  { uuid: given, ...changes }: CheckChanges,
): Promise<void> {
  requireStaff(scope.actor);
  requireSameUuid(uuid, given);
  const before = found(
    await scope.db
      .selectFrom('checks')
      .selectAll()
      .where('uuid', '=', uuid)
      .forNoKeyUpdate()
      .executeTakeFirst(),
    'Check',
  );
  if (before.key === 'discovery') requireKeptOn(before.name, changes);
  const changed = differences(before, changes);
  if (Object.keys(changed).length === 0) return;
  if (before.key === 'logo_search' && changed.frequency) refuseLogoSchedule(before.name);
  await scope.db.updateTable('checks').set(changes).where('uuid', '=', uuid).execute();
  if (changed.is_pro) await scope.enqueue(followLicencesJob, {});
  if (before.key === 'look_alikes' && changed.frequency) {
    await scope.db
      .updateTable('checks')
      .set({ frequency: changes.frequency })
      .where('key', '=', 'logo_search')
      .execute();
  }
  await audit(scope, {
    companyUuid: null,
    action: 'check.updated',
    subjectUuids: [uuid],
    changes: changed,
  });
}
