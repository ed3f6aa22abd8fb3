import { readFile } from 'node:fs/promises';
import { notFound } from '../../platform/errors';
import { sendDownload } from '../../platform/http/download';
import { byUuid, item, noContent } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { filePart, withUpload } from '../../platform/http/upload';
import { ALL_FORMATS, IMAGE_FORMATS, inspectFile, MAX_MEDIA_BYTES } from './inspection';
import { getMedia, listMedia } from './queries';
import { media, mediaListQuery, mediaUpload } from './schemas';
import { readMedia } from './service';
import { attachUpload, deleteUpload } from './uploads';

export const mediaRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/media',
    summary: 'List the files of whatever the caller may see',
    access: 'media:viewAny',
    query: mediaListQuery,
    response: listOf(media),
    handle: (scope, { query }) => listMedia(scope, query),
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/media',
    summary: 'Attach a file of up to 20 MB. Its format is told by its content',
    access: 'media:create',
    status: 201,
    upload: mediaUpload.extend({ file: filePart }),
    response: item(media),
    handle: (inScope, { request }) =>
      withUpload(
        request,
        { maxBytes: MAX_MEDIA_BYTES, fields: mediaUpload },
        async ({ name, path }, fields) => {
          const formats = fields.collection === 'screenshots' ? IMAGE_FORMATS : ALL_FORMATS;
          const file = await inspectFile({ name, bytes: await readFile(path) }, formats);
          return { data: await inScope((scope) => attachUpload(scope, fields, file)) };
        },
      ),
  }),
  route({
    method: 'GET',
    path: '/v1/media/:uuid',
    summary: 'Read what is known about a file',
    access: 'media:view',
    params: byUuid,
    response: item(media),
    handle: async (scope, { params }) => ({ data: await getMedia(scope, params.uuid) }),
  }),
  transferRoute({
    method: 'GET',
    path: '/v1/media/:uuid/download',
    summary: 'Download a file. It also needs the permission to see what it is attached to',
    access: 'media:view',
    params: byUuid,
    response: filePart,
    contentType: 'application/octet-stream',
    async handle(inScope, { params, reply, storage }) {
      const file = await inScope((scope) => getMedia(scope, params.uuid));
      const isInline = file.width !== null;
      const download = { name: file.file_name, mimeType: file.mime_type, isInline };
      return sendDownload(reply, download, await readMedia(storage, file));
    },
  }),
  transferRoute({
    method: 'GET',
    path: '/v1/media/:uuid/thumbnail',
    summary: 'Download a small copy of an image',
    access: 'media:view',
    params: byUuid,
    response: filePart,
    contentType: 'image/webp',
    async handle(inScope, { params, reply, storage }) {
      const file = await inScope((scope) => getMedia(scope, params.uuid));
      if (!file.thumbnail_url) throw notFound('Thumbnail');
      const download = { name: 'thumbnail.webp', mimeType: 'image/webp', isInline: true };
      return sendDownload(reply, download, await readMedia(storage, file, 'thumbnail'));
    },
  }),
  route({
    method: 'DELETE',
    path: '/v1/media/:uuid',
    summary: "Delete an upload. Somebody else's needs media:delete",
    access: 'media:create',
    status: 204,
    params: byUuid,
    response: noContent,
    async handle(scope, { params }) {
      await deleteUpload(scope, params.uuid);
      return undefined;
    },
  }),
];
