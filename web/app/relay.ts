import { Environment, Network, Observable, RecordSource, Store } from 'relay-runtime';
import { send } from './graphql';
import { loaded } from './loaded';

/** How many mutations have begun, and how many have been answered. */
export const writes = { begun: 0, ended: 0 };

function createEnvironment(): Environment {
  const network = Network.create((request, variables) =>
    Observable.create((sink) => {
      const cancellation = new AbortController();
      const count = request.operationKind === 'mutation' ? 1 : 0;
      writes.begun += count;
      void send(request, variables, { signal: cancellation.signal })
        .then(
          (data) => {
            sink.next({ data });
            sink.complete();
          },
          (error: Error) => sink.closed || sink.error(error),
        )
        .finally(() => (writes.ended += count));
      return () => cancellation.abort();
    }),
  );
  return new Environment({ network, store: new Store(new RecordSource()) });
}

export function currentEnvironment(): Environment {
  return (loaded.environment ??= createEnvironment());
}
