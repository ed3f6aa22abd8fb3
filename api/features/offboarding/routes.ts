import { Readable } from 'node:stream';
import { z } from 'zod';
import { sendDownload } from '../../platform/http/download';
import { byUuid, item, noContent } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { filePart } from '../../platform/http/upload';
import { dayOf, now } from '../../platform/time';
import { zipOf } from '../../platform/zip';
import { getCompany } from '../companies/queries';
import { company } from '../companies/schemas';
import { renewCompany } from './archive';
import { entriesOf, openExport } from './export';
import { requestPurge } from './purge';
import { getArchived, listArchived } from './queries';
import { archivedCompany, archiveQuery, renewal } from './schemas';

export const offboardingRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/archived-companies',
    summary: 'List the archived companies, which are kept for 90 days by default',
    access: 'companies:viewAny',
    query: archiveQuery,
    response: listOf(archivedCompany),
    handle: (scope, { query }) => listArchived(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/archived-companies/:uuid',
    summary: 'Read an archived company',
    access: 'companies:viewAny',
    params: byUuid,
    response: item(archivedCompany),
    handle: async (scope, { params }) => ({ data: await getArchived(scope, params.uuid) }),
  }),
  route({
    method: 'POST',
    path: '/v1/archived-companies/:uuid/renew',
    summary: 'Bring an archived company back',
    access: 'companies:update',
    params: byUuid,
    body: renewal,
    response: item(company),
    async handle(scope, { params, body }) {
      await renewCompany(scope, params.uuid, body);
      return { data: await getCompany(scope, params.uuid) };
    },
  }),
  route({
    method: 'POST',
    path: '/v1/archived-companies/:uuid/purge',
    summary:
      'Delete an archived company and all its data for good. It leaves the list when that is done',
    access: 'companies:delete',
    inPerson: true,
    status: 204,
    params: byUuid,
    body: z.object({ name: z.string().trim().max(255).describe("The company's, to confirm.") }),
    response: noContent,
    async handle(scope, { params, body }) {
      await requestPurge(scope, params.uuid, body.name);
      return undefined;
    },
  }),
  transferRoute({
    method: 'GET',
    path: '/v1/companies/:uuid/export',
    summary:
      "Download all of a company's data that you may read, as a ZIP archive. It may be archived",
    access: 'companies:updateSettings',
    throttle: 10,
    params: byUuid,
    response: filePart,
    contentType: 'application/zip',
    async handle(inScope, { params, reply, storage }) {
      const opening = await inScope((scope) => openExport(scope, params.uuid));
      const download = {
        name: `${opening.company.name} ${dayOf(now())}.zip`,
        mimeType: 'application/zip',
      };
      return sendDownload(
        reply,
        download,
        Readable.from(zipOf(entriesOf(inScope, storage, opening))),
      );
    },
  }),
];
