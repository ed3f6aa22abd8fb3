import { z } from 'zod';
import { asOwner, type Scope } from '../../platform/access/scope';
import { ApiError } from '../../platform/errors';
import { addMinutes, now } from '../../platform/time';
import { hashToken, randomToken } from '../../platform/tokens';
import type { LinkPurpose } from './tables';

const PURPOSES = {
  reset: { noun: 'password reset', minutes: 60 },
  invitation: { noun: 'invitation', minutes: 7 * 24 * 60 },
  registration: { noun: 'registration', minutes: 7 * 24 * 60 },
};

export const linkToken = z.string().min(1).max(255);
export const signedFields = {
  expires: z.union([z.string().max(32), z.number()], { error: 'Incorrect signature' }),
  signature: z.string({ error: 'Incorrect signature' }).max(255),
};

export interface Link {
  token: string;
  /** In seconds since 1970. */
  expires: string;
  signature: string;
}

interface Holder {
  email: string;
  user_uuid: string | null;
}

/** A link that works once. It replaces any earlier one for the same address and purpose. */
export async function issueLink(scope: Scope, purpose: LinkPurpose, holder: Holder): Promise<Link> {
  const token = randomToken();
  const expiresAt = addMinutes(now(), PURPOSES[purpose].minutes);
  const row = { ...holder, token_hash: hashToken(token), created_at: now(), expires_at: expiresAt };
  await asOwner(scope, (db) =>
    db
      .insertInto('account_links')
      .values({ ...row, purpose })
      .onConflict((conflict) => conflict.columns(['purpose', 'email']).doUpdateSet(row))
      .execute(),
  );
  const expires = String(Math.floor(Date.parse(expiresAt) / 1000));
  return { token, expires, signature: scope.secrets.sign(purpose, token, expires) };
}

function invalidLink(purpose: LinkPurpose): ApiError {
  return new ApiError(403, 'INVALID_LINK', `This ${PURPOSES[purpose].noun} link is invalid.`);
}

function expiredLink(purpose: LinkPurpose): ApiError {
  return new ApiError(410, 'LINK_EXPIRED', `This ${PURPOSES[purpose].noun} link has expired.`);
}

/** Tells an expired link from a forged one even after its row has been cleared away. */
export function requireSignature(
  { secrets }: Pick<Scope, 'secrets'>,
  purpose: LinkPurpose,
  { token, expires, signature }: Omit<Link, 'expires'> & { expires: string | number },
): void {
  const expected = secrets.signatures(purpose, token, String(expires)).map(hashToken);
  if (!expected.includes(hashToken(signature))) throw invalidLink(purpose);
  if (Number(expires) * 1000 < Date.now()) throw expiredLink(purpose);
}

/** Whose link it is. It stays locked until the commit, so that only one caller can spend it. */
export async function holderOf(
  scope: Scope,
  purpose: LinkPurpose,
  { token, email }: { token: string; email?: string },
): Promise<Holder> {
  const link = await asOwner(scope, (db) =>
    db
      .selectFrom('account_links')
      .select(['email', 'user_uuid', 'expires_at'])
      .where('purpose', '=', purpose)
      .where('token_hash', '=', hashToken(token))
      .forUpdate()
      .executeTakeFirst(),
  );
  if (!link || (email !== undefined && email !== link.email)) throw invalidLink(purpose);
  if (link.expires_at < now()) throw expiredLink(purpose);
  return link;
}

/** The same, for a purpose whose links always belong to a user. */
export async function userOfLink(...link: Parameters<typeof holderOf>): Promise<string> {
  const [scope, purpose, { token }] = link;
  // Whatever makes or voids a user's links locks the user first.
  await asOwner(scope, (db) =>
    db
      .selectFrom('users')
      .innerJoin('account_links', 'account_links.user_uuid', 'users.uuid')
      .select('users.uuid')
      .where('token_hash', '=', hashToken(token))
      .forNoKeyUpdate('users')
      .execute(),
  );
  const { user_uuid: userUuid } = await holderOf(...link);
  if (!userUuid) throw invalidLink(purpose);
  return userUuid;
}

export async function voidLinks(scope: Scope, email: string, purpose?: LinkPurpose): Promise<void> {
  await asOwner(scope, (db) => {
    const links = db.deleteFrom('account_links').where('email', '=', email);
    return (purpose ? links.where('purpose', '=', purpose) : links).execute();
  });
}
