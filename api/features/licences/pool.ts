import { sql } from 'kysely';
import { z } from 'zod';
import { pastTenants, type JobName, type Scope } from '../../platform/access/scope';
import { licenceOf, limitReached, lockLimit } from './limits';
import { blocksWithin, LIMIT_KEYS, ownShare, type Licensed } from './tiers';
import { usageOfOne, type Usage } from './usage';

/** Brings what a company monitors and shows into line with its licence. */
export const licenceChanged: JobName<{ companyUuid: string }> = {
  name: 'licence-changed',
  parse: (data) => z.object({ companyUuid: z.string() }).parse(data),
};

/** What a master company can still hand out, beside what it uses itself. */
export function spareBlocks(master: Licensed, usage: Usage): number {
  return blocksWithin(master, (key) => ownShare(master, key) - usage[key]);
}

/** Until the commit, nobody else takes anything from the pool. Gives the master company. */
export async function lockPool(scope: Scope, organisationUuid: string): Promise<string> {
  const { master_company_uuid: master } = await scope.db
    .selectFrom('organisations')
    .select('master_company_uuid')
    .where('uuid', '=', organisationUuid)
    .executeTakeFirstOrThrow();
  for (const key of LIMIT_KEYS) await lockLimit(scope, master, key);
  return master;
}

/** Counts again what an organisation has handed out, after a member's licence changed. It refuses more than it has. */
export async function settlePool(caller: Scope, organisationUuid: string): Promise<void> {
  await pastTenants(caller, async (scope) => {
    const masterUuid = await lockPool(scope, organisationUuid);
    const master = await licenceOf(scope, masterUuid);
    const { handed } = await scope.db
      .selectFrom('companies')
      .select(sql<number>`coalesce(sum(1 + extra_blocks), 0)`.as('handed'))
      .where('organisation_uuid', '=', organisationUuid)
      .where('licence_tier', '=', 'pro')
      .where('archived_at', 'is', null)
      .executeTakeFirstOrThrow();
    const more = handed - master.handed_blocks;
    if (more === 0) return;
    if (more < 0) await scope.enqueue(licenceChanged, { companyUuid: masterUuid });
    else if (more > spareBlocks(master, await usageOfOne(scope, masterUuid)))
      throw limitReached('block_limit');
    await scope.db
      .updateTable('companies')
      .set({ handed_blocks: handed })
      .where('uuid', '=', masterUuid)
      .execute();
  });
}
