import { sql, type RawBuilder } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { ApiError, found } from '../../platform/errors';
import { containing, paginate, type Page } from '../../platform/http/list';
import { isReadable } from '../alerts/reading';
import {
  inCompanies,
  inReach,
  selectCompanies,
  type CompanySelection,
} from '../companies/selection';
import type { Delivery, DeliveryListQuery, Integration, IntegrationListQuery } from './schemas';
import type { StoredIntegration } from './tables';

const LAST_DELIVERY_AT = sql<string | null>`(select max(created_at) from integration_deliveries
  where integration_uuid = integrations.uuid and status = 'delivered')`.as('last_delivery_at');

/** Under the caller's own row-level security, which keeps back the events of a guarded risk. */
function subjectFor(scope: Scope): RawBuilder<string | null> {
  return sql`(select subject || coalesce(' on ' || nullif(data ->> 'asset', ''), '')
    from events where events.uuid = source_uuid and ${isReadable(scope)})`;
}

const DELIVERY_COLUMNS = [
  'uuid',
  'company_uuid',
  'integration_uuid',
  'child_company_uuid',
  'topic',
  'status',
  'attempts',
  'next_attempt_at',
  'created_at',
  sql<number>`cardinality(event_uuids)`.as('alerts_count'),
] as const;

/** Refuses a request that is about free companies alone. Staff are never refused. */
export async function requireLicence(
  { db, actor }: Scope,
  companies: CompanySelection,
): Promise<void> {
  if (actor.isStaff || !companies?.length) return;
  const licensed = await db
    .selectFrom('companies')
    .select('uuid')
    .where(isAnyOf('uuid', companies))
    .where('licence_tier', '<>', 'free')
    .limit(1)
    .executeTakeFirst();
  if (!licensed)
    throw new ApiError(403, 'UPGRADE_REQUIRED', 'The free licence has no integrations.');
}

/** Whatever its licence. */
export async function findStored(
  scope: Scope,
  uuid: string,
): Promise<StoredIntegration & Integration> {
  const row = await scope.db
    .selectFrom('integrations')
    .selectAll()
    .select(LAST_DELIVERY_AT)
    .where('uuid', '=', uuid)
    .where(inReach(scope))
    .executeTakeFirst();
  return found(row, 'Integration');
}

export async function getIntegration(scope: Scope, uuid: string): ReturnType<typeof findStored> {
  const integration = await findStored(scope, uuid);
  await requireLicence(scope, [integration.company_uuid]);
  return integration;
}

export async function listIntegrations(
  scope: Scope,
  query: IntegrationListQuery,
): Promise<Page<Integration>> {
  const companies = await selectCompanies(scope, query);
  await requireLicence(scope, companies);
  let rows = scope.db
    .selectFrom('integrations')
    .selectAll()
    .select(LAST_DELIVERY_AT)
    .where(inCompanies(companies));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
  return paginate(scope.db, rows, query, { sorts: { name: [sql`name`] } });
}

export async function getDelivery(scope: Scope, uuid: string): Promise<Delivery> {
  const row = await scope.db
    .selectFrom('integration_deliveries')
    .select(DELIVERY_COLUMNS)
    .select(subjectFor(scope).as('subject'))
    .where('uuid', '=', uuid)
    .where(inReach(scope))
    .where(inReach(scope, 'child_company_uuid'))
    .executeTakeFirst();
  return found(row, 'Delivery');
}

export async function listDeliveries(
  scope: Scope,
  query: DeliveryListQuery,
): Promise<Page<Delivery>> {
  const { integration_uuid: integrationUuid } = query;
  const companies = await selectCompanies(scope, {
    all_companies: Boolean(integrationUuid),
    ...query,
  });
  await requireLicence(scope, companies);
  let rows = scope.db
    .selectFrom('integration_deliveries')
    .select(DELIVERY_COLUMNS)
    .select(subjectFor(scope).as('subject'))
    .where(inCompanies(companies))
    .where(inReach(scope, 'child_company_uuid'));
  if (integrationUuid) rows = rows.where('integration_uuid', '=', integrationUuid);
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.status) rows = rows.where('status', '=', query.status);
  if (query.search) rows = rows.where(subjectFor(scope), 'ilike', containing(query.search));
  return paginate(scope.db, rows, query, { sorts: { created_at: [sql`created_at`] } });
}
