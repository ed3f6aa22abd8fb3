import { z } from 'zod';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json } from '../../platform/database/database';
import { item } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { licenceChanged } from './pool';
import { givenLimits, tier, tierLimits } from './schemas';
import { LIMIT_KEYS, tierLimit, TIERS, type Limits, type Tier, type TierLimits } from './tiers';

async function editedLimits({ db }: Scope): Promise<TierLimits> {
  const rows = await db.selectFrom('tier_limits').selectAll().execute();
  return Object.fromEntries(rows.map((row) => [row.tier, row.limits]));
}

async function listTiers(scope: Scope): Promise<z.infer<typeof tierLimits>[]> {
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

async function setTierLimits(scope: Scope, name: Tier, limits: Limits): Promise<void> {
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

export const tierRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/license-tiers',
    summary: "Read each tier's limits",
    access: 'signedIn',
    response: item(z.array(tierLimits)),
    handle: async (scope) => ({ data: await listTiers(scope) }),
  }),
  route({
    method: 'PUT',
    path: '/v1/license-tiers/:tier',
    summary:
      "Set a tier's limits, for every company. One that is left out is built-in again. Staff only",
    access: 'settings:update',
    params: z.object({ tier }),
    body: z.object({ limits: givenLimits.default({}) }),
    response: item(z.array(tierLimits)),
    async handle(scope, { params, body }) {
      await setTierLimits(scope, params.tier, body.limits);
      return { data: await listTiers(scope) };
    },
  }),
];
