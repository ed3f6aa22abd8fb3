import { widen, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { lockKey } from '../../platform/database/database';
import { ApiError, invalid } from '../../platform/errors';
import { addMonths, now } from '../../platform/time';
import { getCompany, listCompanies } from '../companies/queries';
import type { Company } from '../companies/schemas';
import { updateCompany } from '../companies/service';
import type { Delivery } from '../invitations/schemas';
import type { Sending } from '../invitations/service';
import { setAddon } from '../licences/addons';
import { setBlocks } from '../licences/blocks';
import { licenceOf } from '../licences/limits';
import { lockPool } from '../licences/pool';
import {
  ADDON_LABELS,
  blockCount,
  includedBlocks,
  isOrganisationTier,
  isPaidTier,
  type Tier,
} from '../licences/tiers';
import { customerOfLead, foundCustomer, inviteFounder } from '../marketing/conversion';
import type { Seller } from '../organisations/sellers';
import { referenceOf } from './queries';
import type { Signature } from './schemas';
import { LICENCE_GRANTS, type Grant, type Line, type StoredQuote } from './tables';

async function existingCustomer(scope: Scope, quote: StoredQuote): Promise<Company | undefined> {
  const uuid =
    quote.child_company_uuid ?? (quote.lead_uuid && (await customerOfLead(scope, quote.lead_uuid)));
  if (!uuid) return undefined;
  const [company] = (await listCompanies(scope, { uuids: [uuid], sort_by: 'name' })).data;
  if (!company) throw new ApiError(409, 'CONFLICT', 'The customer is archived. Renew it first.');
  return company;
}

/** A renewal begins when the paid term ends, and anything else today. */
function expiryOf({ license }: Company, tier: Tier, months: number): string {
  const current = license.acl_name === tier ? license.expires_at : null;
  return addMonths(current && current > now() ? current : now(), months);
}

/** With the seller's own reach, so that a partner's add-ons come out of its own. */
async function asSeller(
  scope: Scope,
  seller: Seller | null,
  work: (scope: Scope) => Promise<void>,
): Promise<void> {
  if (!seller) return work(scope);
  await work(await widen(scope, { isStaff: false, organisationUuid: seller.organisation_uuid }));
  await widen(scope, {});
}

/** A quote with a licence states all of it. One without adds to what there is, as takedowns always do. */
async function applyLines(
  scope: Scope,
  seller: Seller | null,
  uuid: string,
  lines: Line[],
  isWhole: boolean,
): Promise<void> {
  const quantityOf = (grant: Grant): number =>
    lines.find((line) => line.grants === grant)?.quantity ?? 0;
  const licence = await licenceOf(scope, uuid);
  const blocks = (isWhole ? includedBlocks(licence) : blockCount(licence)) + quantityOf('block');
  if (blocks !== blockCount(licence)) await setBlocks(scope, uuid, blocks);
  for (const label of ADDON_LABELS) {
    const held = licence.addons[label] ?? 0;
    const quantity = (isWhole && label !== 'takedown' ? 0 : held) + quantityOf(label);
    if (quantity !== held)
      await asSeller(scope, seller, (selling) =>
        setAddon(selling, { company_uuid: uuid, label, quantity }),
      );
  }
}

/** Gives the customer what the quote lists. `scope` is the product's own, and the quote is locked. */
export async function provision(
  scope: Scope,
  quote: StoredQuote,
  { seller, lines, signer }: { seller: Seller | null; lines: Line[]; signer: Signature },
  sending: Sending,
): Promise<{ companyUuid: string | null; invitation: Delivery | null }> {
  const tier = LICENCE_GRANTS.find((grant) => lines.some((line) => line.grants === grant));
  if (seller && (await getCompany(scope, seller.uuid)).expired)
    throw new ApiError(409, 'CONFLICT', "The seller's own licence has expired.");
  const known = await existingCustomer(scope, quote);
  const poolUuid = known?.organisation_uuid ?? seller?.organisation_uuid;
  if (poolUuid) await lockPool(scope, poolUuid);
  // Read again under a lock, as two of its quotes may be accepted at once.
  if (known) await lockKey(scope.db, `provisioning:${known.uuid}`);
  const existing = known && (await existingCustomer(scope, quote));
  if (!lines.some((line) => line.grants))
    return { companyUuid: existing?.uuid ?? null, invitation: null };
  if (!tier && !(existing && isPaidTier(existing.license.acl_name)))
    throw invalid('items', 'Blocks and add-ons need a paid licence. Add one to the quote.');
  if (existing && (await licenceOf(scope, existing.uuid)).is_operator)
    throw invalid('child_company_uuid', "The operator's company has no limits to raise.");
  const company =
    existing ??
    (await foundCustomer(
      scope,
      seller,
      { name: quote.customer_name, license: 'free' },
      quote.lead_uuid,
    ));
  if (tier)
    await updateCompany(scope, company.uuid, {
      license: tier,
      license_expires_at: expiryOf(company, tier, quote.term_months),
    });
  await applyLines(scope, seller, company.uuid, lines, tier !== undefined);
  await audit(scope, {
    companyUuid: company.uuid,
    action: 'license.provisioned',
    subjectUuids: [company.uuid],
    changes: { quote: referenceOf(quote) },
  });
  if (existing) return { companyUuid: company.uuid, invitation: null };
  const role = tier && isOrganisationTier(tier) ? `${tier}Admin` : 'accountAdmin';
  const founder = { ...signer, email: quote.contact_email };
  return {
    companyUuid: company.uuid,
    invitation: await inviteFounder(scope, company, role, founder, sending),
  };
}
