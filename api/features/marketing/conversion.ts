import { requirePermission } from '../../platform/access/actor';
import { pastTenants, type Scope } from '../../platform/access/scope';
import { ApiError, forbidden, invalid } from '../../platform/errors';
import { recordGrant } from '../companies/data-access';
import type { Company, CompanyCreate } from '../companies/schemas';
import { createCompany } from '../companies/service';
import { inviteLeader } from '../invitations/first-admin';
import type { Delivery, FirstAdmin } from '../invitations/schemas';
import type { Sending } from '../invitations/service';
import { requireSeller, type Seller } from '../organisations/sellers';
import { applyScopeChange } from '../scans/service';
import { insertDomain } from '../scope/domains';
import { auditLead, lockLead } from './leads';
import type { Conversion } from './schemas';

/** The company that a lead became, if it has. The lead stays so until the commit. */
export async function customerOfLead(scope: Scope, leadUuid: string): Promise<string | null> {
  return (await lockLead(scope, leadUuid)).child_company_uuid;
}

/** A new company of the seller's, with its lead's domain in scope. `scope` reaches every company. */
export async function foundCustomer(
  scope: Scope,
  seller: Seller | null,
  fields: Pick<CompanyCreate, 'name' | 'license'>,
  leadUuid: string | null,
): Promise<Company> {
  const organisationUuid = seller?.organisation_uuid;
  const marks = seller?.is_demo ? { is_demo: true } : {};
  const company = await createCompany(
    scope,
    { ...fields, organisation_uuid: organisationUuid },
    marks,
  );
  if (organisationUuid) await recordGrant(scope, company.uuid, organisationUuid, true);
  if (!leadUuid) return company;
  const lead = await scope.db
    .updateTable('leads')
    .set({ status: 'converted', child_company_uuid: company.uuid })
    .where('uuid', '=', leadUuid)
    .returningAll()
    .executeTakeFirstOrThrow();
  await auditLead(scope, lead, 'converted');
  const hasRoom = company.license.limits.some(
    ({ key, limit }) => key === 'profile_limit' && limit !== 0,
  );
  if (!lead.domain || !hasRoom) return company;
  await insertDomain(scope, company.uuid, lead.domain);
  await applyScopeChange(scope, company.uuid, 'widens');
  return company;
}

/** Null when the address has an account elsewhere, which must not undo a sale. */
export async function inviteFounder(
  scope: Scope,
  company: Company,
  role: string,
  founder: FirstAdmin,
  sending: Sending,
): Promise<Delivery | null> {
  const taken = await scope.db
    .selectFrom('users')
    .select('uuid')
    .where('email', '=', founder.email)
    .executeTakeFirst();
  return taken ? null : (await inviteLeader(scope, company, role, founder, sending)).delivery;
}

export async function convertLead(
  caller: Scope,
  uuid: string,
  input: Conversion,
  sending: Sending,
): Promise<Delivery | null> {
  const lead = await lockLead(caller, uuid);
  requirePermission(caller.actor, 'companies:create');
  if (lead.child_company_uuid)
    throw new ApiError(409, 'CONFLICT', 'This lead has already become a company.');
  const name = input.name ?? lead.company_name;
  if (!name) throw invalid('name', 'The name field is required.');
  const seller = await requireSeller(caller, lead.company_uuid);
  if (seller.is_operator && !caller.actor.isStaff)
    throw forbidden("Only the provider's staff can add a company.");
  return pastTenants(caller, async (scope) => {
    const company = await foundCustomer(scope, seller, { name, license: input.license }, uuid);
    const { first_name, last_name, email } = lead;
    return input.invite
      ? inviteFounder(scope, company, 'accountAdmin', { first_name, last_name, email }, sending)
      : null;
  });
}
