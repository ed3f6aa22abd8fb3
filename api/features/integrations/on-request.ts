import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { pastTenants, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json } from '../../platform/database/database';
import { ApiError } from '../../platform/errors';
import type { InScope } from '../../platform/http/route';
import type { Outbound } from '../../platform/outbound/outbound';
import { now } from '../../platform/time';
import { openCredentials } from './credentials';
import { attemptOf } from './delivering';
import { testMessage } from './message';
import { reasonForSilence } from './parcels';
import { getDelivery, getIntegration } from './queries';
import { deliver } from './queue';
import type { Delivery } from './schemas';
import { send } from './sending';

async function requireHeard(
  scope: Scope,
  integrationUuid: string,
  companyUuid: string,
): Promise<void> {
  const silence = await pastTenants(scope, (wide) =>
    reasonForSilence(wide, integrationUuid, companyUuid),
  );
  if (silence) throw new ApiError(422, 'NOT_SENDABLE', silence);
}

/** Sends a test at once, even while the integration is off. It is logged, and not retried. */
export async function testIntegration(
  inScope: InScope,
  outbound: Outbound,
  uuid: string,
): Promise<Delivery> {
  const deliveryUuid = randomUUID();
  const parcel = await inScope(async (scope) => {
    const integration = await getIntegration(scope, uuid);
    const { company_uuid: companyUuid, name } = integration;
    await requireHeard(scope, uuid, companyUuid);
    await audit(scope, { companyUuid, action: 'integration.tested', subjectUuids: [uuid] });
    const credentials = openCredentials(scope, integration);
    return { integration, credentials, deliveryUuid, message: testMessage(name, now()) };
  });
  const outcome = await send(outbound, parcel);
  return inScope(async (scope) => {
    const { company_uuid: companyUuid } = await getIntegration(scope, uuid);
    await scope.db
      .updateTable('integrations')
      .set({ problem: outcome.status === 'failed' ? outcome.note : null })
      .where('uuid', '=', uuid)
      .execute();
    await scope.db
      .insertInto('integration_deliveries')
      .values({
        uuid: deliveryUuid,
        source_uuid: deliveryUuid,
        company_uuid: companyUuid,
        child_company_uuid: companyUuid,
        integration_uuid: uuid,
        topic: 'test',
        event_uuids: [],
        status: outcome.status,
        attempts: json([attemptOf(outcome)]),
        next_attempt_at: null,
      })
      .execute();
    return getDelivery(scope, deliveryUuid);
  });
}

/** Sends a delivery again, under the same id and with its retries renewed. */
export async function replayDelivery(scope: Scope, uuid: string): Promise<Delivery> {
  const delivery = await getDelivery(scope, uuid);
  const integration = await getIntegration(scope, delivery.integration_uuid);
  if (delivery.topic === 'test')
    throw new ApiError(422, 'NOT_SENDABLE', 'A test is not replayed. Send another.');
  if (!integration.enabled)
    throw new ApiError(422, 'NOT_SENDABLE', 'Turn the integration on first.');
  await requireHeard(scope, integration.uuid, delivery.child_company_uuid);
  await scope.db
    .updateTable('integration_deliveries')
    .set({ status: 'queued', tries: 0, next_attempt_at: sql`now()` })
    .where('uuid', '=', uuid)
    .execute();
  await scope.enqueue(deliver, { uuid: integration.uuid });
  await audit(scope, {
    companyUuid: integration.company_uuid,
    action: 'integration.replayed',
    subjectUuids: [integration.uuid],
  });
  return getDelivery(scope, uuid);
}
