import { actAs, widen, type Scope } from '../../platform/access/scope';
import { actionOf } from '../bulk-operations/actions';
import { getOperation } from '../bulk-operations/queries';
import type { BulkRequest } from '../bulk-operations/schemas';
import { startOperation } from '../bulk-operations/service';
import { closeOperation, pendingOf, takeStep } from '../bulk-operations/steps';
import type { Cast } from './cast';

/** Only the tag changes anything. The others show why companies are skipped. */
export async function seedBulkOperations(system: Scope, { companies, staff }: Cast): Promise<void> {
  const { acme, globex, northwind, initech } = companies;
  const others = [globex, northwind, initech];
  const requests: (BulkRequest & { company_uuids: string[] })[] = [
    { action: 'licence', license: 'pro', company_uuids: [acme, northwind] },
    { action: 'scan', company_uuids: [acme, ...others] },
    { action: 'tag', name: 'Production', category: 'Environment', company_uuids: others },
  ];
  const scope = await widen(system, { userUuid: staff });
  for (const request of requests) {
    const uuid = await startOperation(scope, request, request.company_uuids.length);
    const action = actionOf((await getOperation(scope, uuid)).change);
    for (const result of await pendingOf(scope, uuid)) await takeStep(scope, action, result.uuid);
    await closeOperation(scope, uuid);
  }
  await actAs(system.db, system.actor);
}
