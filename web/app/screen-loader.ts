import { loadQuery, type PreloadedQuery } from 'react-relay';
import { replace, type LoaderFunctionArgs, type Params } from 'react-router';
import {
  createOperationDescriptor,
  fetchQuery,
  getRequest,
  type GraphQLTaggedNode,
  type OperationType,
} from 'relay-runtime';
import { toastError } from '../ui/toasts';
import { hasUnsavedWork } from '../ui/unsaved';
import { RequestError } from './http';
import { currentEnvironment } from './relay';
import { scopeOf, UUID, type Scope } from './scope';
import { workspaceQuery } from './workspace';

interface Address {
  url: URL;
  params: Params;
  scope: Scope;
}

type ShellVariables = Scope & { withWorkspace: boolean };
type OwnVariables<Query extends OperationType> = Omit<Query['variables'], keyof ShellVariables>;

/** A person's must also be of version 1 to 5. */
const VERSIONED = /^.{14}[1-5].{4}[89ab]/i;
const CVE = /^CVE-\d{4}-\d{4,19}$/i;

export function hasValidIds(params: Params): boolean {
  if (params.personUuid && !VERSIONED.test(params.personUuid)) return false;
  return Object.entries(params).every(([name, value]) =>
    (name === 'cve' ? CVE : UUID).test(value ?? ''),
  );
}

/** The query that each loader's result was loaded by. */
export const SCREEN_QUERIES = new WeakMap<object, GraphQLTaggedNode>();

/**
 * The loader of a screen's one query. That query also spreads `workspace_query`, which is
 * included only while the store lacks it, so even a first visit takes a single request.
 */
export function screenLoader<Query extends OperationType>(
  query: GraphQLTaggedNode,
  variablesOf: (address: Address) => OwnVariables<Query>,
): (args: LoaderFunctionArgs) => Promise<PreloadedQuery<Query>> {
  let shown: PreloadedQuery<Query> | undefined;
  return async ({ request, params }) => {
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- how a loader redirects
    if (!hasValidIds(params)) throw replace('/404');
    const environment = currentEnvironment();
    const url = new URL(request.url);
    const scope = scopeOf(params);
    const workspace = createOperationDescriptor(getRequest(workspaceQuery), scope);
    const withWorkspace = environment.check(workspace).status !== 'available';
    const variables = { ...variablesOf({ url, params, scope }), ...scope, withWorkspace };

    const queryRef = loadQuery<Query>(environment, query, variables, {
      fetchPolicy: 'store-and-network',
    });
    SCREEN_QUERIES.set(queryRef, query);
    request.signal.addEventListener('abort', () => queryRef.dispose());
    // A new screen shows at once, as a skeleton. The current one stays until its new rows are here.
    const isSameScreen = url.pathname === location.pathname;
    try {
      if (withWorkspace || isSameScreen)
        await fetchQuery(environment, query, variables).toPromise();
    } catch (error) {
      // An error in the screen's place would take what has been typed with it.
      const keepsScreen = isSameScreen && !withWorkspace && hasUnsavedWork();
      if (!keepsScreen || !shown || !(error instanceof RequestError)) throw error;
      queryRef.dispose();
      toastError('Failed to load content.', error.message);
      return shown;
    }
    if (!request.signal.aborted) shown = queryRef;
    return queryRef;
  };
}
