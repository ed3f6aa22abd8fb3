import { sql } from 'kysely';
import { SYSTEM } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json } from '../../platform/database/database';
import type { JobContext } from '../../platform/jobs';
import { addMinutes, now } from '../../platform/time';
import { packParcel } from './parcels';
import { deliver } from './queue';
import { send, type Outcome } from './sending';
import type { Attempt, StoredDelivery, StoredIntegration } from './tables';
import { keepTicket } from './tickets';

/** The waits between attempts, which span about two days. */
const BACK_OFF_MINUTES = [1, 5, 30, 120, 300, 600, 1440];
/** Longer than the requests of one attempt can take. */
const LEASE_MINUTES = 2;
const ATTEMPTS_KEPT = 30;
const TURN_MS = 30_000;

export const IS_IDLE = sql<boolean>`coalesce(busy_until <= now(), true)`;

interface Claim {
  integration: StoredIntegration;
  delivery: StoredDelivery;
}

/**
 * Leases the integration for its oldest due delivery, so that it sends one at a time. The delivery
 * stays queued, and is taken up again if its worker dies.
 */
async function claim({ db }: Scope, uuid: string): Promise<Claim | undefined> {
  const integration = await db
    .selectFrom('integrations')
    .selectAll()
    .where('uuid', '=', uuid)
    .where(IS_IDLE)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!integration) return undefined;
  const delivery = await db
    .selectFrom('integration_deliveries')
    .selectAll()
    .where('integration_uuid', '=', uuid)
    .where('status', '=', 'queued')
    .where('next_attempt_at', '<=', sql<string>`clock_timestamp()`)
    .orderBy('created_at')
    .limit(1)
    .executeTakeFirst();
  if (!delivery) return undefined;
  await db
    .updateTable('integrations')
    .set({ busy_until: addMinutes(now(), LEASE_MINUTES) })
    .where('uuid', '=', uuid)
    .execute();
  return { integration, delivery };
}

export function attemptOf({ httpStatus, note }: Outcome): Attempt {
  return { at: now(), http_status: httpStatus, note };
}

/** The back-off with a little jitter, or later if the service asked for that. Null to give up. */
function retryAt({ isWorthRetrying, notBefore }: Outcome, triesBefore: number): string | null {
  const minutes = BACK_OFF_MINUTES[triesBefore];
  if (!isWorthRetrying || minutes === undefined) return null;
  const backedOff = addMinutes(now(), minutes * (1 + Math.random() / 10));
  const asked = new Date(notBefore ?? 0).toISOString();
  return asked > backedOff ? asked : backedOff;
}

async function record(
  scope: Scope,
  { integration, delivery }: Claim,
  outcome: Outcome,
): Promise<void> {
  const { status, note, notBefore, httpStatus } = outcome;
  const isGone = httpStatus === 410;
  const failure = isGone ? `${note} The integration was turned off.` : note;
  const released = await scope.db
    .updateTable('integrations')
    .set({
      busy_until: notBefore ? new Date(notBefore).toISOString() : null,
      ...(status !== 'dropped' && { problem: status === 'failed' ? failure : null }),
      ...(isGone && { enabled: false }),
    })
    .where('uuid', '=', integration.uuid)
    .executeTakeFirst();
  // It was deleted during the attempt.
  if (released.numUpdatedRows === 0n) return;
  const next = retryAt(outcome, delivery.tries);
  await scope.db
    .updateTable('integration_deliveries')
    .set({
      status: next ? 'queued' : status,
      next_attempt_at: next,
      tries: delivery.tries + 1,
      attempts: json([...delivery.attempts, attemptOf(outcome)].slice(-ATTEMPTS_KEPT)),
    })
    .where('uuid', '=', delivery.uuid)
    .execute();
  if (!isGone) return;
  await audit(scope, {
    companyUuid: integration.company_uuid,
    action: 'integration.updated',
    subjectUuids: [integration.uuid],
    changes: { enabled: false },
  });
}

/** False when nothing is due, or another worker has the integration. */
async function deliverNext(context: JobContext, uuid: string): Promise<boolean> {
  const { transact, settings, outbound, signal } = context;
  const work = await transact(SYSTEM, async (scope) => {
    const claimed = await claim(scope, uuid);
    if (!claimed) return undefined;
    const { integration, delivery } = claimed;
    return { claimed, packed: await packParcel(scope, integration, delivery, settings.publicUrl) };
  });
  if (!work) return false;
  const { claimed, packed } = work;
  const outcome = 'status' in packed ? packed : await send(outbound.within({ signal }), packed);
  const riskUuid = 'status' in packed ? undefined : packed.filing?.riskUuid;
  await transact(SYSTEM, async (scope) => {
    await record(scope, claimed, outcome);
    if (riskUuid && outcome.issue) await keepTicket(scope, uuid, riskUuid, outcome.issue);
  });
  return true;
}

/** Sends what is due. After its turn, a busy or slow integration goes behind the others. */
export async function deliverDue(context: JobContext, uuid: string): Promise<void> {
  const until = Date.now() + TURN_MS;
  while (await deliverNext(context, uuid)) {
    if (Date.now() > until)
      return context.transact(SYSTEM, (scope) => scope.enqueue(deliver, { uuid }));
  }
}
