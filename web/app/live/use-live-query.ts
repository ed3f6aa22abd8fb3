import { useLayoutEffect, useRef } from 'react';
import { useRelayEnvironment, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import {
  createOperationDescriptor,
  getRequest,
  type GraphQLTaggedNode,
  type OperationType,
  type Variables,
} from 'relay-runtime';
import { send } from '../graphql';
import { writes } from '../relay';
import { SCREEN_QUERIES } from '../screen-loader';
import { useWorkspace } from '../workspace';
import type { Change } from './stream';
import { useChanges } from './use-changes';

export interface Following {
  /** Nothing moves meanwhile, as during a drag. */
  isPaused?: boolean;
  /** Decides how the new data goes into the store. `commit` puts all of it there. */
  apply?: (commit: () => void) => void;
}

/** Loads a query again after the changes that matter to it. */
export function useLiveQuery(
  query: GraphQLTaggedNode | undefined,
  variables: Variables,
  matters: (change: Change) => boolean,
  following: Following = {},
): void {
  const environment = useRelayEnvironment();
  const current = useRef(following);
  useLayoutEffect(() => void (current.current = following));
  useChanges(matters, async () => {
    if (!query) return true;
    // An answer that crosses one of the user's own writes could undo it on the screen.
    const { ended } = writes;
    const isCalm = (): boolean => writes.begun === ended && !current.current.isPaused;
    if (!isCalm()) return false;
    const operation = createOperationDescriptor(getRequest(query), variables);
    const data = await send(operation.request.node.params, operation.request.variables, {
      isLive: true,
    });
    if (!isCalm()) return false;
    const { apply = (commit) => commit() } = current.current;
    apply(() => environment.commitPayload(operation, data));
    return true;
  });
}

/** The same for the current screen's own query. */
export function useLiveScreen(matters: (change: Change) => boolean, following?: Following): void {
  const queryRef = useLoaderData<PreloadedQuery<OperationType>>();
  useLiveQuery(
    SCREEN_QUERIES.get(queryRef),
    { ...queryRef.variables, withWorkspace: false },
    matters,
    following,
  );
}

/** Picks the changes of one type, in the company that is open or, where several are, in any. */
export function useChangesOf(
  type: Change['type'],
  spansCompanies = false,
): (change: Change) => boolean {
  const only = useWorkspace().singleCompany?.uuid;
  return (change) =>
    change.type === type && (spansCompanies || !only || change.companyUuid === only);
}
