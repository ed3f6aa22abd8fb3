import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { lockKey } from '../../platform/database/database';
import { ApiError, found, invalid } from '../../platform/errors';
import { requireCompany } from '../companies/selection';
import { getOwnUser } from '../users/records';
import { presentTerm, TERMS_LOCK } from './queries';
import type { Term, TermPublish } from './schemas';

/** The operator has no terms with itself, and nobody stands behind a demo company. */
const HAS_ACCEPTED = sql<boolean>`(is_operator or is_demo or not exists (
  select from terms where is_current and is_default and uuid not in (
    select term_uuid from term_acceptances where company_uuid = companies.uuid)))`;

async function reviseCompanies({ db }: Scope, only?: string): Promise<void> {
  const change = db
    .updateTable('companies')
    .set({ terms_accepted: HAS_ACCEPTED })
    .where('terms_accepted', '<>', HAS_ACCEPTED);
  await (only ? change.where('uuid', '=', only) : change).execute();
}

async function retire(scope: Scope, uuid: string): Promise<Term> {
  const row = await scope.db
    .selectFrom('terms')
    .selectAll()
    .where('uuid', '=', uuid)
    .executeTakeFirst();
  const term = presentTerm(found(row, 'Document'));
  if (!term.is_current)
    throw new ApiError(409, 'CONFLICT', 'This version has been replaced or withdrawn since.');
  await scope.db.updateTable('terms').set({ is_current: false }).where('uuid', '=', uuid).execute();
  return term;
}

function record(
  scope: Scope,
  action: string,
  { uuid, name, version }: Term,
  companyUuid: string | null = null,
): Promise<void> {
  return audit(scope, { companyUuid, action, subjectUuids: [uuid], changes: { name, version } });
}

async function freeSlug({ db }: Scope, name: string): Promise<string> {
  const slug =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'terms';
  const taken = await db
    .selectFrom('terms')
    .select('uuid')
    .where('slug', '=', slug)
    .executeTakeFirst();
  return taken ? `${slug}-${randomUUID().slice(0, 8)}` : slug;
}

/** If it must be accepted, no company is scanned from now on until one of its users has. */
export async function publishTerm(
  scope: Scope,
  { replaces_uuid: replaced, ...input }: TermPublish,
): Promise<Term> {
  requireStaff(scope.actor);
  await lockKey(scope.db, TERMS_LOCK);
  const former = replaced ? await retire(scope, replaced) : undefined;
  const slug = former?.slug ?? (await freeSlug(scope, input.name));
  const row = await scope.db
    .insertInto('terms')
    .values({ ...input, slug, version: (former?.version ?? 0) + 1 })
    .returningAll()
    .executeTakeFirstOrThrow();
  await reviseCompanies(scope);
  await record(scope, 'terms.published', presentTerm(row));
  return presentTerm(row);
}

export async function withdrawTerm(scope: Scope, uuid: string): Promise<void> {
  requireStaff(scope.actor);
  await lockKey(scope.db, TERMS_LOCK);
  await record(scope, 'terms.withdrawn', await retire(scope, uuid));
  await reviseCompanies(scope);
}

/** For the caller's own company. It takes the versions that they were shown, so none is accepted unseen. */
export async function acceptTerms(scope: Scope, shownUuids: string[]): Promise<string> {
  const { db } = scope;
  const companyUuid = await requireCompany(scope);
  const user = await getOwnUser(scope);
  await lockKey(db, TERMS_LOCK);
  const due = await db
    .selectFrom('terms')
    .selectAll()
    .where(sql<boolean>`is_current and is_default`)
    .where(
      'uuid',
      'not in',
      db.selectFrom('term_acceptances').select('term_uuid').where('company_uuid', '=', companyUuid),
    )
    .execute();
  if (due.some(({ uuid }) => !shownUuids.includes(uuid)))
    throw invalid('term_uuids', 'You must accept all policies to continue.');
  for (const term of due) {
    const signer = { user_uuid: user.uuid, user_name: `${user.first_name} ${user.last_name}` };
    await db
      .insertInto('term_acceptances')
      .values({ company_uuid: companyUuid, term_uuid: term.uuid, ...signer })
      .execute();
    await record(scope, 'terms.accepted', presentTerm(term), companyUuid);
  }
  await reviseCompanies(scope, companyUuid);
  return companyUuid;
}

export async function exemptCompany(scope: Scope, uuid: string, isExempt: boolean): Promise<void> {
  const companyUuid = await requireCompany(scope, uuid);
  requireStaff(scope.actor);
  const changes = { terms_disabled: isExempt };
  await scope.db.updateTable('companies').set(changes).where('uuid', '=', uuid).execute();
  await audit(scope, { companyUuid, action: 'company.updated', subjectUuids: [uuid], changes });
}
