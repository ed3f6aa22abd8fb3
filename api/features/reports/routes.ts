import { z } from 'zod';
import { batchRoute } from '../../platform/http/batch';
import { sendDownload } from '../../platform/http/download';
import { byUuid, item, noContent, uuid } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { filePart } from '../../platform/http/upload';
import { now } from '../../platform/time';
import { takeSnapshot } from './freezing';
import { sendReport } from './mailing';
import { fileNameOf, printReport, stationeryOf } from './pdf';
import { lastWholeWeek } from './periods';
import {
  getPdf,
  getPreview,
  getReport,
  listReports,
  PREVIEW_ROWS,
  requirePaidCompany,
} from './queries';
import { scheduleRoutes } from './schedules/routes';
import { scheduleFields } from './schedules/schemas';
import {
  report,
  reportChanges,
  reportDraft,
  reportListQuery,
  reportOutline,
  reportWeek,
  weekRequest,
} from './schemas';
import { createReport, deleteReport, planReport, updateReport } from './service';
import { abridged, section } from './snapshot';
import { listWeeks, reportOnWeek } from './weeks';

const PDF = 'application/pdf';

export const reportRoutes: Route[] = [
  ...scheduleRoutes,
  route({
    method: 'GET',
    path: '/v1/report',
    summary: 'List reports, newest first',
    access: 'reports:viewAny',
    query: reportListQuery,
    response: listOf(report),
    handle: (scope, { query }) => listReports(scope, query),
  }),
  route({
    method: 'POST',
    path: '/v1/report',
    summary: 'Freeze a report. Its PDF follows: poll until `status` is `ready`',
    access: 'reports:create',
    status: 201,
    body: reportDraft,
    response: item(report),
    async handle(scope, { body: { commentary, ...outline } }) {
      const plan = await planReport(scope, outline);
      return { data: await createReport(scope, { ...plan, commentary }) };
    },
  }),
  transferRoute({
    method: 'GET',
    path: '/v1/report/preview',
    summary: `Download a draft that is not kept, with the first ${PREVIEW_ROWS} rows of each table`,
    access: 'reports:create',
    throttle: 30,
    query: reportOutline,
    response: filePart,
    contentType: PDF,
    async handle(inScope, { query, reply }) {
      const { plan, snapshot, stationery } = await inScope(async (scope) => {
        const planned = await planReport(scope, query);
        return {
          plan: planned,
          ...(await takeSnapshot(scope, planned)),
          stationery: await stationeryOf(scope, planned.company_uuid),
        };
      });
      const draft = { ...plan, title: `Draft: ${plan.title}`, commentary: '', created_at: now() };
      const sections = abridged(snapshot.sections, PREVIEW_ROWS);
      const { pdf } = await printReport(draft, { ...snapshot, sections }, stationery);
      return sendDownload(reply, { name: fileNameOf(draft), mimeType: PDF }, pdf);
    },
  }),
  route({
    method: 'GET',
    path: '/v1/report/weeks',
    summary: 'List the last whole ISO weeks, each with its report',
    access: 'reports:viewAny',
    query: z.strictObject({
      company_uuid: uuid.optional(),
      count: z.coerce.number().int().min(1).max(260).default(12),
    }),
    response: item(z.array(reportWeek)),
    handle: async (scope, { query }) => ({
      data: await listWeeks(
        scope,
        await requirePaidCompany(scope, query.company_uuid),
        query.count,
      ),
    }),
  }),
  route({
    method: 'POST',
    path: '/v1/report/weeks',
    summary: "Give a week's report, and make it if there is none",
    access: 'reports:create',
    body: weekRequest,
    response: item(report),
    async handle(scope, { body }) {
      const companyUuid = await requirePaidCompany(scope, body.company_uuid);
      return { data: await reportOnWeek(scope, companyUuid, body.week ?? lastWholeWeek(now())) };
    },
  }),
  route({
    method: 'GET',
    path: '/v1/report/:uuid',
    summary: 'Read a report',
    access: 'reports:view',
    params: byUuid,
    response: item(report),
    handle: async (scope, { params }) => ({ data: await getReport(scope, params.uuid) }),
  }),
  route({
    method: 'GET',
    path: '/v1/report/:uuid/preview',
    summary: `Read a report's snapshot, with the first ${PREVIEW_ROWS} rows of each table`,
    access: 'reports:view',
    params: byUuid,
    response: item(z.array(section)),
    handle: async (scope, { params }) => ({ data: await getPreview(scope, params.uuid) }),
  }),
  batchRoute({
    name: 'report-previews',
    summary: 'Read the snapshots of several reports',
    access: 'reports:view',
    query: {},
    result: z.array(section),
    load: getPreview,
  }),
  transferRoute({
    method: 'GET',
    path: '/v1/report/:uuid/download',
    summary: "Download a report's PDF",
    access: 'reports:view',
    params: byUuid,
    response: filePart,
    contentType: PDF,
    async handle(inScope, { params, reply }) {
      const { name, pdf } = await inScope(async (scope) => {
        const stored = await getReport(scope, params.uuid);
        return { name: fileNameOf(stored), pdf: await getPdf(scope, stored) };
      });
      return sendDownload(reply, { name, mimeType: PDF }, pdf);
    },
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/report/:uuid/send',
    summary: "Mail a report's PDF. A recipient who is a user gets it only if they may read it",
    access: 'reports:schedule',
    throttle: 10,
    params: byUuid,
    body: scheduleFields.pick({ recipients: true }),
    response: item(
      z.object({ queued_count: z.number(), left_out_count: z.number(), is_attached: z.boolean() }),
    ),
    handle: async (inScope, { params, body, settings }) => ({
      data: await inScope((scope) =>
        sendReport(scope, params.uuid, body.recipients, settings.publicUrl),
      ),
    }),
  }),
  route({
    method: 'PUT',
    path: '/v1/report/:uuid',
    summary: "Change a report's title or commentary. Its figures stay, and its PDF is made again",
    access: 'reports:update',
    params: byUuid,
    body: reportChanges,
    response: item(report),
    handle: async (scope, { params, body }) => ({
      data: await updateReport(scope, params.uuid, body),
    }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/report/:uuid',
    summary: 'Delete a report',
    access: 'reports:delete',
    status: 204,
    params: byUuid,
    response: noContent,
    async handle(scope, { params }) {
      await deleteReport(scope, params.uuid);
      return undefined;
    },
  }),
];
