import { pastTenants, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { ApiError, forbidden, invalid, notFound } from '../../platform/errors';
import { addDays, now } from '../../platform/time';
import { writeTo } from '../auth/letters';
import type { Organisation } from '../organisations/schemas';
import { adminsOf } from '../users/admins';
import { getOwnUser } from '../users/records';
import { getCompany } from './queries';
import type { Company } from './schemas';
import { requireCompany } from './selection';

export interface Membership {
  organisation_uuid: string;
  company_uuid: string;
}

export async function recordGrant(
  scope: Scope,
  companyUuid: string,
  organisationUuid: string,
  granted: boolean,
): Promise<void> {
  const grant = { company_uuid: companyUuid, organisation_uuid: organisationUuid };
  const change = granted
    ? scope.db
        .insertInto('data_access_grants')
        .values(grant)
        .onConflict((conflict) => conflict.doNothing())
    : scope.db.deleteFrom('data_access_grants').where((eb) => eb.and(grant));
  await change.execute();
  const action = granted ? 'data_access.granted' : 'data_access.revoked';
  await audit(scope, { companyUuid, action, subjectUuids: [organisationUuid] });
}

/** Ends the open request, if there is one, and tells whoever made it. */
async function answerRequest(caller: Scope, company: Company, granted: boolean): Promise<void> {
  await pastTenants(caller, async (scope) => {
    const requester = await scope.db
      .selectFrom('companies')
      .innerJoin('users', 'users.uuid', 'access_requester_uuid')
      .selectAll('users')
      .where('companies.uuid', '=', company.uuid)
      .executeTakeFirst();
    await scope.db
      .updateTable('companies')
      .set({ access_requested_at: null, access_requester_uuid: null })
      .where('uuid', '=', company.uuid)
      .execute();
    if (!requester) return;
    const letter = {
      subject: `${company.name} ${granted ? 'approved' : 'declined'} your request for data access`,
      paragraphs: [granted ? 'You can see its data now.' : 'You still see its name and licence.'],
      footnote: 'A company can change its mind at any time.',
    };
    await writeTo(scope, requester, letter, { aboutUuid: company.uuid });
  });
}

/** Grants or revokes the access of a company's organisation to its data. Either answers a request. */
export async function setDataAccess(
  scope: Scope,
  uuid: string,
  granted: boolean,
): Promise<Company> {
  await requireCompany(scope, uuid);
  // A credential's own company is the one that it is bound to, which need not be its creator's.
  if (scope.actor.credential) throw forbidden("A token cannot decide who sees a company's data.");
  if (!scope.actor.isStaff && uuid !== scope.actor.ownCompanyUuid) {
    throw forbidden('Only the company itself decides who sees its data.');
  }
  const company = await getCompany(scope, uuid);
  if (!company.organisation || company.is_master)
    throw invalid('granted', 'No organisation manages this company.');
  await recordGrant(scope, uuid, company.organisation.uuid, granted);
  if (company.access_requested_at) await answerRequest(scope, company, granted);
  return getCompany(scope, uuid);
}

async function getMember(scope: Scope, membership: Membership): Promise<[Company, Organisation]> {
  const company = await getCompany(scope, membership.company_uuid);
  if (company.organisation?.uuid !== membership.organisation_uuid) throw notFound('Company');
  return [company, company.organisation];
}

/** Asks a company's admins for access. Asking again within a day sends nothing. */
export async function requestAccess(
  caller: Scope,
  membership: Membership,
  origin: string | undefined,
): Promise<Company> {
  const [company, organisation] = await getMember(caller, membership);
  const { uuid } = company;
  if (!caller.actor.isStaff && caller.actor.organisationUuid !== organisation.uuid)
    throw forbidden('Only the organisation can ask for access.');
  if (company.is_master || company.company_data_access.includes(organisation.uuid))
    throw new ApiError(409, 'CONFLICT', `${organisation.name} already has access to this data.`);
  const admins = await adminsOf(caller, uuid);
  if (admins.length === 0)
    throw new ApiError(
      409,
      'CONFLICT',
      `${company.name} has no admin to ask. Your provider can invite one.`,
    );
  const user = await getOwnUser(caller);
  await pastTenants(caller, async (scope) => {
    const isNew = await scope.db
      .updateTable('companies')
      .set({ access_requested_at: now(), access_requester_uuid: user.uuid })
      .where('uuid', '=', uuid)
      .where((eb) =>
        eb.or([
          eb('access_requested_at', 'is', null),
          eb('access_requested_at', '<', addDays(now(), -1)),
        ]),
      )
      .returning('uuid')
      .executeTakeFirst();
    if (!isNew) return;
    await audit(scope, {
      companyUuid: uuid,
      action: 'data_access.requested',
      subjectUuids: [organisation.uuid],
    });
    const letter = {
      subject: `${organisation.name} asks to see ${company.name}'s data`,
      paragraphs: [
        `${user.first_name} ${user.last_name} asks that ${organisation.name} may see and work on ${company.name}'s assets, risks and people.`,
        'Log in to approve or decline. Nothing is shared until you approve.',
      ],
      action: origin
        ? { label: 'Review the request', url: `${origin}/access-requests/accept` }
        : undefined,
      footnote: "You can revoke access at any time, in your company's settings.",
    };
    for (const admin of admins) await writeTo(scope, admin, letter, { opensAccount: false });
  });
  return getCompany(caller, uuid);
}

export async function answerAccessRequest(
  scope: Scope,
  membership: Membership,
  granted: boolean,
): Promise<Company> {
  const [company] = await getMember(scope, membership);
  await requireCompany(scope, company.uuid);
  if (!company.access_requested_at)
    throw new ApiError(409, 'CONFLICT', 'There is no open request for access to this company.');
  return setDataAccess(scope, company.uuid, granted);
}
