import { Readable } from 'node:stream';
import { z } from 'zod';
import { audit } from '../../platform/audit';
import { found } from '../../platform/errors';
import { batchRoute } from '../../platform/http/batch';
import { sendDownload } from '../../platform/http/download';
import { byUuid, item, noContent, uuid } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { filePart } from '../../platform/http/upload';
import { requireCompany } from '../companies/selection';
import { caseFileOf } from './case-file';
import { creditsOf } from './credits';
import { archiveOf } from './evidence/archive';
import { gatherAgain } from './evidence/requests';
import { requestCheck } from './liveness/requests';
import { sendNotice } from './notices/sending';
import { updateTakedown } from './progress';
import { getTakedown, listTakedowns } from './queries';
import { findTakedown, refuseDemo } from './records';
import { deleteTakedown, requestForRisk, requestTakedown } from './requests';
import {
  credits,
  fullTakedown,
  notice,
  noticeCreate,
  riskTakedown,
  takedown,
  takedownCreate,
  takedownFile,
  takedownListFields,
  takedownListQuery,
  takedownUpdate,
} from './schemas';

const readingRoutes: Route[] = [
  batchRoute({
    name: 'company-takedowns',
    summary: 'List the takedowns of several companies',
    access: 'takedowns:viewAny',
    query: takedownListFields,
    result: listOf(takedown),
    load: (scope, parent, query) => listTakedowns(scope, { ...query, company_uuid: parent }),
  }),
  route({
    method: 'GET',
    path: '/v1/takedowns',
    summary: 'List takedowns',
    access: 'takedowns:viewAny',
    query: takedownListQuery,
    response: listOf(takedown),
    handle: (scope, { query }) => listTakedowns(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/takedowns/credits',
    summary: "Read a company's takedown credits",
    access: 'takedowns:viewAny',
    query: z.strictObject({ company_uuid: uuid.optional() }),
    response: item(credits),
    handle: async (scope, { query }) => ({
      data: await creditsOf(scope, await requireCompany(scope, query.company_uuid)),
    }),
  }),
  batchRoute({
    name: 'company-takedown-credits',
    summary: 'Read the takedown credits of several companies',
    access: 'takedowns:viewAny',
    query: {},
    result: credits,
    load: async (scope, parent) => creditsOf(scope, await requireCompany(scope, parent)),
  }),
  route({
    method: 'GET',
    path: '/v1/takedowns/:uuid',
    summary: 'Read a takedown, with its evidence, notices and timeline',
    access: 'takedowns:view',
    params: byUuid,
    response: item(fullTakedown),
    async handle(scope, { params }) {
      const stored = await getTakedown(scope, params.uuid);
      return { data: { ...stored, ...(await caseFileOf(scope, stored)) } };
    },
  }),
  batchRoute({
    name: 'takedown-files',
    summary: 'Read the evidence, notices and timeline of several takedowns',
    access: 'takedowns:view',
    query: {},
    result: takedownFile,
    load: async (scope, parent) => caseFileOf(scope, await getTakedown(scope, parent)),
  }),
  transferRoute({
    method: 'GET',
    path: '/v1/takedowns/:uuid/archive',
    summary: 'Download all of the evidence, uploads and notices, with a manifest and checksums',
    access: 'takedowns:view',
    throttle: 30,
    params: byUuid,
    response: filePart,
    contentType: 'application/zip',
    async handle(inScope, { params, reply, storage }) {
      const { stored, caseFile } = await inScope(async (scope) => {
        const row = await getTakedown(scope, params.uuid);
        const companyUuid = row.company_uuid;
        await audit(scope, { companyUuid, action: 'takedown.exported', subjectUuids: [row.uuid] });
        return { stored: row, caseFile: await caseFileOf(scope, row) };
      });
      const name = `takedown-${stored.host.replace(/\W/g, '-').slice(0, 100)}.zip`;
      const archive = Readable.from(archiveOf(storage, stored, caseFile), { objectMode: false });
      return sendDownload(reply, { name, mimeType: 'application/zip' }, archive);
    },
  }),
];

const writingRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/v1/takedowns',
    summary: 'Request a takedown, which spends a credit',
    access: 'takedowns:create',
    status: 201,
    throttle: 60,
    body: takedownCreate,
    response: item(takedown),
    handle: async (scope, { body }) => ({
      data: await getTakedown(scope, (await requestTakedown(scope, body)).uuid),
    }),
  }),
  route({
    method: 'POST',
    path: '/v1/risks/:uuid/takedown',
    summary: "Request the takedown of a look-alike risk's site, which spends a credit",
    access: 'takedowns:create',
    status: 201,
    throttle: 60,
    params: byUuid,
    body: riskTakedown,
    response: item(takedown),
    handle: async (scope, { params, body }) => ({
      data: await getTakedown(scope, (await requestForRisk(scope, params.uuid, body)).uuid),
    }),
  }),
  route({
    method: 'PUT',
    path: '/v1/takedowns/:uuid',
    summary: 'Change a takedown. Only staff advance it',
    access: 'takedowns:update',
    params: byUuid,
    body: takedownUpdate,
    response: item(takedown),
    async handle(scope, { params, body }) {
      await updateTakedown(scope, params.uuid, body);
      return { data: await getTakedown(scope, params.uuid) };
    },
  }),
  route({
    method: 'DELETE',
    path: '/v1/takedowns/:uuid',
    summary: 'Delete an open request with its files, which returns its credit',
    access: 'takedowns:delete',
    status: 204,
    params: byUuid,
    response: noContent,
    async handle(scope, { params }) {
      await deleteTakedown(scope, params.uuid);
      return undefined;
    },
  }),
  route({
    method: 'POST',
    path: '/v1/takedowns/:uuid/evidence',
    summary: 'Gather evidence again. Read the takedown until `evidence_gathering_status` is set',
    access: 'takedowns:update',
    status: 202,
    throttle: 30,
    params: byUuid,
    response: item(takedown),
    async handle(scope, { params }) {
      await gatherAgain(scope, params.uuid);
      return { data: await getTakedown(scope, params.uuid) };
    },
  }),
  route({
    method: 'POST',
    path: '/v1/takedowns/:uuid/check',
    summary: 'Check now whether the site is online. Read the takedown until `is_checking` is false',
    access: 'takedowns:update',
    status: 202,
    throttle: 60,
    params: byUuid,
    response: item(takedown),
    async handle(scope, { params }) {
      const stored = found(await findTakedown(scope, params.uuid), 'Takedown');
      await refuseDemo(scope, stored);
      await requestCheck(scope, stored);
      const companyUuid = stored.company_uuid;
      await audit(scope, { companyUuid, action: 'takedown.checked', subjectUuids: [stored.uuid] });
      return { data: await getTakedown(scope, params.uuid) };
    },
  }),
  route({
    method: 'POST',
    path: '/v1/takedowns/:uuid/notices',
    summary: 'Send a notice to the registrar or the host. Staff only',
    access: 'takedowns:update',
    status: 201,
    throttle: 60,
    params: byUuid,
    body: noticeCreate,
    response: item(notice),
    handle: async (scope, { params, body }) => ({
      data: await sendNotice(scope, params.uuid, body),
    }),
  }),
];

export const takedownRoutes: Route[] = [...readingRoutes, ...writingRoutes];
