import { sql } from 'kysely';
import { z } from 'zod';
import type { JobName, Scope } from '../../platform/access/scope';
import { chunksOf } from '../../platform/chunks';
import { MAX_SINGLE_ALERTS, type Alert, type AlertBatch } from '../alerts/alert';
import { readAlerts } from '../alerts/reading';
import { asReader, silenceOf, wants } from './hearing';
import type { IntegrationKind, StoredDelivery } from './tables';

const ROWS_AN_INSERT = 1000;

export const deliver: JobName<{ uuid: string }> = {
  name: 'integration-deliver',
  parse: (data) => z.object({ uuid: z.string() }).parse(data),
};

/** Jira gets no summary, as only a risk's own ticket can be linked to it and start its retest. */
function contentsOf(
  channel: IntegrationKind,
  batch: AlertBatch,
  alerts: Alert[],
): Pick<StoredDelivery, 'source_uuid' | 'topic' | 'event_uuids'>[] {
  if (channel === 'jira' || alerts.length <= MAX_SINGLE_ALERTS)
    return alerts.map(({ uuid, kind }) => ({
      source_uuid: uuid,
      topic: kind,
      event_uuids: [uuid],
    }));
  return [
    { source_uuid: batch.uuid, topic: 'summary', event_uuids: alerts.map(({ uuid }) => uuid) },
  ];
}

/** Queues what each integration is to be told of a batch. For a system scope. A repeat adds nothing. */
export async function queueDeliveries(scope: Scope, batch: AlertBatch): Promise<void> {
  const { companyUuid } = batch;
  const listeners = await scope.db
    .selectFrom('integrations')
    .select(['uuid', 'company_uuid', 'kind', 'rules'])
    .where('enabled', '=', true)
    .where(
      sql<boolean>`(company_uuid = ${companyUuid}
        or organisation_uuid = (select organisation_uuid from companies where uuid = ${companyUuid}))`,
    )
    .where(silenceOf(companyUuid), 'is', null)
    // One that is deleted meanwhile must not fail the whole batch.
    .forKeyShare()
    .execute();
  if (listeners.length === 0) return;
  const alerts = await asReader(scope, companyUuid, (reader) =>
    readAlerts(reader, batch.eventUuids),
  );
  for (const listener of listeners) {
    const wanted = alerts.filter((alert) => wants(listener, alert));
    if (wanted.length === 0) continue;
    const shared = {
      company_uuid: listener.company_uuid,
      integration_uuid: listener.uuid,
      child_company_uuid: companyUuid,
    };
    for (const contents of chunksOf(contentsOf(listener.kind, batch, wanted), ROWS_AN_INSERT))
      await scope.db
        .insertInto('integration_deliveries')
        .values(contents.map((content) => ({ ...shared, ...content })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    await scope.enqueue(deliver, { uuid: listener.uuid });
  }
}
