import { z } from 'zod';
import type { Scope } from '../access/scope';
import { ApiError, invalid } from '../errors';
import { commaList, storedUuid, uuid } from './fields';
import { route, type Access, type Route } from './route';

const MAX_ROWS = 20_000;

interface Batch<Shape extends z.ZodRawShape, Result> {
  name: string;
  summary: string;
  access: Access;
  query: Shape;
  result: z.ZodType<Result>;
  load(
    scope: Scope,
    parentUuid: string,
    query: z.output<z.ZodObject<Shape>>,
  ): Promise<NoInfer<Result>>;
}

/**
 * Answers one question for many parents in one request, so that a nested GraphQL field costs one
 * call however many rows it is asked of. Parents that the caller may not see are left out.
 */
export function batchRoute<Shape extends z.ZodRawShape, Result>(
  batch: Batch<Shape, Result>,
): Route {
  const own = z.object({ parents: commaList(uuid), limit: z.number().default(1) });
  const childQuery = z.object(batch.query);
  return route({
    method: 'GET',
    path: `/v1/batches/${batch.name}`,
    summary: batch.summary,
    access: batch.access,
    query: z.strictObject({ ...batch.query, parents: own.shape.parents }),
    response: z.object({ data: z.array(z.object({ uuid: storedUuid, result: batch.result })) }),
    async handle(scope, input) {
      const { parents, limit } = own.parse(input.query);
      if (parents.length * limit > MAX_ROWS) {
        throw invalid('parents', `One batch may ask for at most ${MAX_ROWS} rows.`);
      }
      const query = childQuery.parse(input.query);
      const data: { uuid: string; result: Result }[] = [];
      for (const parent of new Set(parents)) {
        try {
          data.push({ uuid: parent, result: await batch.load(scope, parent, query) });
        } catch (error) {
          const isHidden = error instanceof ApiError && HIDDEN.includes(error.code);
          if (!isHidden) throw error;
        }
      }
      return { data };
    },
  });
}

const HIDDEN = ['NOT_FOUND', 'DATA_RESTRICTED'];
