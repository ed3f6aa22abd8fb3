import type { Scope } from '../../platform/access/scope';
import { queueDeliveries } from '../integrations/queue';
import { notify } from '../notifications/delivery';
import type { AlertBatch } from './alert';

/**
 * Each is called as SYSTEM, in the transaction that marks the batch as told. So it only writes rows
 * and queues jobs, and if one throws, none has been told and the batch is tried again.
 */
export const ALERT_CONSUMERS: ((scope: Scope, batch: AlertBatch) => Promise<void>)[] = [
  notify,
  queueDeliveries,
];
