import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { requireUser } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { found } from '../../platform/errors';
import { sendDownload } from '../../platform/http/download';
import { byUuid, item } from '../../platform/http/fields';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { filePart, withUpload } from '../../platform/http/upload';
import { MAX_MEDIA_BYTES } from '../media/inspection';
import { copyGravatar, offersGravatar, setAvatar, toAvatar } from './avatars';
import { getCurrentUser } from './queries';
import { auditUser, changeUser, getOwnUser } from './records';
import { currentUser, profileUpdate, type CurrentUser } from './schemas';

const own = { access: 'signedIn', response: item(currentUser) } as const;

async function me(scope: Scope): Promise<{ data: CurrentUser }> {
  return { data: await getCurrentUser(scope) };
}

async function change(
  scope: Scope,
  changes: Parameters<typeof changeUser>[2],
): ReturnType<typeof me> {
  const user = await changeUser(scope, requireUser(scope.actor), changes);
  await auditUser(scope, user, 'user.updated', { fields: Object.keys(changes) });
  return me(scope);
}

export const profileRoutes: Route[] = [
  route({
    ...own,
    method: 'GET',
    path: '/v1/users/me',
    summary: 'Read the signed-in user',
    despite: ['password_change', 'mfa_setup'],
    handle: me,
  }),
  route({
    ...own,
    method: 'PUT',
    path: '/v1/users/me',
    summary: 'Change your own name and telephone numbers',
    body: profileUpdate,
    handle: (scope, { body }) => change(scope, body),
  }),
  route({
    ...own,
    method: 'POST',
    path: '/v1/users/me/signature',
    summary: 'Set the text that closes the notices that you write',
    body: z.object({ signature: z.string().trim().min(1).max(1000) }),
    handle: (scope, { body }) => change(scope, body),
  }),
  route({
    ...own,
    method: 'DELETE',
    path: '/v1/users/me/signature',
    summary: 'Remove your signature',
    handle: (scope) => change(scope, { signature: null }),
  }),
  transferRoute({
    ...own,
    method: 'POST',
    path: '/v1/users/me/avatar',
    summary: 'Upload your avatar, as jpg or png',
    upload: z.object({ file: filePart }),
    handle: (inScope, { request }) =>
      withUpload(request, { maxBytes: MAX_MEDIA_BYTES, fields: z.object({}) }, async ({ path }) => {
        const image = await toAvatar(await readFile(path));
        return inScope((scope) => setAvatar(scope, image).then(() => me(scope)));
      }),
  }),
  route({
    ...own,
    method: 'DELETE',
    path: '/v1/users/me/avatar',
    summary: 'Remove your avatar',
    handle: (scope) => setAvatar(scope, null).then(() => me(scope)),
  }),
  route({
    method: 'GET',
    path: '/v1/users/me/gravatar',
    summary: 'Read whether an admin has turned Gravatar on',
    access: 'signedIn',
    response: item(z.object({ is_offered: z.boolean() })),
    handle: async (scope) => ({ data: { is_offered: await offersGravatar(scope) } }),
  }),
  transferRoute({
    ...own,
    method: 'POST',
    path: '/v1/users/me/gravatar',
    summary: 'Take your avatar from Gravatar, or take it again',
    throttle: 30,
    handle: (inScope, services) => copyGravatar(inScope, services).then(() => inScope(me)),
  }),
  route({
    ...own,
    method: 'DELETE',
    path: '/v1/users/me/gravatar',
    summary: 'Stop using your picture from Gravatar',
    async handle(scope) {
      if ((await getOwnUser(scope)).gravatar) await setAvatar(scope, null);
      return me(scope);
    },
  }),
  transferRoute({
    method: 'GET',
    path: '/v1/users/:uuid/avatar',
    summary: 'Download the avatar of a user whom you know',
    access: 'signedIn',
    params: byUuid,
    response: filePart,
    contentType: 'image/webp',
    async handle(inScope, { params, reply }) {
      const avatar = await inScope(({ db }) =>
        db
          .selectFrom('avatars')
          .select('image')
          .where('user_uuid', '=', params.uuid)
          .executeTakeFirst(),
      );
      const download = { name: 'avatar.webp', mimeType: 'image/webp', isInline: true };
      return sendDownload(reply, download, found(avatar, 'Avatar').image);
    },
  }),
];
