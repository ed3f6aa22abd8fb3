import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Webhook } from 'standardwebhooks';
import { z } from 'zod';
import { bodyOf } from './request-body';

// Stand-ins for outside services, which refuse what their documentation says that they refuse.

interface Received {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  raw: Buffer;
  body;
  status?: number;
}

export type Answer = [status: number, body?: string | object, headers?: Record<string, string>];

/** `hang` never answers. `lose` does the work, and then drops the connection. */
type Fault = Answer | 'hang' | 'lose';

export async function startReceiver(answer: (request: Received) => Answer, host = '127.0.0.1') {
  const requests: Received[] = [];
  /** Each is used for one request, in order. Undefined lets one through. */
  const faults: (Fault | undefined)[] = [];
  const server = createServer(async (request, response) => {
    const raw = await bodyOf(request);
    if (!raw) return;
    const { method, url: path, headers } = request;
    const isJson = headers['content-type'] === 'application/json';
    const received: Received = {
      method,
      path,
      headers,
      raw,
      body: isJson ? JSON.parse(raw.toString()) : undefined,
    };
    requests.push(received);
    const fault = faults.shift();
    if (fault === 'hang') return;
    const [status, body = '', extra] = Array.isArray(fault) ? fault : answer(received);
    if (fault === 'lose') return void request.socket.destroy();
    received.status = status;
    response.writeHead(status, extra).end(typeof body === 'string' ? body : JSON.stringify(body));
  }).listen(0, host);
  await once(server, 'listening');
  return {
    url: `http://${host}:${(server.address() as AddressInfo).port}`,
    requests,
    faults,
    accepted: () => requests.filter(({ status }) => status < 300),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Says whether a request is one too many for a bucket of this size, which refills each second. */
export function rateLimit(burst: number, perSecond: number) {
  let [left, at] = [burst, Date.now()];
  return () => {
    left = Math.min(burst, left + ((Date.now() - at) / 1000) * perSecond);
    at = Date.now();
    if (left < 1) return true;
    left -= 1;
    return false;
  };
}

const event = z.strictObject({
  type: z.string().regex(/^\w+(\.\w+)+$/),
  timestamp: z.iso.datetime(),
  data: z.looseObject({}),
});

/** Verifies with the standard's own library, under the secret that the test gives it. */
export async function startWebhookReceiver(host?: string) {
  const trusted = { secret: '' };
  const receiver = await startReceiver(({ raw, headers }) => {
    if (raw.length > 20_000) return [413];
    try {
      event.parse(new Webhook(trusted.secret).verify(raw, headers as Record<string, string>));
      return [204];
    } catch {
      return [401, 'a reply that must stay out of the log'];
    }
  }, host);
  return { ...receiver, trusted };
}

const plainText = (max: number) =>
  z.strictObject({
    type: z.literal('plain_text'),
    text: z.string().min(1).max(max),
    emoji: z.boolean().optional(),
  });
const slackText = plainText(3000).or(
  z.strictObject({
    type: z.literal('mrkdwn'),
    text: z.string().min(1).max(3000),
    verbatim: z.boolean().optional(),
  }),
);
const slackMessage = z.object({
  text: z.string().min(1).max(40_000),
  blocks: z
    .array(
      z.discriminatedUnion('type', [
        z.strictObject({ type: z.literal('header'), text: plainText(150) }),
        z.strictObject({ type: z.literal('section'), text: slackText }),
        z.strictObject({ type: z.literal('context'), elements: z.array(slackText).min(1).max(10) }),
      ]),
    )
    .max(50),
});

export function startSlack() {
  const isOverLimit = rateLimit(2, 1);
  return startReceiver(({ body }) => {
    if (isOverLimit()) return [429, 'rate_limited', { 'retry-after': '1' }];
    return slackMessage.safeParse(body).success ? [200, 'ok'] : [400, 'invalid_payload'];
  });
}

const textRun = z.strictObject({
  type: z.literal('TextRun'),
  text: z.string(),
  size: z.enum(['Small', 'Default', 'Medium', 'Large']).optional(),
  weight: z.enum(['Lighter', 'Default', 'Bolder']).optional(),
});
const card = z.strictObject({
  $schema: z.url(),
  type: z.literal('AdaptiveCard'),
  version: z.enum(['1.2', '1.3', '1.4']),
  body: z.array(z.strictObject({ type: z.literal('RichTextBlock'), inlines: z.array(textRun) })),
  actions: z.array(
    z.strictObject({ type: z.literal('Action.OpenUrl'), title: z.string(), url: z.url() }),
  ),
});
const teamsMessage = z.strictObject({
  type: z.literal('message'),
  attachments: z
    .array(
      z.strictObject({
        contentType: z.literal('application/vnd.microsoft.card.adaptive'),
        contentUrl: z.null(),
        content: card,
      }),
    )
    .min(1),
});

export function startTeams() {
  const isOverLimit = rateLimit(4, 4);
  return startReceiver(({ body, raw }) => {
    if (isOverLimit()) return [429];
    if (raw.length > 28 * 1024) return [413];
    return [teamsMessage.safeParse(body).success ? 202 : 400];
  });
}
