import { sql } from 'kysely';
import { requireUser } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { forbidden, found, invalid } from '../../platform/errors';
import { introduce } from '../../platform/events';
import { requireAll } from '../../platform/http/bulk';
import { addDays, now } from '../../platform/time';
import { hashToken, randomToken } from '../../platform/tokens';
import { requireCompany } from '../companies/selection';
import { requireRoom } from '../licences/limits';
import { getCredential, listCredentials, NOUNS } from './queries';
import { DEFAULT_DAYS, MAX_DAYS, type Credential, type NewCredential } from './schemas';
import type { CredentialKind } from './tables';

/** A fixed start lets a scanner for secrets recognise one that has leaked. */
export function newSecret(purpose: 'token' | 'secret' | 'access'): string {
  return `parapet_${purpose}_${randomToken()}`;
}

async function ownerOf(scope: Scope, given: NewCredential): Promise<string> {
  const { db, actor } = scope;
  if (!given.organisation_uuid) return requireCompany(scope, given.company_uuid);
  const organisation = await db
    .selectFrom('organisations')
    .select('master_company_uuid')
    .where('uuid', '=', given.organisation_uuid)
    .executeTakeFirst();
  const { master_company_uuid: master } = found(organisation, 'Organisation');
  if (given.company_uuid) await requireCompany(scope, given.company_uuid);
  if (!actor.isStaff && actor.organisationUuid !== given.organisation_uuid)
    throw forbidden("Only an organisation's own admins can make a credential for all of it.");
  return requireCompany(scope, master);
}

/** The secret is returned this once, and only its hash is kept. */
export async function createCredential(
  scope: Scope,
  kind: CredentialKind,
  given: NewCredential,
): Promise<{ credential: Credential; secret: string }> {
  const { db } = scope;
  const companyUuid = await ownerOf(scope, given);
  const { name, expires_at: expiresAt = addDays(now(), DEFAULT_DAYS) } = given;
  if (expiresAt <= now()) throw invalid('expires_at', 'The expiry must be in the future.');
  if (expiresAt > addDays(now(), MAX_DAYS + 1))
    throw invalid('expires_at', `The expiry may be at most ${MAX_DAYS} days from now.`);
  await requireRoom(scope, companyUuid, 'customer_api_token_limit', () =>
    countCredentials(scope, companyUuid),
  );

  const creatorUuid = requireUser(scope.actor);
  const secret = newSecret(kind === 'token' ? 'token' : 'secret');
  const terms = {
    name,
    organisation_uuid: given.organisation_uuid ?? null,
    scopes: [...new Set(given.scopes ?? ['read' as const])],
    expires_at: expiresAt,
  };
  const { uuid } = await db
    .insertInto('api_credentials')
    .values({
      ...terms,
      kind,
      company_uuid: companyUuid,
      creator_uuid: creatorUuid,
      hint: secret.slice(-4),
    })
    .returning('uuid')
    .executeTakeFirstOrThrow();
  await db
    .insertInto('api_secrets')
    .values({ hash: hashToken(secret), credential_uuid: uuid, is_bearer: kind === 'token' })
    .execute();
  await introduce(db, companyUuid, creatorUuid);
  await audit(scope, {
    companyUuid,
    action: `${kind}.created`,
    subjectUuids: [uuid],
    changes: terms,
  });
  return { credential: await getCredential(scope, kind, uuid), secret };
}

/** Tokens and OAuth clients share the licence's limit. Expired ones take no place. */
export async function countCredentials({ db }: Scope, companyUuid: string): Promise<number> {
  const { count } = await db
    .selectFrom('api_credentials')
    .select(sql<number>`count(*)`.as('count'))
    .where('company_uuid', '=', companyUuid)
    .where('expires_at', '>', now())
    .executeTakeFirstOrThrow();
  return count;
}

/** Nothing else may change, as that would let one admin widen what acts in another's name. */
export async function renameCredential(
  scope: Scope,
  kind: CredentialKind,
  uuid: string,
  name: string,
): Promise<Credential> {
  const before = await getCredential(scope, kind, uuid);
  await scope.db.updateTable('api_credentials').set({ name }).where('uuid', '=', uuid).execute();
  await audit(scope, {
    companyUuid: before.company_uuid,
    action: `${kind}.renamed`,
    subjectUuids: [uuid],
    changes: { name },
  });
  return { ...before, name };
}

/** All or nothing. An OAuth client's access tokens go with it. */
export async function revokeCredentials(
  scope: Scope,
  kind: CredentialKind,
  uuids: string[],
): Promise<number> {
  const { data } = await listCredentials(scope, kind, { uuids, sort_by: 'created_at' });
  requireAll(data, uuids, NOUNS[kind]);
  await scope.db.deleteFrom('api_credentials').where(isAnyOf('uuid', uuids)).execute();
  for (const { uuid, name, company_uuid: companyUuid } of data)
    await audit(scope, {
      companyUuid,
      action: `${kind}.revoked`,
      subjectUuids: [uuid],
      changes: { name },
    });
  return data.length;
}
