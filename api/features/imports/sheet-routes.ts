import { z } from 'zod';
import { MAX_IMPORT_BYTES } from '../../importers/report';
import { templateOf } from '../../importers/sheets/kinds';
import { sendCsv, toCsv } from '../../platform/http/csv';
import { item } from '../../platform/http/fields';
import { transferRoute, type Route } from '../../platform/http/route';
import { filePart, withUpload } from '../../platform/http/upload';
import { MAX_CSV_BYTES } from '../../platform/spreadsheets/csv-upload';
import { describeLayout, receiveImport } from './receiving';
import { importOptions, scanImport, sheetKind, sheetLayout, sheetOptions } from './schemas';

const uploadFields = importOptions.pick({ company_uuid: true, date_order: true });
const uploadOutcome = z
  .object({
    created: z.number(),
    updated: z.number(),
    unchanged: z.number(),
    skipped: scanImport.shape.rejected_rows,
  })
  .meta({ id: 'ListUpload' });

/** The short way to import a list, at the path of its export. */
function uploadRoute(kind: 'people' | 'suppliers'): Route {
  return transferRoute({
    method: 'POST',
    path: `/v1/${kind}/csv`,
    summary: `Add and update ${kind} from a spreadsheet, as an import of that kind does`,
    access: `${kind}:create`,
    upload: uploadFields.extend({ file: filePart }),
    response: item(uploadOutcome),
    handle: (inScope, { request }) =>
      withUpload(
        request,
        { maxBytes: MAX_CSV_BYTES, fields: uploadFields },
        async (file, fields) => {
          const done = await receiveImport(inScope, file, { ...fields, kind, allowCidrs: [] });
          return { data: { ...done, skipped: done.rejected_rows } };
        },
      ),
  });
}

export const sheetRoutes: Route[] = [
  uploadRoute('people'),
  uploadRoute('suppliers'),
  transferRoute({
    method: 'POST',
    path: '/v1/imports/layout',
    summary: "Show how a spreadsheet's columns are understood. Nothing is stored",
    access: 'risks:create',
    upload: sheetOptions.extend({ file: filePart }),
    response: item(sheetLayout),
    handle: (_, { request }) =>
      withUpload(
        request,
        { maxBytes: MAX_IMPORT_BYTES, fields: sheetOptions },
        async (file, options) => ({
          data: await describeLayout(file, options),
        }),
      ),
  }),
  transferRoute({
    method: 'GET',
    path: '/v1/imports/template',
    summary: 'Download an empty spreadsheet of one kind, with an example row',
    access: 'risks:viewAny',
    query: z.strictObject({ kind: sheetKind }),
    response: z.string(),
    contentType: 'text/csv',
    handle: async (_, { query: { kind }, reply }) =>
      sendCsv(reply, `${kind}-template`, toCsv(templateOf(kind), true)),
  }),
];
