import { pastTenants, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { lockKey } from '../../platform/database/database';
import { invalid } from '../../platform/errors';
import { now } from '../../platform/time';
import { getCompany } from '../companies/queries';
import { requireLicensor } from './blocks';
import { licenceOf, limitReached } from './limits';
import { lockPool } from './pool';
import { ADDON_FOR, ADDON_LABELS, LIMIT_KEYS, ownShare, type AddonLabel } from './tiers';
import { usageOfOne } from './usage';

export interface Addon {
  company_uuid: string;
  label: AddonLabel;
  quantity: number;
}

/** Held by whoever spends, returns or moves a company's takedown credits. */
export function lockCredits({ db }: Scope, companyUuid: string): Promise<void> {
  return lockKey(db, `credits:${companyUuid}`);
}

export async function addonQuantity(
  scope: Scope,
  companyUuid: string,
  label: AddonLabel,
): Promise<number> {
  return (await licenceOf(scope, companyUuid)).addons[label] ?? 0;
}

async function store(scope: Scope, addon: Addon, from: number): Promise<void> {
  const { company_uuid: companyUuid, label, quantity } = addon;
  const { uuid } = await scope.db
    .insertInto('license_addons')
    .values(addon)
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

/** How much of an add-on a company could do without. */
async function unused(scope: Scope, companyUuid: string, label: AddonLabel): Promise<number> {
  const licence = await licenceOf(scope, companyUuid);
  const usage = await usageOfOne(scope, companyUuid);
  const held = licence.addons[label] ?? 0;
  const key = LIMIT_KEYS.find((limit) => ADDON_FOR[limit] === label);
  if (!key) return held - usage.takedowns;
  // On a free licence it raises no limit, so nothing rests on it.
  if (licence.licence_tier === 'free') return held;
  return Math.min(held, ownShare(licence, key) - usage[key]);
}

async function drawOnPool(
  scope: Scope,
  masterUuid: string,
  addon: Addon,
  more: number,
): Promise<void> {
  const { label } = addon;
  await lockCredits(scope, masterUuid);
  if (more > 0 && more > (await unused(scope, masterUuid, label)))
    throw limitReached('addon_limit');
  if (more < 0 && -more > (await unused(scope, addon.company_uuid, label)))
    throw invalid('quantity', 'What the company has used cannot be taken back.');
  const held = await addonQuantity(scope, masterUuid, label);
  await store(scope, { company_uuid: masterUuid, label, quantity: held - more }, held);
}

/** For a member that leaves for good: its organisation gets all but the takedowns that it spent. */
export async function returnAddons(
  scope: Scope,
  companyUuid: string,
  organisationUuid: string,
): Promise<void> {
  const masterUuid = await lockPool(scope, organisationUuid);
  if (masterUuid === companyUuid) return;
  await lockCredits(scope, masterUuid);
  const { addons } = await licenceOf(scope, companyUuid);
  const { takedowns } = await usageOfOne(scope, companyUuid);
  for (const label of ADDON_LABELS) {
    const [given, spent] = [addons[label] ?? 0, label === 'takedown' ? takedowns : 0];
    if (given <= spent) continue;
    const held = await addonQuantity(scope, masterUuid, label);
    await store(scope, { company_uuid: masterUuid, label, quantity: held + given - spent }, held);
    await store(scope, { company_uuid: companyUuid, label, quantity: 0 }, given);
  }
}

/** Staff set any quantity. An organisation moves the difference from its own add-ons, or back to them. */
export async function setAddon(caller: Scope, addon: Addon): Promise<void> {
  const company = await getCompany(caller, addon.company_uuid);
  requireLicensor(caller, company);
  const poolUuid = caller.actor.isStaff ? null : company.organisation_uuid;
  await pastTenants(caller, async (scope) => {
    const masterUuid = poolUuid && (await lockPool(scope, poolUuid));
    await lockCredits(scope, company.uuid);
    const from = await addonQuantity(scope, company.uuid, addon.label);
    if (from === addon.quantity) return;
    if (masterUuid) await drawOnPool(scope, masterUuid, addon, addon.quantity - from);
    await store(scope, addon, from);
  });
}
