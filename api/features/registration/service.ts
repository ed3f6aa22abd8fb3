import { sql } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { ApiError, found } from '../../platform/errors';
import { containing, paginate, type Page } from '../../platform/http/list';
import { render } from '../../platform/mail/letter';
import { requireLinkOrigin } from '../../platform/mail/links';
import { queueMail } from '../../platform/mail/queue';
import { storedSettings } from '../../platform/settings/stored';
import { now } from '../../platform/time';
import { holderOf, issueLink, voidLinks } from '../auth/links';
import { createCompany } from '../companies/service';
import type { Delivery } from '../invitations/schemas';
import type { Sending } from '../invitations/service';
import { letterheadOf, PRODUCT } from '../organisations/branding';
import { createUser, emailTaken } from '../users/service';
import type { Registration, RegistrationRequest, RequestListQuery } from './schemas';

/** Asking again puts an approved request whose link was lost back in the queue. A rejection stands. */
export async function addRequest({ db }: Scope, email: string): Promise<void> {
  if (!(await storedSettings(db)).registration_open)
    throw new ApiError(403, 'REGISTRATION_CLOSED', 'Requests for an account are not being taken.');
  await db
    .insertInto('registration_requests')
    .values({ email })
    .onConflict((conflict) =>
      conflict
        .column('email')
        .doUpdateSet({ status: 'pending', created_at: now(), decided_at: null })
        .where('registration_requests.status', 'in', ['approved', 'registered']),
    )
    .execute();
}

export function listRequests(
  { db, actor }: Scope,
  query: RequestListQuery,
): Promise<Page<RegistrationRequest>> {
  requireStaff(actor);
  let rows = db
    .selectFrom('registration_requests')
    .selectAll()
    .select(
      sql<boolean>`exists (select from users where users.email = registration_requests.email)`.as(
        'has_account',
      ),
    );
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.status) rows = rows.where('status', '=', query.status);
  if (query.search) rows = rows.where('email', 'ilike', containing(query.search));
  return paginate(db, rows, query, {
    sorts: { created_at: [sql`created_at`], email: [sql`email`] },
  });
}

async function decide(
  scope: Scope,
  uuid: string,
  status: 'approved' | 'rejected',
): Promise<RegistrationRequest> {
  const { data } = await listRequests(scope, { uuids: [uuid], sort_by: 'email' });
  const request = found(data[0], 'Request');
  if (request.status === 'registered')
    throw new ApiError(409, 'CONFLICT', 'This request has already led to an account.');
  const decision = { status, decided_at: now() };
  await scope.db
    .updateTable('registration_requests')
    .set(decision)
    .where('uuid', '=', uuid)
    .execute();
  await audit(scope, {
    companyUuid: null,
    action: `registration_request.${status}`,
    subjectUuids: [uuid],
    changes: { email: request.email },
  });
  return { ...request, ...decision };
}

export async function rejectRequest(scope: Scope, uuid: string): Promise<RegistrationRequest> {
  const request = await decide(scope, uuid, 'rejected');
  await voidLinks(scope, request.email, 'registration');
  return request;
}

export async function approveRequest(
  scope: Scope,
  uuid: string,
  { settings, host }: Sending,
): Promise<{ data: RegistrationRequest; invitation: Delivery }> {
  const data = await decide(scope, uuid, 'approved');
  const { email } = data;
  if (data.has_account) throw emailTaken();
  const { token } = await issueLink(scope, 'registration', { email, user_uuid: null });
  const url = `${requireLinkOrigin(settings, host)}/register?${new URLSearchParams({ token, email }).toString()}`;
  const letter = render({
    letterhead: await letterheadOf(scope, null),
    subject: `Create your ${PRODUCT} account`,
    paragraphs: [`Your request for a free account for ${email} was approved.`],
    action: { label: 'Create your account', url },
    footnote: 'The link works once, within 7 days. If you did not ask for it, ignore this message.',
  });
  await queueMail(scope, { to: email, ...letter, opensAccount: true });
  const isMailed = settings.smtpUrl !== undefined;
  return { data, invitation: { is_mailed: isMailed, link: isMailed ? null : url } };
}

/** Founds a company on the free licence, with the visitor as its admin. Gives their address. */
export async function register(
  scope: Scope,
  input: Registration,
  passwordHash: string,
): Promise<string> {
  const { email } = await holderOf(scope, 'registration', input);
  const company = await createCompany(scope, { name: input.company_name, license: 'free' });
  const { first_name, last_name, telephone } = input;
  const membership = { company_uuid: company.uuid, is_customer: true, roles: ['accountAdmin'] };
  await createUser(scope, { email, first_name, last_name, telephone, ...membership }, passwordHash);
  await voidLinks(scope, email);
  await scope.db
    .updateTable('registration_requests')
    .set({ status: 'registered' })
    .where('email', '=', email)
    .execute();
  return email;
}
