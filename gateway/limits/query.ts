import { EnvelopArmorPlugin } from '@escape.tech/graphql-armor';
import { GraphQLError, parse, type DocumentNode, type ExecutionArgs, type Source } from 'graphql';
import type { Plugin } from 'graphql-yoga';
import { costOf } from './cost';

const MAX_DEPTH = 12;
const MAX_ALIASES = 30;
const MAX_DIRECTIVES = 50;
const MAX_TOKENS = 5000;
const MAX_COST = 250_000;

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

/** The library's own limit, as Armor's replaces the parser with one whose errors Yoga may mask. */
function parseWithin(source: string | Source): DocumentNode {
  try {
    return parse(source, { maxTokens: MAX_TOKENS });
  } catch (error) {
    if (!(error instanceof GraphQLError) || !error.message.includes(`${MAX_TOKENS} tokens`))
      throw error;
    throw refusal('QUERY_TOO_LONG', `A query may have ${MAX_TOKENS} tokens.`, {
      limit: MAX_TOKENS,
    });
  }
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
    maxTokens: { enabled: false },
    // Armor's own cost does not see page sizes that are passed as variables.
    costLimit: { enabled: false },
    blockFieldSuggestion: { enabled: false },
  });
  return [
    armor,
    {
      onParse: ({ setParseFn }) => setParseFn(parseWithin),
      onExecute: checkCost,
      onSubscribe: checkCost,
    },
  ];
}
