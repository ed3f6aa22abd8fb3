import type { FastifyRequest } from 'fastify';
import { getOperationAST, type ExecutionArgs } from 'graphql';
import { isAsyncIterable, type Plugin } from 'graphql-yoga';
import type { Context } from './context';
import { Upstream, type Caller } from './upstream';

/** The headers by which the API knows who is calling, and from where. */
export function callerHeaders(request: FastifyRequest): Caller['headers'] {
  const { cookie, authorization, origin, 'x-xsrf-token': xsrf } = request.headers;
  return {
    cookie,
    authorization,
    origin,
    'user-agent': request.headers['user-agent'],
    'x-xsrf-token': typeof xsrf === 'string' ? xsrf : undefined,
    'x-request-id': request.id,
    'x-forwarded-for': request.ip,
    'x-forwarded-host': request.host,
    'x-forwarded-proto': request.protocol,
  };
}

function nameOperation({ args }: { args: ExecutionArgs & { contextValue: Context } }): void {
  const operation = getOperationAST(args.document, args.operationName);
  args.contextValue.api.caller.headers['x-graphql-operation'] =
    operation?.name?.value.slice(0, 100) ?? operation?.operation;
}

/**
 * Tells the API which operation its calls are for, for the request log. With `X-Debug: upstream`,
 * the response says how many there were.
 */
export const traceCalls: Plugin<Context> = {
  onExecute: nameOperation,
  onSubscribe: nameOperation,
  onExecutionResult(execution) {
    const { request, result, context } = execution;
    if (request.headers.get('x-debug') !== 'upstream' || !result || isAsyncIterable(result)) return;
    const calls = 'api' in context && context.api instanceof Upstream ? context.api.calls : 0;
    execution.setResult({ ...result, extensions: { ...result.extensions, upstreamCalls: calls } });
  },
};
