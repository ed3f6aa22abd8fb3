import type { FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import type { Services } from '../../platform/services';
import { authenticate } from '../auth/authenticate';
import { listChanges } from './queries';
import type { ChangeQuery } from './schemas';

/**
 * A page for the caller as they are now. Its horizon is fixed before they are identified: otherwise
 * a company that granted access in between would be left behind their cursor for good.
 */
export async function readChanges(
  services: Services,
  request: FastifyRequest,
  query: ChangeQuery,
): ReturnType<typeof listChanges> {
  const { horizon } = await services.database.owner
    .selectFrom('changes')
    .select(sql<number>`coalesce(max(position), 0)`.as('horizon'))
    .executeTakeFirstOrThrow();
  const actor = await authenticate(services, request);
  return services.transact(actor, (scope) => listChanges(scope, query, horizon));
}
