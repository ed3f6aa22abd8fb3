import { z } from 'zod';
import { MAX_IMPORT_BYTES } from '../../importers/report';
import { batchRoute } from '../../platform/http/batch';
import { sendCsv } from '../../platform/http/csv';
import { byUuid, item } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { filePart, withUpload } from '../../platform/http/upload';
import { findFeedImport } from '../feeds/importing/service';
import { notesAsCsv } from './notes';
import { getImport, listImports } from './queries';
import { receiveImport } from './receiving';
import { importListQuery, importOptions, scanImport } from './schemas';
import { sheetRoutes } from './sheet-routes';
import { undoImport } from './undo';

export const importRoutes: Route[] = [
  ...sheetRoutes,
  transferRoute({
    method: 'POST',
    path: '/v1/imports',
    summary:
      'Import a scanner file, a spreadsheet or, as staff, a feed. Poll the import until it is complete or failed',
    access: 'risks:create',
    status: 201,
    upload: importOptions.extend({ file: filePart }),
    response: item(scanImport),
    handle: (inScope, { request, settings: { allowCidrs } }) =>
      withUpload(
        request,
        { maxBytes: MAX_IMPORT_BYTES, fields: importOptions },
        async (file, options) => ({
          data: await receiveImport(inScope, file, { ...options, allowCidrs }),
        }),
      ),
  }),
  route({
    method: 'GET',
    path: '/v1/imports',
    summary: 'List imports',
    access: 'risks:viewAny',
    query: importListQuery,
    response: listOf(scanImport),
    handle: (scope, { query }) => listImports(scope, query),
  }),
  batchRoute({
    name: 'company-imports',
    summary: 'List the imports of several companies',
    access: 'risks:viewAny',
    query: importListQuery.shape,
    result: listOf(scanImport),
    load: (scope, parent, query) => listImports(scope, { ...query, company_uuid: parent }),
  }),
  route({
    method: 'GET',
    path: '/v1/imports/:uuid',
    summary: 'Read an import and its progress',
    access: 'risks:view',
    params: byUuid,
    response: item(scanImport),
    handle: async (scope, { params }) => ({
      data: (await findFeedImport(scope, params.uuid)) ?? (await getImport(scope, params.uuid)),
    }),
  }),
  transferRoute({
    method: 'GET',
    path: '/v1/imports/:uuid/rejected/csv',
    summary: 'Export the rows that an import rejected or warned about, with the reasons',
    access: 'risks:create',
    params: byUuid,
    response: z.string(),
    contentType: 'text/csv',
    handle: async (inScope, { params, reply }) =>
      sendCsv(reply, 'rejected-rows', await inScope((scope) => notesAsCsv(scope, params.uuid))),
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/imports/:uuid/undo',
    summary: 'Undo an import that nobody has worked on since. Poll it until it is undone',
    access: 'risks:create',
    params: byUuid,
    response: item(scanImport),
    handle: async (inScope, { params }) => ({ data: await undoImport(inScope, params.uuid) }),
  }),
];
