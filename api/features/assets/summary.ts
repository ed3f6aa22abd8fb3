import { sql } from 'kysely';
import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { requireCompany } from '../companies/selection';
import { HOST_TYPES } from './hosts';
import { IS_OVER_LIMIT } from './presentation';
import { couldNotCheck } from './queries';
import { assetType, standing } from './schemas';

export const assetSummary = z
  .object({
    counts: z.array(z.object({ type: assetType, standing, count: z.number() })),
    could_not_check_count: z.number().describe('Assets in scope with a check that last failed.'),
    over_limit_count: z.number().describe("Hosts that the licence's limit leaves unmonitored."),
    providers: z.array(z.string()).describe('Whose networks its addresses are in.'),
  })
  .meta({ id: 'AssetSummary' });

export async function summariseAssets(
  scope: Scope,
  uuid: string,
): Promise<z.infer<typeof assetSummary>> {
  const companyUuid = await requireCompany(scope, uuid);
  const assets = scope.db.selectFrom('assets').where('company_uuid', '=', companyUuid);
  const count = sql<number>`count(*)`.as('count');
  const counts = await assets
    .select(['type', 'standing', count])
    .groupBy(['standing', 'type'])
    .orderBy('standing')
    .orderBy('type')
    .execute();
  const inScope = assets.where('standing', '=', 'in_scope').select(count);
  const unfinished = await inScope
    .where(await couldNotCheck(scope, [companyUuid]))
    .executeTakeFirstOrThrow();
  const overLimit = await inScope
    .where('type', 'in', HOST_TYPES)
    .where(IS_OVER_LIMIT)
    .executeTakeFirstOrThrow();
  const providers = await assets
    .select('provider')
    .distinct()
    .where('standing', 'in', ['in_scope', 'dependency'])
    .where('type', '=', 'ip_address')
    .orderBy('provider')
    .execute();
  return {
    counts,
    could_not_check_count: unfinished.count,
    over_limit_count: overLimit.count,
    providers: providers.flatMap(({ provider }) => provider ?? []),
  };
}
