import { EnvelopArmorPlugin } from '@escape.tech/graphql-armor';
import { GraphQLError, type ExecutionArgs } from 'graphql';
import type { Plugin } from 'graphql-yoga';
import { costOf } from './cost';

const MAX_DEPTH = 12;
const MAX_ALIASES = 30;
const MAX_DIRECTIVES = 50;
const MAX_TOKENS = 5000;
const MAX_COST = 150_000;

function refusal(
  code: string,
  message: string,
  numbers: { limit: number; actual?: number },
): GraphQLError {
  return new GraphQLError(message, { extensions: { code, ...numbers, http: { status: 400 } } });
}

function checkCost({
  args,
  setResultAndStopExecution,
}: {
  args: ExecutionArgs;
  setResultAndStopExecution: (result: { errors: GraphQLError[] }) => void;
}): void {
  const cost = costOf(args);
  if (cost <= MAX_COST) return;
  const message = `This query could return ${cost} fields, and the limit is ${MAX_COST}. Ask for smaller pages.`;
  setResultAndStopExecution({
    errors: [refusal('QUERY_TOO_COSTLY', message, { limit: MAX_COST, actual: cost })],
  });
}

function atMost(
  limit: number,
  code: string,
): { n: number; onReject: ((context: unknown, error: GraphQLError) => never)[] } {
  const refuse = (_context: unknown, { message }: GraphQLError): never => {
    const actual = Number(/found (\d+)/.exec(message)?.[1]) || undefined;
    throw refusal(code, message.replace('Syntax Error: ', ''), { limit, actual });
  };
  return { n: limit, onReject: [refuse] };
}

/** Each of these refuses a query before any upstream call. */
export function queryLimits(): [ReturnType<typeof EnvelopArmorPlugin>, Plugin] {
  const armor = EnvelopArmorPlugin({
    maxDepth: { flattenFragments: true, ...atMost(MAX_DEPTH, 'QUERY_TOO_DEEP') },
    maxAliases: atMost(MAX_ALIASES, 'TOO_MANY_ALIASES'),
    maxDirectives: atMost(MAX_DIRECTIVES, 'TOO_MANY_DIRECTIVES'),
    maxTokens: atMost(MAX_TOKENS, 'QUERY_TOO_LONG'),
    // Armor's own cost does not see page sizes that are passed as variables.
    costLimit: { enabled: false },
    blockFieldSuggestion: { enabled: false },
  });
  return [armor, { onExecute: checkCost, onSubscribe: checkCost }];
}
