import type { RequestParameters, Variables } from 'relay-runtime';
import { checkConnection, isOffline } from '../ui/connection';
import { offline, RequestError, writeHeaders } from './http';

export interface Reply<Data = Record<string, unknown>> {
  data?: Data | null;
  errors?: { message: string; extensions?: { code?: string } }[];
  extensions?: { licenceObstacle?: Obstacle };
}

/** What in a licence stood in the way of a mutation. */
export interface Obstacle {
  limit: string;
  message: string;
}

export const obstacleListeners = new Set<(obstacle: Obstacle) => void>();

/** A field that the user may not see arrives as null, and the screen leaves its part out. */
const WITHHELD = ['FORBIDDEN', 'NOT_FOUND', 'DATA_RESTRICTED', 'UPGRADE_REQUIRED'];

/** The gateway answered, but the API or its database may be gone. */
const SUSPECT = /^(UPSTREAM_|INTERNAL_SERVER_ERROR$|DATABASE_UNAVAILABLE$)/;

/** The gateway knows the queries of the app that was built with it, so not while developing, nor after an upgrade. */
let sendsIds = import.meta.env.PROD;

/** How a request names its operation. */
export function documentOf(request: RequestParameters): { documentId: string } | { query: string } {
  return sendsIds && 'cacheID' in request
    ? { documentId: `md5:${request.cacheID}` }
    : { query: request.text ?? '' };
}

/** Whether the gateway did not know an id, and so ran nothing. From then on, queries are sent in full. */
export function wantsText({ errors }: Reply<unknown>): boolean {
  const isUnknown = errors?.[0]?.extensions?.code === 'PERSISTED_QUERY_NOT_FOUND';
  if (isUnknown) sendsIds = false;
  return isUnknown;
}

interface Sending {
  signal?: AbortSignal;
  /** Marks, for whoever reads an access log, a request that no person asked for. */
  isLive?: boolean;
}

async function post(
  request: RequestParameters,
  variables: Variables,
  { signal, isLive }: Sending,
): Promise<Reply> {
  if (isOffline()) throw offline();
  try {
    const response = await fetch(isLive ? '/graphql?live' : '/graphql', {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        ...(request.operationKind === 'mutation' && (await writeHeaders())),
      },
      body: JSON.stringify({ operationName: request.name, ...documentOf(request), variables }),
      signal,
    });
    return await response.json();
  } catch {
    if (!signal?.aborted) void checkConnection();
    throw offline();
  }
}

/** The data of one query or mutation. Any failure is a `RequestError`. */
export async function send(
  request: RequestParameters,
  variables: Variables,
  sending: Sending,
): Promise<Record<string, unknown>> {
  const first = await post(request, variables, sending);
  const {
    data,
    errors = [],
    extensions,
  } = wantsText(first) ? await post(request, variables, sending) : first;
  const obstacle = extensions?.licenceObstacle;
  if (obstacle) for (const listener of obstacleListeners) listener(obstacle);
  const failure = errors.find((error) => !data || !WITHHELD.includes(error.extensions?.code ?? ''));
  if (data && !failure) return data;
  if (!failure || SUSPECT.test(failure.extensions?.code ?? '')) void checkConnection();
  throw failure
    ? new RequestError(failure.extensions?.code ?? 'ERROR', failure.message)
    : offline();
}
