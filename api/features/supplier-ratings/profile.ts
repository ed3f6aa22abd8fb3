import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { invalid } from '../../platform/errors';
import { SUPPLIER_INTEL } from './queue';
import type { ProfileChanges } from './schemas';

export async function updateProfile(
  scope: Scope,
  uuid: string,
  changes: ProfileChanges,
): Promise<void> {
  const { db } = scope;
  const { sector } = changes;
  if (
    sector &&
    !(await db
      .selectFrom('industries')
      .select('uuid')
      .where('name', '=', sector)
      .executeTakeFirst())
  ) {
    throw invalid('sector', `"${sector}" is not one of the industries.`);
  }
  if (Object.keys(changes).length === 0) return;
  await db.updateTable('supplier_assessments').set(changes).where('uuid', '=', uuid).execute();
  await audit(scope, {
    companyUuid: null,
    action: 'supplier_assessment.updated',
    subjectUuids: [uuid],
    changes,
  });
  if (changes.name) await scope.enqueue(SUPPLIER_INTEL, { uuid });
}
