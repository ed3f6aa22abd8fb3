import type { GraphQLTaggedNode, OperationType } from 'relay-runtime';
import { send } from './graphql';

/**
 * Runs an operation that spreads no fragment, and keeps nothing. It is for the login page, to which
 * Relay's runtime would add a quarter, with nothing to store.
 */
export function runUnstored<Operation extends OperationType>(
  operation: GraphQLTaggedNode,
  variables: Operation['variables'],
): Promise<Operation['response']> {
  if (!('params' in operation)) throw new TypeError('Only a query or a mutation can be run.');
  return send(operation.params, variables, {});
}
