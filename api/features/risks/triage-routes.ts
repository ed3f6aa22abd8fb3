import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { ApiError, invalid } from '../../platform/errors';
import { csvExportRoute } from '../../platform/http/csv';
import {
  byUuid,
  changedCount,
  commaList,
  item,
  noContent,
  uuid,
  uuidList,
} from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { requireCompany } from '../companies/selection';
import { listRisksForExport, RISK_CSV_COLUMNS } from './csv';
import { selectRisks } from './filters';
import { ACTIVE_STATUSES, type Decision } from './lifecycle';
import { getRisk, loadRisks } from './queries';
import {
  decisionFields,
  decisionOf,
  risk,
  riskListQuery,
  statusFields,
  type Risk,
  type RiskListQuery,
} from './schemas';
import type { Kind, Review } from './tables';
import { decide, deleteRisks, lockRisks, lockRisksWhere } from './triage';

interface Collection {
  resource: 'risks' | 'vulnerabilities' | 'intelligence';
  /** Under /v1. The permission's resource unless given. */
  path?: string;
  /** Left out for the collection of all risks. */
  kind?: Kind;
}

const resolution = statusFields.pick({ resolved_comment: true });
const changedRisks = item(z.array(risk));

export async function decideAndLoad(
  scope: Scope,
  uuids: string[],
  decision: Decision,
  kind?: Kind,
): Promise<{ data: Risk[] }> {
  if (Object.values(decision).every((value) => value === undefined)) {
    throw invalid('status', 'Give a status, an assignee or a severity to change.');
  }
  await decide(scope, await lockRisks(scope, uuids, kind), decision);
  return { data: await loadRisks(scope, uuids) };
}

function statusRoutes({ resource, path = resource, kind }: Collection): Route[] {
  const single = (action: string, status: 'resolved' | 'open'): Route =>
    route({
      method: 'POST',
      path: `/v1/${path}/:uuid/${action}`,
      summary: `Set one to ${status}`,
      access: `${resource}:resolve`,
      params: byUuid,
      body: resolution,
      response: item(risk),
      async handle(scope, { params, body }) {
        await decide(
          scope,
          await lockRisks(scope, [params.uuid], kind),
          decisionOf({ ...body, status }),
        );
        return { data: await getRisk(scope, params.uuid) };
      },
    });
  return [
    route({
      method: 'PUT',
      path: `/v1/${path}`,
      summary: 'Change the status, assignee or severity of several: all or nothing',
      access: `${resource}:updateStatus`,
      body: decisionFields.extend({ uuids: uuidList }).strict(),
      response: changedRisks,
      handle: (scope, { body }) => decideAndLoad(scope, body.uuids, decisionOf(body), kind),
    }),
    route({
      method: 'PUT',
      path: `/v1/${path}/:uuids/status`,
      summary: 'Set the status of several, named in the path with commas between them',
      access: `${resource}:updateStatus`,
      params: z.object({ uuids: commaList(uuid) }),
      body: statusFields,
      response: changedRisks,
      handle: (scope, { params, body }) =>
        decideAndLoad(scope, params.uuids, decisionOf(body), kind),
    }),
    single('resolve', 'resolved'),
    single('unresolve', 'open'),
    route({
      method: 'POST',
      path: `/v1/${path}/all/resolve`,
      summary: "Resolve all of one company's that are active",
      access: `${resource}:resolve`,
      body: resolution
        .extend({ company_uuid: uuid.optional(), risk_type_uuid: uuid.optional() })
        .strict(),
      response: changedCount,
      async handle(scope, { body }) {
        const { condition } = await selectRisks(scope, {
          company_uuid: await requireCompany(scope, body.company_uuid),
          risk_type_uuid: body.risk_type_uuid,
          riskable_type: kind,
          status: ACTIVE_STATUSES,
        });
        const risks = await lockRisksWhere(scope, condition);
        await decide(scope, risks, decisionOf({ ...body, status: 'resolved' }));
        return { data: { count: risks.length } };
      },
    }),
  ];
}

function reviewRoutes({ resource, path = resource, kind }: Collection): Route[] {
  const step = (action: string, review: Review, summary: string): Route =>
    route({
      method: 'POST',
      path: `/v1/${path}/:uuid/${action}`,
      summary,
      access: `${resource}:approve`,
      params: byUuid,
      response: item(risk),
      async handle(scope, { params }) {
        const risks = await lockRisks(scope, [params.uuid], kind);
        if (review === 'pending' && risks[0]?.review !== 'rejected') {
          throw new ApiError(409, 'CONFLICT', 'Only a rejected record can be unrejected.');
        }
        await decide(scope, risks, { review });
        return { data: await getRisk(scope, params.uuid) };
      },
    });
  return [
    step('approve', 'approved', 'Publish one'),
    step('reject', 'rejected', 'Withdraw one: it stays withdrawn when it is seen again'),
    step('unreject', 'pending', 'Return a rejected one to review'),
  ];
}

function deleteRoutes({ resource, path = resource, kind }: Collection): Route[] {
  return [
    route({
      method: 'DELETE',
      path: `/v1/${path}`,
      summary: 'Delete several: all or nothing',
      access: `${resource}:delete`,
      body: z.object({ uuids: uuidList }),
      response: changedCount,
      async handle(scope, { body }) {
        const risks = await lockRisks(scope, body.uuids, kind);
        await deleteRisks(scope, risks);
        return { data: { count: risks.length } };
      },
    }),
    route({
      method: 'DELETE',
      path: `/v1/${path}/:uuid`,
      summary: 'Delete one',
      access: `${resource}:delete`,
      status: 204,
      params: byUuid,
      response: noContent,
      async handle(scope, { params }) {
        await deleteRisks(scope, await lockRisks(scope, [params.uuid], kind));
        return undefined;
      },
    }),
  ];
}

/** The bulk, status, review, delete and CSV routes that every collection of risks has. */
export function triageRoutes(collection: Collection): Route[] {
  const { resource, path = resource, kind } = collection;
  return [
    ...statusRoutes(collection),
    ...reviewRoutes(collection),
    ...deleteRoutes(collection),
    csvExportRoute({
      path: `/v1/${path}/csv`,
      summary: 'Export those that match the filters as CSV',
      access: `${resource}:viewAny`,
      fileName: path,
      query: riskListQuery,
      columns: RISK_CSV_COLUMNS,
      list: (scope: Scope, query: RiskListQuery) =>
        listRisksForExport(scope, { ...query, riskable_type: kind ?? query.riskable_type }),
    }),
  ];
}
