import { pastTenants, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { forbidden, invalid } from '../../platform/errors';
import { now } from '../../platform/time';
import { getCompany } from '../companies/queries';
import type { Company } from '../companies/schemas';
import { licenceOf } from './limits';
import { licenceChanged, lockPool, settlePool } from './pool';
import { blockCount, includedBlocks, isPaidTier, type Tier } from './tiers';

/** Staff change any licence. An organisation changes its members', out of its own. */
export function requireLicensor({ actor }: Scope, company: Company): void {
  const isMember = company.organisation_uuid === actor.organisationUuid && !company.is_master;
  if (!actor.isStaff && !(actor.organisationUuid && isMember))
    throw forbidden("Only the provider's staff can enlarge a licence.");
}

/** A company with a block is pro, and one whose last block is taken back is free. */
function tierWith(tier: Tier, blocks: number): Tier {
  if (blocks === 0) return tier === 'pro' ? 'free' : tier;
  return isPaidTier(tier) ? tier : 'pro';
}

/** Sets how many blocks a company has in all. For a master company, that is the size of its pool. */
export async function setBlocks(caller: Scope, companyUuid: string, blocks: number): Promise<void> {
  const company = await getCompany(caller, companyUuid);
  const { organisation_uuid: organisationUuid } = company;
  requireLicensor(caller, company);
  await pastTenants(caller, async (scope) => {
    if (organisationUuid) await lockPool(scope, organisationUuid);
    const before = await licenceOf(scope, companyUuid);
    const tier = tierWith(before.licence_tier, blocks);
    const included = includedBlocks({ ...before, licence_tier: tier });
    if (blocks < included)
      throw invalid('block_count', `This licence comes with ${included} blocks.`);
    if (blocks < before.handed_blocks)
      throw invalid(
        'block_count',
        `${before.handed_blocks} blocks are handed out. Take some back first.`,
      );
    await scope.db
      .updateTable('companies')
      .set({
        licence_tier: tier,
        extra_blocks: blocks - included,
        // A block ends a trial. A paid licence's expiry stays, or taking it back and giving it again would lift that.
        licence_expires_at: before.licence_tier === 'trial' && blocks > 0 ? null : undefined,
        updated_at: now(),
      })
      .where('uuid', '=', companyUuid)
      .execute();
    if (organisationUuid) await settlePool(scope, organisationUuid);
    await scope.enqueue(licenceChanged, { companyUuid });
    await audit(scope, {
      companyUuid,
      action: 'license_blocks.updated',
      subjectUuids: [companyUuid],
      changes: { blocks: { from: blockCount(before), to: blocks } },
    });
  });
}
