import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { found } from '../../platform/errors';
import { sendDownload } from '../../platform/http/download';
import { byUuid, item, noContent } from '../../platform/http/fields';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { filePart, withUpload } from '../../platform/http/upload';
import {
  IMAGE_FORMATS,
  inspectFile,
  MAX_MEDIA_BYTES,
  type InspectedFile,
} from '../media/inspection';
import { mediaOf } from '../media/queries';
import { readMedia, removeMedia, storeMedia } from '../media/service';
import { lockPerson } from '../people/locking';
import { getPerson } from '../people/queries';
import { person } from '../people/schemas';
import { getProfile, getWritableProfile } from './queries';

const path = '/v1/vip-profiles/:uuid/image';

/** Only a small copy is kept, as a photograph's original can say where it was taken. */
async function readPicture(name: string, filePath: string): Promise<InspectedFile> {
  const { image } = await inspectFile({ name, bytes: await readFile(filePath) }, IMAGE_FORMATS);
  return inspectFile({ name: 'picture.webp', bytes: found(image, 'Image').thumbnail }, ['webp']);
}

/** Without a file it only removes the old one. Gives the profile's person. */
async function replaceImage(scope: Scope, uuid: string, file?: InspectedFile): Promise<string> {
  const profile = await getWritableProfile(scope, uuid);
  const { company_uuid: companyUuid } = await lockPerson(scope, profile.person_uuid);
  const old = await mediaOf(scope, 'vip_profile', [profile]);
  await removeMedia(
    scope,
    old.map((image) => image.uuid),
  );
  const owner = { company_uuid: companyUuid, resource_uuid: uuid, collection_name: 'image' };
  if (file) await storeMedia(scope, { ...owner, resource: 'vip_profile' }, file);
  await audit(scope, { companyUuid, action: 'vip_profile.image_changed', subjectUuids: [uuid] });
  return profile.person_uuid;
}

export const imageRoutes: Route[] = [
  transferRoute({
    method: 'GET',
    path,
    summary: "Download a VIP's picture",
    access: 'vipProfiles:view',
    params: byUuid,
    query: z.strictObject({ version: z.string().max(64).optional().describe('Ignored.') }),
    response: filePart,
    contentType: 'image/webp',
    async handle(inScope, { params, reply, storage }) {
      const [image] = await inScope(async (scope) =>
        mediaOf(scope, 'vip_profile', [await getProfile(scope, params.uuid)]),
      );
      const download = { name: 'picture.webp', mimeType: 'image/webp', isInline: true };
      return sendDownload(reply, download, await readMedia(storage, found(image, 'Image')));
    },
  }),
  transferRoute({
    method: 'POST',
    path,
    summary: "Set a VIP's picture from a jpg or png. Needs vipProfiles:update, or to be that VIP",
    access: 'vipProfiles:view',
    params: byUuid,
    upload: z.object({ file: filePart }),
    response: item(person),
    handle: (inScope, { params, request }) =>
      withUpload(request, { maxBytes: MAX_MEDIA_BYTES, fields: z.object({}) }, async (file) => {
        await inScope((scope) => getWritableProfile(scope, params.uuid));
        const picture = await readPicture(file.name, file.path);
        return inScope(async (scope) => ({
          data: await getPerson(scope, await replaceImage(scope, params.uuid, picture)),
        }));
      }),
  }),
  route({
    method: 'DELETE',
    path,
    summary: "Remove a VIP's picture. Needs vipProfiles:update, or to be that VIP",
    access: 'vipProfiles:view',
    status: 204,
    params: byUuid,
    response: noContent,
    async handle(scope, { params }) {
      await replaceImage(scope, params.uuid);
      return undefined;
    },
  }),
];
