import { sql } from 'kysely';
import { pastTenants, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf, lockKey } from '../../platform/database/database';
import { ApiError, forbidden, found } from '../../platform/errors';
import { containing, paginate, type Page } from '../../platform/http/list';
import { render } from '../../platform/mail/letter';
import { queueMail } from '../../platform/mail/queue';
import { addDays, now } from '../../platform/time';
import { getCompany, isKnownCompany } from '../companies/queries';
import { requireCompany } from '../companies/selection';
import { letterheadOf } from '../organisations/branding';
import { getOwnUser } from '../users/records';
import { SALES_CONTACT } from './sales-contact';
import type { UpgradeListQuery, UpgradeMessage, UpgradeRequest } from './schemas';

const REQUESTS_A_DAY = 10;

/** Those that the caller's companies made, and those that are addressed to the caller. */
export function listUpgradeRequests(
  scope: Scope,
  query: UpgradeListQuery,
): Promise<Page<UpgradeRequest>> {
  const { db, actor } = scope;
  let companies = db.selectFrom('companies').select('uuid').where(isKnownCompany(scope));
  if (query.organisation_uuid)
    companies = companies.where('organisation_uuid', '=', query.organisation_uuid);
  let rows = db.selectFrom('upgrade_requests').selectAll().where('company_uuid', 'in', companies);
  if (!actor.isStaff)
    rows = rows.where(
      sql<boolean>`(${isAnyOf('company_uuid', actor.companyUuids)} or organisation_uuid = ${actor.organisationUuid})`,
    );
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.company_uuid) rows = rows.where('company_uuid', '=', query.company_uuid);
  if (query.search) rows = rows.where('title', 'ilike', containing(query.search));
  if (query.is_open !== undefined)
    rows = rows.where('closed_at', query.is_open ? 'is' : 'is not', null);
  return paginate(db, rows, query, { sorts: { created_at: [sql`created_at`] } });
}

async function requireCalm({ db }: Scope, companyUuid: string): Promise<void> {
  await lockKey(db, `upgrade-requests:${companyUuid}`);
  const { count } = await db
    .selectFrom('upgrade_requests')
    .select(sql<number>`count(*)`.as('count'))
    .where('company_uuid', '=', companyUuid)
    .where('created_at', '>', addDays(now(), -1))
    .executeTakeFirstOrThrow();
  if (count < REQUESTS_A_DAY) return;
  const message = `A company can send ${REQUESTS_A_DAY} requests a day. The earlier ones have arrived.`;
  throw new ApiError(429, 'TOO_MANY_REQUESTS', message);
}

/** It waits in its addressee's list, and is mailed to their sales address if they have one. */
export async function requestUpgrade(scope: Scope, input: UpgradeMessage): Promise<UpgradeRequest> {
  const company = await getCompany(scope, await requireCompany(scope, input.company_uuid));
  await requireCalm(scope, company.uuid);
  const user = await getOwnUser(scope);
  const { title, message } = input;
  const request = await scope.db
    .insertInto('upgrade_requests')
    .values({
      company_uuid: company.uuid,
      organisation_uuid: company.is_master ? null : company.organisation_uuid,
      requester_name: `${user.first_name} ${user.last_name}`,
      requester_email: user.email,
      title,
      message,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await audit(scope, {
    companyUuid: company.uuid,
    action: 'upgrade_request.created',
    subjectUuids: [request.uuid],
    changes: { name: title },
  });
  const { to } = await pastTenants(scope, ({ db }) =>
    db
      .selectFrom('companies')
      .select(SALES_CONTACT.as('to'))
      .where('uuid', '=', company.uuid)
      .executeTakeFirstOrThrow(),
  );
  if (!to || company.is_demo) return request;
  const letter = render({
    letterhead: await letterheadOf(scope, request.organisation_uuid && company.uuid),
    subject: `${company.name}: ${title}`,
    paragraphs: [`${request.requester_name} (${user.email}) writes:`, ...message.split(/\n+/)],
    footnote: `${company.name} has a ${company.license.acl_name} licence. Reply to answer them.`,
  });
  await queueMail(scope, { to, replyTo: user.email, aboutUuid: company.uuid, ...letter });
  return request;
}

export async function closeUpgradeRequest(scope: Scope, uuid: string): Promise<UpgradeRequest> {
  const { db, actor } = scope;
  const { data } = await listUpgradeRequests(scope, { uuids: [uuid], sort_by: 'created_at' });
  const request = found(data[0], 'Request');
  if (
    !actor.isStaff &&
    !(actor.organisationUuid && request.organisation_uuid === actor.organisationUuid)
  )
    throw forbidden('Only whoever it is addressed to can close a request.');
  const closedAt = request.closed_at ?? now();
  await db
    .updateTable('upgrade_requests')
    .set({ closed_at: closedAt })
    .where('uuid', '=', uuid)
    .execute();
  await pastTenants(scope, (wide) =>
    audit(wide, {
      companyUuid: request.company_uuid,
      action: 'upgrade_request.closed',
      subjectUuids: [uuid],
      changes: { name: request.title },
    }),
  );
  return { ...request, closed_at: closedAt };
}
