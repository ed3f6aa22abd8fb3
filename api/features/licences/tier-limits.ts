import { z } from 'zod';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json } from '../../platform/database/database';
import { licenceChanged } from './pool';
import { tierLimits } from './schemas';
import { LIMIT_KEYS, tierLimit, TIERS, type Limits, type Tier, type TierLimits } from './tiers';

async function editedLimits({ db }: Scope): Promise<TierLimits> {
  const rows = await db.selectFrom('tier_limits').selectAll().execute();
  return Object.fromEntries(rows.map((row) => [row.tier, row.limits]));
}

export async function listTiers(scope: Scope): Promise<z.infer<typeof tierLimits>[]> {
  const edited = await editedLimits(scope);
  return TIERS.map((name) => ({
    acl_name: name,
    limits: LIMIT_KEYS.map((key) => ({
      key,
      limit: tierLimit(edited, name, key),
      built_in: tierLimit({}, name, key),
    })),
  }));
}

export async function setTierLimits(scope: Scope, name: Tier, limits: Limits): Promise<void> {
  const { db } = scope;
  requireStaff(scope.actor);
  const before = tierLimit(await editedLimits(scope), name, 'monitored_asset_limit');
  await db
    .insertInto('tier_limits')
    .values({ tier: name, limits: json(limits) })
    .onConflict((conflict) => conflict.column('tier').doUpdateSet({ limits: json(limits) }))
    .execute();
  await audit(scope, {
    companyUuid: null,
    action: 'license_tier.updated',
    subjectUuids: [],
    changes: { name, ...limits },
  });
  if (before === tierLimit({ [name]: limits }, name, 'monitored_asset_limit')) return;
  const companies = await db
    .selectFrom('companies')
    .select('uuid')
    // A block is sized by the pro limits, so those reach every pool too.
    .where('licence_tier', 'in', name === 'pro' ? ['pro', 'partner', 'enterprise'] : [name])
    .where('archived_at', 'is', null)
    .execute();
  for (const { uuid } of companies) await scope.enqueue(licenceChanged, { companyUuid: uuid });
}
