import type { FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import type { Actor } from '../../platform/access/actor';
import { allows } from '../../platform/access/permissions';
import type { Db } from '../../platform/database/database';
import { PREPARED } from '../../platform/database/prepared';
import { ApiError } from '../../platform/errors';
import { dayOf, now } from '../../platform/time';
import { hashToken } from '../../platform/tokens';
import { loadStanding } from '../auth/standing';
import { LICENCE } from '../licences/limits';
import { hasExpired, limitOf, type Licensed } from '../licences/tiers';
import { noteCredential } from './request-log';
import { narrow, type TokenScope } from './scopes';

export interface Presented {
  uuid: string;
  name: string;
  company_uuid: string;
  organisation_uuid: string | null;
  creator_uuid: string;
  scopes: TokenScope[];
  expires_at: string;
  archived_at: string | null;
  licence_expires_at: string | null;
  licence: Licensed;
  /** The organisation's companies that have granted it access. */
  granted: string[];
}

/** The credential behind a token, or behind an OAuth client's secret. */
export async function findCredential(
  owner: Db,
  secret: string,
  isBearer: boolean,
): Promise<Presented | undefined> {
  const { rows } = await sql<Presented>`
    select own.uuid, own.name, own.company_uuid, own.organisation_uuid, own.creator_uuid,
      coalesce(secret.scopes, own.scopes) as scopes, least(secret.expires_at, own.expires_at) as expires_at,
      companies.archived_at, companies.licence_expires_at, ${LICENCE} as licence,
      array(
        select member.uuid from data_access_grants as grants
        join companies as member on member.uuid = grants.company_uuid
        where grants.organisation_uuid = own.organisation_uuid
          and member.organisation_uuid = own.organisation_uuid and member.archived_at is null
      ) as granted
    from api_secrets as secret
    join api_credentials as own on own.uuid = secret.credential_uuid
    join companies on companies.uuid = own.company_uuid
    where secret.hash = ${hashToken(secret)} and secret.is_bearer = ${isBearer} ${PREPARED}`.execute(
    owner,
  );
  return rows[0];
}

/**
 * A credential acts as its creator does today, within its scopes and the company or organisation
 * that it is bound to. It is never staff. A string says why it may not act at all.
 */
export async function actorOf(owner: Db, credential: Presented): Promise<Actor | string> {
  const { company_uuid: companyUuid, organisation_uuid: organisationUuid } = credential;
  if (credential.expires_at <= now()) return `It expired on ${dayOf(credential.expires_at)}.`;
  if (credential.archived_at) return 'Its company has been archived.';
  if (hasExpired(credential.licence_expires_at)) return "Its company's licence has expired.";
  if (limitOf(credential.licence, 'customer_api_token_limit') === 0)
    return "Its company's licence does not include the API.";
  const standing = await loadStanding(owner, { userUuid: credential.creator_uuid });
  const lost = 'The user who created it no longer has that access.';
  if (!standing || standing.barred || standing.actor.isConfined) return lost;
  const creator = standing.actor;
  const reaches = organisationUuid
    ? creator.organisationUuid === organisationUuid
    : creator.companyUuids.includes(companyUuid);
  if (!creator.isStaff && !reaches) return lost;
  const { grants, writes } = narrow(creator.grants, credential.scopes);
  return {
    userUuid: creator.userUuid,
    isStaff: false,
    ownCompanyUuid: companyUuid,
    companyUuids: [...new Set([companyUuid, ...credential.granted])],
    organisationUuid: allows(grants, 'companies:viewAny') ? organisationUuid : null,
    isConfined: false,
    personUuid: null,
    passesGuards: false,
    grants,
    credential: { uuid: credential.uuid, writes },
  };
}

/** Read afresh for every request, so that a revocation holds at once. */
export async function bearerActor(
  owner: Db,
  request: FastifyRequest,
  token: string,
): Promise<Actor> {
  const credential = await findCredential(owner, token, true);
  if (credential) noteCredential(request, credential);
  const actor = credential
    ? await actorOf(owner, credential)
    : 'It is unknown, or has been revoked.';
  if (typeof actor !== 'string') return actor;
  throw new ApiError(401, 'UNAUTHENTICATED', `This token is not valid. ${actor}`);
}
