import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf, json } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { randomToken } from '../../platform/tokens';
import { inCompanies, selectCompanies } from '../companies/selection';
import { brandOf } from '../organisations/branding';
import { requireSeller } from '../organisations/sellers';
import type { FormChanges, FormListQuery, LeadForm } from './schemas';
import type { StoredForm } from './tables';

const DEFAULTS: Pick<StoredForm, 'fields' | 'branding'> = {
  fields: { company_name: 'required', domain: 'required', telephone: 'optional' },
  branding: {
    heading: 'See what attackers see',
    introduction: 'Tell us your domain, and we will show you how it looks from outside.',
    button_label: 'Request my review',
    thank_you: 'Thank you. We will be in touch shortly.',
    mode: 'light',
    shows_logo: true,
  },
};

export function pathOf({ public_key: key }: Pick<StoredForm, 'public_key'>): string {
  return `/v1/forms/${key}`;
}

export async function listForms(scope: Scope, query: FormListQuery): Promise<Page<LeadForm>> {
  let rows = scope.db
    .selectFrom('lead_forms')
    .selectAll()
    .select(
      sql<number>`(select count(*) from leads where form_uuid = lead_forms.uuid)`.as('leads_count'),
    )
    .where(inCompanies(await selectCompanies(scope, query)));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
  const sorts = { name: [sql`lower(name)`], created_at: [sql`created_at`] };
  return mapPage(await paginate(scope.db, rows, query, { sorts }), (row) => ({
    ...row,
    path: pathOf(row),
  }));
}

export async function getForm(scope: Scope, uuid: string): Promise<LeadForm> {
  const { data } = await listForms(scope, { uuids: [uuid], sort_by: 'name' });
  return found(data[0], 'Form');
}

function auditForm(scope: Scope, form: LeadForm, verb: string): Promise<void> {
  const { uuid, name, enabled, allowed_origins, recipients } = form;
  return audit(scope, {
    companyUuid: form.company_uuid,
    action: `lead_form.${verb}`,
    subjectUuids: [uuid],
    changes: { name, enabled, allowed_origins, recipients },
  });
}

export async function createForm(
  scope: Scope,
  input: FormChanges & { name: string; company_uuid?: string },
): Promise<LeadForm> {
  const seller = await requireSeller(scope, input.company_uuid);
  const { name } = await brandOf(scope, seller.uuid);
  const { uuid } = await scope.db
    .insertInto('lead_forms')
    .values({
      allowed_origins: [],
      recipients: [],
      enabled: true,
      consent_text: `I agree that ${name} may store these details, look at what my company's domain shows to the public, and contact me about it.`,
      ...input,
      company_uuid: seller.uuid,
      public_key: randomToken(16),
      fields: json({ ...DEFAULTS.fields, ...input.fields }),
      branding: json({ ...DEFAULTS.branding, ...input.branding }),
    })
    .returning('uuid')
    .executeTakeFirstOrThrow();
  const form = await getForm(scope, uuid);
  await auditForm(scope, form, 'created');
  return form;
}

export async function updateForm(
  scope: Scope,
  uuid: string,
  changes: FormChanges,
): Promise<LeadForm> {
  await getForm(scope, uuid);
  await scope.db
    .updateTable('lead_forms')
    .set({
      ...changes,
      fields: sql`fields || ${json(changes.fields ?? {})}`,
      branding: sql`branding || ${json(changes.branding ?? {})}`,
    })
    .where('uuid', '=', uuid)
    .execute();
  const form = await getForm(scope, uuid);
  await auditForm(scope, form, 'updated');
  return form;
}

/** Its leads stay. */
export async function deleteForm(scope: Scope, uuid: string): Promise<void> {
  await auditForm(scope, await getForm(scope, uuid), 'deleted');
  await scope.db.deleteFrom('lead_forms').where('uuid', '=', uuid).execute();
}
