import { z } from 'zod';
import { found, invalid } from '../../platform/errors';
import { csvExportRoute } from '../../platform/http/csv';
import {
  byUuid,
  changedCount,
  item,
  MAX_BULK,
  noContent,
  uuid,
  uuidList,
} from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { filePart, withUpload } from '../../platform/http/upload';
import { readCsv } from '../../platform/spreadsheets/csv-upload';
import { listTags, loadTags } from './queries';
import { tag, tagFields, tagListQuery, tagOwner, type TagFields } from './schemas';
import { addTags, deleteTags, DUPLICATE_TAG, updateTags } from './service';

const csvUpload = {
  maxBytes: 1024 * 1024,
  fields: z.strictObject({ company_uuid: uuid.optional() }),
};

async function readTags(path: string): Promise<TagFields[]> {
  const rows = await readCsv(path, { required: ['name'], optional: ['category'] });
  if (rows.length === 0 || rows.length > MAX_BULK) {
    throw invalid('file', `The file has ${rows.length} tags. It must have from 1 to ${MAX_BULK}.`);
  }
  return rows.map(({ row, values }) => {
    const fields = tagFields.safeParse(values).data;
    if (fields) return fields;
    throw invalid('file', `Row ${row}: a tag needs a name, and no value may pass 255 characters.`);
  });
}

export const tagRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/tags',
    summary: 'List the tags that a company can use: its own and the global ones',
    access: 'tags:viewAny',
    query: tagListQuery,
    response: listOf(tag),
    handle: (scope, { query }) => listTags(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/company-tags',
    summary: "List a company's own tags",
    access: 'tags:viewAny',
    query: tagListQuery,
    response: listOf(tag),
    handle: (scope, { query }) => listTags(scope, query, false),
  }),
  route({
    method: 'GET',
    path: '/v1/tags/:uuid',
    summary: 'Read a tag',
    access: 'tags:view',
    params: byUuid,
    response: item(tag),
    handle: async (scope, { params }) => ({
      data: found((await loadTags(scope, [params.uuid]))[0], 'Tag'),
    }),
  }),
  ...['/v1/tags', '/v1/company-tags'].map((path) =>
    route({
      method: 'POST',
      path,
      summary: 'Create a tag',
      access: 'tags:create',
      status: 201,
      body: tagFields.extend(tagOwner.shape),
      response: item(tag),
      async handle(scope, { body }) {
        const [added] = await addTags(scope, body, [body]);
        if (!added) throw invalid('name', DUPLICATE_TAG);
        return { data: added };
      },
    }),
  ),
  route({
    method: 'PUT',
    path: '/v1/tags/:uuid',
    summary: 'Change a tag',
    access: 'tags:update',
    params: byUuid,
    body: tagFields,
    response: item(tag),
    handle: async (scope, { params, body }) => ({
      data: found((await updateTags(scope, [params.uuid], body))[0], 'Tag'),
    }),
  }),
  route({
    method: 'PUT',
    path: '/v1/tags',
    summary: 'Change the category of several tags: all or nothing',
    access: 'tags:update',
    body: z.object({ uuids: uuidList, category: tagFields.shape.category.unwrap() }),
    response: item(z.array(tag)),
    handle: async (scope, { body: { uuids, category } }) => ({
      data: await updateTags(scope, uuids, { category }),
    }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/tags/:uuid',
    summary: 'Delete a tag, also from the risks and assets that have it',
    access: 'tags:create',
    status: 204,
    params: byUuid,
    response: noContent,
    async handle(scope, { params }) {
      await deleteTags(scope, [params.uuid]);
      return undefined;
    },
  }),
  route({
    method: 'DELETE',
    path: '/v1/tags',
    summary: 'Delete several tags: all or nothing',
    access: 'tags:create',
    body: z.object({ uuids: uuidList }),
    response: changedCount,
    handle: async (scope, { body }) => ({ data: { count: await deleteTags(scope, body.uuids) } }),
  }),
  csvExportRoute({
    path: '/v1/tags/csv',
    summary: "Export a company's own tags as CSV",
    access: 'tags:viewAny',
    fileName: 'tags',
    query: tagListQuery,
    list: (scope, query) => listTags(scope, query, false),
    columns: { Name: (row) => row.name, Category: (row) => row.category },
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/tags/csv',
    summary: 'Add tags from a CSV file with the columns Name and, optionally, Category',
    access: 'tags:create',
    upload: csvUpload.fields.extend({ file: filePart }),
    response: item(z.object({ created: z.number(), unchanged: z.number() })),
    handle: (inScope, { request }) =>
      withUpload(request, csvUpload, async (file, owner) => {
        const tags = await readTags(file.path);
        const added = await inScope((scope) => addTags(scope, owner, tags));
        return { data: { created: added.length, unchanged: tags.length - added.length } };
      }),
  }),
];
