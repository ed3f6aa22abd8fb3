import sharp from 'sharp';
import type { Scope } from '../../platform/access/scope';
import { ApiError, invalid } from '../../platform/errors';
import type { InScope } from '../../platform/http/route';
import { hasFailed } from '../../platform/outbound/failure';
import type { Services } from '../../platform/services';
import { now } from '../../platform/time';
import { hashToken } from '../../platform/tokens';
import { IMAGE_FORMATS, inspectFile } from '../media/inspection';
import { enabledSources } from '../sources/use';
import { auditUser, changeUser, getOwnUser } from './records';

const AVATAR_PIXELS = 256;

/** A small square with none of the original's metadata, such as where it was taken. */
export async function toAvatar(bytes: Buffer): Promise<Buffer> {
  await inspectFile({ name: 'avatar', bytes }, IMAGE_FORMATS);
  return sharp(bytes, { autoOrient: true }).resize(AVATAR_PIXELS, AVATAR_PIXELS).webp().toBuffer();
}

/** Null removes it. */
export async function setAvatar(
  scope: Scope,
  image: Buffer | null,
  gravatar = false,
): Promise<void> {
  const { db } = scope;
  const user = await getOwnUser(scope, { isLocked: true });
  if (image && !gravatar && !user.company_uuid)
    throw invalid('file', 'You must be associated with a company to upload an avatar.');
  await db.deleteFrom('avatars').where('user_uuid', '=', user.uuid).execute();
  if (image) await db.insertInto('avatars').values({ user_uuid: user.uuid, image }).execute();
  await changeUser(scope, user.uuid, { gravatar, avatar_updated_at: image && now() });
  await auditUser(scope, user, image ? 'user.avatar_changed' : 'user.avatar_removed');
}

export async function offersGravatar(scope: Scope): Promise<boolean> {
  return (await enabledSources(scope)).has('gravatar');
}

/** The server keeps a copy, so that showing it tells Gravatar nothing. */
export async function copyGravatar(
  inScope: InScope,
  { outbound, settings }: Pick<Services, 'outbound' | 'settings'>,
): Promise<void> {
  const { email } = await inScope(async (scope) => {
    if (await offersGravatar(scope)) return getOwnUser(scope);
    throw new ApiError(422, 'SOURCE_DISABLED', 'Gravatar is off until an admin turns it on.');
  });
  const address = `${settings.sources.gravatar.url}/avatar/${hashToken(email)}?s=${AVATAR_PIXELS}&d=404`;
  const failure = (cause: string): ApiError =>
    new ApiError(424, 'SOURCE_FAILED', `Gravatar gave no picture. ${cause}`);
  const reply = await outbound
    .request(address, { chosenBy: 'operator' })
    .catch((error: unknown) => {
      throw hasFailed(error) ? failure(error.message) : error;
    });
  if (reply.status === 404) throw failure(`It has none for ${email}.`);
  if (reply.status !== 200) throw failure(`It answered with status ${reply.status}.`);
  const image = await toAvatar(reply.body).catch(() => {
    throw failure('What it sent is not an image.');
  });
  await inScope((scope) => setAvatar(scope, image, true));
}
