import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { now } from '../../platform/time';
import { requireCompany } from '../companies/selection';
import type { AddonLabel } from './tables';

export interface Addon {
  company_uuid: string;
  label: AddonLabel;
  quantity: number;
}

export async function addonQuantity(
  { db }: Scope,
  companyUuid: string,
  label: AddonLabel,
): Promise<number> {
  const addon = await db
    .selectFrom('license_addons')
    .select('quantity')
    .where('company_uuid', '=', companyUuid)
    .where('label', '=', label)
    .executeTakeFirst();
  return addon?.quantity ?? 0;
}

export async function setAddon(scope: Scope, addon: Addon): Promise<void> {
  const { label, quantity } = addon;
  const companyUuid = await requireCompany(scope, addon.company_uuid);
  requireStaff(scope.actor, "Only the provider's staff can change a licence's add-ons.");
  const from = await addonQuantity(scope, companyUuid, label);
  const { uuid } = await scope.db
    .insertInto('license_addons')
    .values({ company_uuid: companyUuid, label, quantity })
    .onConflict((conflict) =>
      conflict.columns(['company_uuid', 'label']).doUpdateSet({ quantity, updated_at: now() }),
    )
    .returning('uuid')
    .executeTakeFirstOrThrow();
  await audit(scope, {
    companyUuid,
    action: 'license_addon.updated',
    subjectUuids: [uuid],
    changes: { label, from, to: quantity },
  });
}
