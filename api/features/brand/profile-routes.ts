import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, name, noContent, uuid } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { filePart, withUpload } from '../../platform/http/upload';
import { requireCompany } from '../companies/selection';
import { MAX_MEDIA_BYTES } from '../media/inspection';
import { addBrand, addBrandImage, readBrandFile, removeBrand, removeBrandImage } from './profile';
import { getBrand, getBrandImage, listBrandImages, listBrands } from './queries';
import { brand, brandFields, brandImage, brandImageFields } from './schemas';

const imageUpload = z.strictObject({
  company_uuid: uuid.optional(),
  label: name.optional().describe("The file's name unless given."),
});

export const brandProfileRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/profiles/brands',
    summary: "List a company's brand names",
    access: 'assets:viewAny',
    query: z.strictObject(brandFields),
    response: listOf(brand),
    handle: (scope, { query }) => listBrands(scope, query),
  }),
  batchRoute({
    name: 'company-brands',
    summary: 'List the brand names of several companies',
    access: 'assets:viewAny',
    query: brandFields,
    result: listOf(brand),
    load: (scope, parent, query) => listBrands(scope, { ...query, company_uuid: parent }),
  }),
  route({
    method: 'POST',
    path: '/v1/profiles/brands',
    summary: 'Add a name that the company goes by, to be looked for on look-alike sites',
    access: 'assets:create',
    status: 201,
    body: z.strictObject({ company_uuid: uuid.optional(), name }),
    response: item(brand),
    handle: async (scope, { body }) => ({
      data: await addBrand(scope, await requireCompany(scope, body.company_uuid), body.name),
    }),
  }),
  route({
    method: 'GET',
    path: '/v1/profiles/brands/:uuid',
    summary: 'Read a brand name',
    access: 'assets:view',
    params: byUuid,
    response: item(brand),
    handle: async (scope, { params }) => ({ data: await getBrand(scope, params.uuid) }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/profiles/brands/:uuid',
    summary: 'Delete a brand name',
    access: 'assets:delete',
    status: 204,
    params: byUuid,
    response: noContent,
    handle: (scope, { params }) => removeBrand(scope, params.uuid).then(() => undefined),
  }),
  route({
    method: 'GET',
    path: '/v1/profiles/imageries',
    summary: "List a company's brand images",
    access: 'assets:viewAny',
    query: z.strictObject(brandImageFields),
    response: listOf(brandImage),
    handle: (scope, { query }) => listBrandImages(scope, query),
  }),
  batchRoute({
    name: 'company-brand-images',
    summary: 'List the brand images of several companies',
    access: 'assets:viewAny',
    query: brandImageFields,
    result: listOf(brandImage),
    load: (scope, parent, query) => listBrandImages(scope, { ...query, company_uuid: parent }),
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/profiles/imageries',
    summary: 'Add a logo or icon (jpg, png, gif or webp), to be looked for on look-alike sites',
    access: 'assets:create',
    status: 201,
    upload: imageUpload.extend({ file: filePart }),
    response: item(brandImage),
    handle: (inScope, { request }) =>
      withUpload(
        request,
        { maxBytes: MAX_MEDIA_BYTES, fields: imageUpload },
        async (upload, fields) => {
          const companyUuid = await inScope((scope) => requireCompany(scope, fields.company_uuid));
          const file = await readBrandFile({
            name: upload.name,
            bytes: await readFile(upload.path),
          });
          return inScope(async (scope) => ({
            data: await getBrandImage(
              scope,
              await addBrandImage(scope, companyUuid, file, fields.label),
            ),
          }));
        },
      ),
  }),
  route({
    method: 'GET',
    path: '/v1/profiles/imageries/:uuid',
    summary: 'Read what is known about a brand image',
    access: 'assets:view',
    params: byUuid,
    response: item(brandImage),
    handle: async (scope, { params }) => ({ data: await getBrandImage(scope, params.uuid) }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/profiles/imageries/:uuid',
    summary: 'Delete a brand image, and its matches',
    access: 'assets:delete',
    status: 204,
    params: byUuid,
    response: noContent,
    handle: (scope, { params }) => removeBrandImage(scope, params.uuid).then(() => undefined),
  }),
];
