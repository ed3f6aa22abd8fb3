import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { json, lockKey } from '../../platform/database/database';
import { ApiError, type FieldErrors } from '../../platform/errors';
import { render } from '../../platform/mail/letter';
import { queueMail } from '../../platform/mail/queue';
import { addDays, addMinutes, now } from '../../platform/time';
import { brandOf, letterheadIn } from '../organisations/branding';
import { domainIn } from './leads';
import { previewNewLead } from './previews';
import type { Submission } from './schemas';
import { OPTIONAL_FIELDS, type StoredForm, type StoredLead } from './tables';

/** For one form, from every address together. */
const LEADS_AN_HOUR = 100;

export type OpenForm = StoredForm & { is_demo: boolean };
type Answers = Pick<
  StoredLead,
  'first_name' | 'last_name' | 'email' | 'company_name' | 'domain' | 'telephone'
>;

export function findOpenForm({ db }: Scope, key: string): Promise<OpenForm | undefined> {
  return db
    .selectFrom('lead_forms')
    .innerJoin('companies', 'companies.uuid', 'company_uuid')
    .selectAll('lead_forms')
    .select('is_demo')
    .where('public_key', '=', key)
    .where(
      sql<boolean>`enabled and archived_at is null and is_active
      and coalesce(licence_expires_at > now(), true) and (is_operator or licence_tier = 'partner')`,
    )
    .executeTakeFirst();
}

/** What the form asks for, and nothing else. */
export function answersTo(form: StoredForm, given: Submission): Answers {
  const fields: FieldErrors = {};
  for (const field of OPTIONAL_FIELDS)
    if (form.fields[field] === 'required' && !given[field])
      fields[field] = [`The ${field.replace('_', ' ')} field is required.`];
  if (!given.consent) fields.consent = ['Tick the box to agree, or we cannot keep your details.'];
  const [first] = Object.values(fields).flat();
  if (first) throw new ApiError(422, 'INVALID', first, fields);
  const [company_name = null, domain, telephone = null] = OPTIONAL_FIELDS.map(
    (field) => (form.fields[field] !== 'hidden' && given[field]) || undefined,
  );
  const { first_name, last_name, email } = given;
  return { first_name, last_name, email, company_name, domain: domainIn(domain), telephone };
}

async function tellRecipients(scope: Scope, form: StoredForm, lead: StoredLead): Promise<void> {
  const facts = {
    Name: `${lead.first_name} ${lead.last_name}`,
    Email: lead.email,
    Telephone: lead.telephone,
    Company: lead.company_name,
    Domain: lead.domain,
  };
  const letter = render({
    letterhead: letterheadIn(await brandOf(scope, form.company_uuid)),
    subject: `New lead from "${form.name}"`,
    paragraphs: Object.entries(facts).flatMap(([label, value]) =>
      value ? `${label}: ${value}` : [],
    ),
    footnote: 'A visitor typed this, and none of it is verified. The lead is under Marketing.',
  });
  for (const to of new Set(form.recipients))
    await queueMail(scope, { to, aboutUuid: lead.uuid, ...letter });
}

/** The same answers again within a day make no second lead. Nothing is ever mailed to the visitor. */
export async function addLead(scope: Scope, form: OpenForm, answers: Answers): Promise<void> {
  const { db } = scope;
  await lockKey(db, `lead-form:${form.uuid}`);
  const { recent, repeats } = await db
    .selectFrom('leads')
    .select([
      sql<number>`count(*) filter (where created_at > ${addMinutes(now(), -60)})`.as('recent'),
      sql<number>`count(*) filter (where to_jsonb(leads) @> ${json(answers)})`.as('repeats'),
    ])
    .where('form_uuid', '=', form.uuid)
    .where('created_at', '>', addDays(now(), -1))
    .executeTakeFirstOrThrow();
  if (recent >= LEADS_AN_HOUR)
    throw new ApiError(
      429,
      'TOO_MANY_REQUESTS',
      'This form has had too many requests. Please try again in an hour.',
    );
  if (repeats > 0) return;
  const lead = await db
    .insertInto('leads')
    .values({
      ...answers,
      company_uuid: form.company_uuid,
      form_uuid: form.uuid,
      consent_text: form.consent_text,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (form.is_demo) return;
  await previewNewLead(scope, lead);
  await tellRecipients(scope, form, lead);
}
