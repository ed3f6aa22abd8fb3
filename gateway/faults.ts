import type { FastifyBaseLogger } from 'fastify';
import { handleStreamOrSingleExecutionResult, type Plugin } from 'graphql-yoga';
import type { Context } from './context';

// Yoga logs a fault without saying whose request met it, so each error is first marked with that.
const requestIds = new WeakMap<object, string | undefined>();

export const markFaults: Plugin<Context> = {
  onExecute: ({ args }) => ({
    onExecuteDone: (done) =>
      handleStreamOrSingleExecutionResult(done, ({ result }) => {
        const errors: readonly unknown[] = result.errors ?? [];
        for (const error of errors.filter((one) => one instanceof Error))
          requestIds.set(error, args.contextValue.api.caller.headers['x-request-id']);
      }),
  }),
};

export function logFault(log: FastifyBaseLogger, error: unknown): void {
  const reqId = error instanceof Error ? requestIds.get(error) : undefined;
  log.error({ reqId, err: error }, 'GraphQL request failed');
}
