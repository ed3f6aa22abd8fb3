import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { SYSTEM } from '../../platform/access/actor';
import { found } from '../../platform/errors';
import { byUuid, item } from '../../platform/http/fields';
import { publicRoute, route, transferRoute, type Route } from '../../platform/http/route';
import { filePart, withUploads } from '../../platform/http/upload';
import { MAX_MEDIA_BYTES } from '../media/inspection';
import { readImage } from './branding';
import { prepareImage, type BrandImage } from './images';
import { getLedOrganisation } from './queries';
import { brandUpdate, colour, organisation, presentOrganisation, theme, themeOf } from './schemas';
import { updateBrand } from './service';
import { IMAGE_KINDS } from './tables';

/** An image's part that came as text would otherwise be dropped without a word. */
const textFields = brandUpdate.extend(
  Object.fromEntries(IMAGE_KINDS.map((kind) => [kind, z.never('Send it as a file.').optional()])),
);

export const brandRoutes: Route[] = [
  transferRoute({
    method: 'POST',
    path: '/v1/organisations/:uuid/brand',
    summary: "Set an organisation's colours, and upload any of its images as JPEG or PNG",
    access: 'organisations:updateSettings',
    params: byUuid,
    upload: brandUpdate.extend(
      Object.fromEntries(IMAGE_KINDS.map((kind) => [kind, filePart.optional()])),
    ),
    response: item(organisation),
    async handle(inScope, { params, request }) {
      await inScope((scope) => getLedOrganisation(scope, params.uuid));
      const expected = { maxBytes: MAX_MEDIA_BYTES, fields: textFields, names: IMAGE_KINDS };
      return withUploads(request, expected, async (files, readFields) => {
        const fields = readFields();
        const images: BrandImage[] = [];
        for (const kind of IMAGE_KINDS) {
          const file = files.get(kind);
          if (file) images.push(await prepareImage(kind, await readFile(file.path)));
        }
        const stored = await inScope((scope) => updateBrand(scope, params.uuid, fields, images));
        return { data: presentOrganisation(stored) };
      });
    },
  }),
  route({
    method: 'PUT',
    path: '/v1/organisations/:uuid/brand',
    summary: "Set or clear an organisation's colours, or remove images",
    access: 'organisations:updateSettings',
    params: byUuid,
    body: brandUpdate,
    response: item(organisation),
    handle: async (scope, { params, body }) => ({
      data: presentOrganisation(await updateBrand(scope, params.uuid, body)),
    }),
  }),
  route({
    method: 'GET',
    path: '/v1/theme-preview',
    summary: 'See which shades two colours would give, without saving them',
    access: 'organisations:view',
    query: z.strictObject({
      primary_brand_colour: colour.optional(),
      secondary_brand_colour: colour.optional(),
    }),
    response: item(theme),
    handle: (_scope, { query }) =>
      Promise.resolve({
        data: themeOf({
          primary_brand_colour: null,
          secondary_brand_colour: null,
          images: {},
          ...query,
        }),
      }),
  }),
  publicRoute({
    method: 'GET',
    path: '/v1/organisation-images/:uuid',
    summary: "Download one of an organisation's images, which its public pages show too",
    params: byUuid,
    response: filePart,
    contentType: 'image/*',
    async handle({ transact }, { params, reply }) {
      const stored = await transact(SYSTEM, (scope) => readImage(scope, params.uuid));
      const { mime_type: mimeType, image } = found(stored, 'Image');
      return reply
        .type(mimeType)
        .header('cache-control', 'public, max-age=31536000, immutable')
        .send(image);
    },
  }),
];
