import { createHmac } from 'node:crypto';
import { now } from '../../../platform/time';
import { SIGNING_PREFIX } from '../credentials';
import type { Message } from '../message';
import { call, type Accepted, type Line } from './exchange';

function signatureOf(content: string, secret: string): string {
  const key = Buffer.from(secret.slice(SIGNING_PREFIX.length), 'base64');
  return `v1,${createHmac('sha256', key).update(content).digest('base64')}`;
}

/** By the Standard Webhooks scheme. The id is the same for every attempt at a delivery. */
export async function sendWebhook(
  line: Line,
  { type, timestamp, data }: Message,
  deliveryUuid: string,
): Promise<Accepted> {
  const { key, previous } = line.credentials;
  const keys = previous && previous.until > now() ? [key, previous.key] : [key];
  const id = `msg_${deliveryUuid}`;
  const seconds = String(Math.floor(Date.now() / 1000));
  const body = JSON.stringify({ type, timestamp, data });
  const { status } = await call(line, {
    json: body,
    perSecond: 10,
    retriesEverything: true,
    headers: {
      'webhook-id': id,
      'webhook-timestamp': seconds,
      'webhook-signature': keys
        .map((one) => signatureOf(`${id}.${seconds}.${body}`, one))
        .join(' '),
    },
  });
  return { httpStatus: status, note: 'Delivered.' };
}
