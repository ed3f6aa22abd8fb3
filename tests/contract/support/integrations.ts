import { onTestFinished, vi } from 'vitest';
import { ALERT_KINDS } from '../../../api/features/alerts/alert';
import { retryScheduleJob } from '../../../api/features/integrations/jobs';
import type { Client } from '../../harness/client';
import type { Demo } from '../../harness/demo';
import { startWebhookReceiver } from '../../lab/receivers';
import { rowsOf } from './accounts';
import { alertsTold } from './alerts';
import { runJob } from './jobs';
import { dataOf } from './replies';

export const RECEIVER_VARIABLES = {
  ALLOW_CIDRS: '127.0.0.1/32',
  PUBLIC_URL: 'https://parapet.example',
};
export const EVERYTHING = [{ kinds: ALERT_KINDS, min_severity: 'informational' }];

export async function forTest<Receiver extends { stop(): void }>(starting: Promise<Receiver>) {
  const receiver = await starting;
  onTestFinished(receiver.stop);
  return receiver;
}

export function integrate(client: Client, kind: string, url: string, fields = {}) {
  return dataOf(
    client.post('/v1/integrations', { kind, name: kind, url, rules: EVERYTHING, ...fields }),
  );
}

/** A receiver, and an integration whose secret it has. */
export async function webhookOf(client: Client, fields = {}) {
  const receiver = await forTest(startWebhookReceiver());
  const given = {
    kind: 'webhook',
    name: 'Hook',
    url: `${receiver.url}/hush-path`,
    rules: EVERYTHING,
  };
  const { body } = await client.post('/v1/integrations', { ...given, ...fields });
  receiver.trusted.secret = body.signing_secret;
  return {
    ...receiver,
    uuid: body.data.uuid,
    path: `/v1/integrations/${body.data.uuid}`,
    log: () =>
      client.read(`/v1/integration-deliveries?integration_uuid=${body.data.uuid}&limit=100`),
    heard: () => receiver.accepted().map((request) => request.body),
  };
}

/** Waits until nothing is due, other than for an integration that was asked to wait. */
export function settled(demo: Demo) {
  const due = `select from integration_deliveries join integrations on integrations.uuid = integration_uuid
    where next_attempt_at <= now() and coalesce(busy_until < now() + interval '3 minutes', true)`;
  return vi.waitUntil(async () => (await rowsOf(demo, due)).length === 0, { timeout: 60_000 });
}

/** Waits until the dispatcher has passed on every alert, and each has had its first attempt. */
export async function sent(demo: Demo) {
  await alertsTold(demo);
  await settled(demo);
}

/** Does what the clock would when an integration's waits are over. */
export async function retryNow(demo: Demo, { uuid }: { uuid: string }) {
  await rowsOf(
    demo,
    `with released as (update integrations set busy_until = null where uuid = $1)
    update integration_deliveries set next_attempt_at = now() where integration_uuid = $1 and status = 'queued'`,
    [uuid],
  );
  await runJob(demo, retryScheduleJob);
  await settled(demo);
}
