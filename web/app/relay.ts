import {
  Environment,
  Network,
  Observable,
  RecordSource,
  Store,
  type GraphQLResponse,
  type RequestParameters,
  type Variables,
} from 'relay-runtime';
import { offline, RequestError, writeHeaders } from './http';

interface Reply {
  data?: Record<string, unknown> | null;
  errors?: { message: string; extensions?: { code?: string } }[];
}

/** A field that the user may not see arrives as null, and the screen leaves its part out. */
const WITHHELD = ['FORBIDDEN', 'NOT_FOUND', 'DATA_RESTRICTED', 'UPGRADE_REQUIRED'];

async function post(
  request: RequestParameters,
  variables: Variables,
  signal: AbortSignal,
): Promise<Reply> {
  try {
    const response = await fetch('/graphql', {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        ...(request.operationKind === 'mutation' && (await writeHeaders())),
      },
      body: JSON.stringify({ operationName: request.name, query: request.text, variables }),
      signal,
    });
    return await response.json();
  } catch {
    throw offline();
  }
}

async function send(
  request: RequestParameters,
  variables: Variables,
  signal: AbortSignal,
): Promise<GraphQLResponse> {
  const { data, errors = [] } = await post(request, variables, signal);
  const failure = errors.find((error) => !data || !WITHHELD.includes(error.extensions?.code ?? ''));
  if (data && !failure) return { data };
  throw failure
    ? new RequestError(failure.extensions?.code ?? 'ERROR', failure.message)
    : offline();
}

function createEnvironment(): Environment {
  const network = Network.create((request, variables) =>
    Observable.create((sink) => {
      const cancellation = new AbortController();
      send(request, variables, cancellation.signal).then(
        (response) => {
          sink.next(response);
          sink.complete();
        },
        (error: Error) => sink.closed || sink.error(error),
      );
      return () => cancellation.abort();
    }),
  );
  return new Environment({ network, store: new Store(new RecordSource()) });
}

let environment = createEnvironment();

export function currentEnvironment(): Environment {
  return environment;
}

/** Whenever the user changes, so that nothing loaded for one is ever shown to another. */
export function resetEnvironment(): Environment {
  environment = createEnvironment();
  return environment;
}
