import { sql } from 'kysely';
import { pastTenants, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { found, invalid } from '../../platform/errors';
import { containing, paginate, type Page } from '../../platform/http/list';
import { inCompanies, selectCompanies } from '../companies/selection';
import { readDomain } from '../scope/domain-input';
import type { Lead, LeadChanges, LeadListQuery } from './schemas';

const FULL_NAME = sql<string>`first_name || ' ' || last_name`;

const SORTS = {
  created_at: [sql`created_at`],
  name: [sql`lower(${FULL_NAME})`],
  company_name: [sql`lower(coalesce(company_name, ''))`],
};

export async function listLeads(scope: Scope, query: LeadListQuery): Promise<Page<Lead>> {
  let rows = scope.db
    .selectFrom('leads')
    .selectAll()
    .select([
      FULL_NAME.as('name'),
      sql<
        Lead['rating']
      >`(select report -> 'rating' from lead_previews where lead_uuid = leads.uuid)`.as('rating'),
    ])
    .where(inCompanies(await selectCompanies(scope, query)));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.status) rows = rows.where(isAnyOf('status', query.status));
  if (query.form_uuid) rows = rows.where('form_uuid', '=', query.form_uuid);
  if (query.search)
    rows = rows.where(
      sql`concat_ws(' ', ${FULL_NAME}, email, company_name, domain)`,
      'ilike',
      containing(query.search),
    );
  return paginate(scope.db, rows, query, { sorts: SORTS });
}

export async function getLead(scope: Scope, uuid: string): Promise<Lead> {
  const { data } = await listLeads(scope, { uuids: [uuid], sort_by: 'name' });
  return found(data[0], 'Lead');
}

export async function lockLead(scope: Scope, uuid: string): Promise<Lead> {
  await scope.db
    .selectFrom('leads')
    .select('uuid')
    .where('uuid', '=', uuid)
    .forNoKeyUpdate()
    .execute();
  return getLead(scope, uuid);
}

/** Never with their name: the trail cannot be erased when they ask. */
export function auditLead(
  scope: Scope,
  lead: Pick<Lead, 'uuid' | 'company_uuid'>,
  verb: string,
  changes?: object,
): Promise<void> {
  return audit(scope, {
    companyUuid: lead.company_uuid,
    action: `lead.${verb}`,
    subjectUuids: [lead.uuid],
    changes,
  });
}

/** Null for no text. */
export function domainIn(text: string | undefined): string | null {
  if (!text) return null;
  const reading = readDomain(text);
  if ('refusal' in reading) throw invalid('domain', reading.refusal);
  return reading.value;
}

export async function updateLead(scope: Scope, uuid: string, changes: LeadChanges): Promise<Lead> {
  const lead = await lockLead(scope, uuid);
  const { status, notes } = changes;
  if (status && lead.status === 'converted')
    throw invalid('status', 'This lead has become a company.');
  const domain = changes.domain === undefined ? lead.domain : domainIn(changes.domain);
  await scope.db
    .updateTable('leads')
    .set({ status, notes, domain })
    .where('uuid', '=', uuid)
    .execute();
  if (domain !== lead.domain)
    await scope.db.deleteFrom('lead_previews').where('lead_uuid', '=', uuid).execute();
  await auditLead(scope, lead, 'updated', { status });
  return getLead(scope, uuid);
}

/** Erases them, with what the outbox holds about them. A quote or a company that came of it stays. */
export async function deleteLead(scope: Scope, uuid: string): Promise<void> {
  await auditLead(scope, await getLead(scope, uuid), 'deleted');
  await scope.db.deleteFrom('leads').where('uuid', '=', uuid).execute();
  await pastTenants(scope, ({ db }) =>
    db.deleteFrom('mails').where('about_uuid', '=', uuid).execute(),
  );
}
