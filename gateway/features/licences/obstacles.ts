import { isAsyncIterable, type Plugin } from 'graphql-yoga';
import type { Context } from '../../context';

/** Repeats a licence's refusal in `extensions`, so that a client can offer an upgrade in one place for every mutation. */
export const reportObstacles: Plugin<Context> = {
  onExecute: () => ({
    onExecuteDone(execution) {
      const { args, result } = execution;
      const [obstacle] = args.contextValue.obstacles;
      if (!obstacle || isAsyncIterable(result)) return;
      const licenceObstacle = { limit: obstacle.limit, message: obstacle.message };
      execution.setResult({ ...result, extensions: { ...result.extensions, licenceObstacle } });
    },
  }),
};
