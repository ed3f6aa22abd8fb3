import type { HttpReply } from '../../../platform/outbound/http';
import type { Outbound } from '../../../platform/outbound/outbound';
import { retryTime } from '../../../platform/outbound/pacing';
import type { Credentials } from '../credentials';

/** Where one integration sends. */
export interface Line {
  outbound: Outbound;
  integrationUuid: string;
  credentials: Credentials;
}

export interface Accepted {
  httpStatus: number | null;
  note: string;
}

/** The service answered, and not with a success. The message is fit to show to a user. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly httpStatus: number,
    readonly isWorthRetrying: boolean,
    /** What its `Retry-After` asks for, in milliseconds since 1970. */
    readonly notBefore?: number,
  ) {
    super(message);
  }
}

interface Request {
  url?: string;
  json?: object | string;
  headers?: Record<string, string>;
  perSecond: number;
  /** The service's own reason. A body is otherwise never shown, as the address could be anybody's. */
  reasonOf?(body: string): string | undefined;
  retriesEverything?: boolean;
}

/** One request, with no redirect followed. Throws a `Refusal` or an `OutboundFailure`. */
export async function call(line: Line, request: Request): Promise<HttpReply> {
  const { url = line.credentials.url, json, headers, perSecond } = request;
  const reply = await line.outbound.request(url, {
    json,
    headers,
    perSecond,
    pacedAs: line.integrationUuid,
  });
  const { status } = reply;
  if (status >= 200 && status < 300) return reply;
  const reason =
    status < 400 ? 'redirects are not followed' : request.reasonOf?.(reply.body.toString());
  const [retryAfter] = reply.headers['retry-after'] ?? [];
  const isPassing = status === 408 || status === 429 || status >= 500;
  throw new Refusal(
    `${reply.url.host} answered ${status}${reason ? `: ${reason}` : '.'}`,
    status,
    status !== 410 && (isPassing || request.retriesEverything === true),
    retryAfter && isPassing ? retryTime(retryAfter) : undefined,
  );
}
