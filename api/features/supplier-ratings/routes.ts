import { z } from 'zod';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { accreditationsOf, enterAccreditation, removeAccreditation } from './accreditations';
import { activeFindings, groupsOf } from './groups';
import { updateProfile } from './profile';
import { assessmentListQuery, getAssessment, listAssessments, trendOf } from './queries';
import { assessNow } from './queue';
import { reviewFinding } from './review';
import {
  accreditationEntry,
  accreditationState,
  assessment,
  findingFilterFields,
  findingGroup,
  profileChanges,
  trend,
  type Assessment,
} from './schemas';

const path = '/v1/supplier-assessments';

/** What every follower sees is changed by staff alone. */
async function changeShared(
  scope: Scope,
  uuid: string,
  change: (before: Assessment) => Promise<void>,
): Promise<{ data: Assessment }> {
  const before = await getAssessment(scope, uuid);
  requireStaff(scope.actor);
  await change(before);
  return { data: await getAssessment(scope, uuid) };
}

function reviewRoute(action: string, review: 'approved' | 'rejected', summary: string): Route {
  return route({
    method: 'POST',
    path: `/v1/supplier-findings/:uuid/${action}`,
    summary,
    access: 'suppliers:approve',
    params: byUuid,
    response: item(assessment),
    handle: async (scope, { params }) => ({
      data: await getAssessment(scope, await reviewFinding(scope, params.uuid, review)),
    }),
  });
}

export const supplierRatingRoutes: Route[] = [
  route({
    method: 'GET',
    path,
    summary:
      'List the assessments that followers share: all for staff, and otherwise those named in `uuids`',
    access: 'suppliers:viewAny',
    query: assessmentListQuery,
    response: listOf(assessment),
    handle: (scope, { query }) => listAssessments(scope, query),
  }),
  batchRoute({
    name: 'assessment-trends',
    summary: 'Read the monthly trends of several assessments',
    access: 'suppliers:view',
    query: {},
    result: trend,
    load: trendOf,
  }),
  batchRoute({
    name: 'assessment-risks',
    summary: 'List the findings of several assessments, grouped by name',
    access: 'suppliers:view',
    query: findingFilterFields,
    result: z.array(findingGroup),
    load: async (scope, parent, filter) =>
      groupsOf(
        await activeFindings(scope, (await getAssessment(scope, parent)).uuid, filter, null),
        filter,
      ),
  }),
  batchRoute({
    name: 'assessment-accreditations',
    summary: "List the accreditations of several assessments, without any follower's own entries",
    access: 'suppliers:view',
    query: {},
    result: z.array(accreditationState),
    load: async (scope, parent) =>
      accreditationsOf(scope, {
        assessment_uuid: (await getAssessment(scope, parent)).uuid,
        company_uuid: null,
      }),
  }),
  route({
    method: 'PUT',
    path: `${path}/:uuid`,
    summary: "Change a supplier's profile, for every follower (staff only)",
    access: 'suppliers:update',
    params: byUuid,
    body: profileChanges,
    response: item(assessment),
    handle: (scope, { params: { uuid }, body }) =>
      changeShared(scope, uuid, () => updateProfile(scope, uuid, body)),
  }),
  route({
    method: 'POST',
    path: `${path}/:uuid/assess`,
    summary: 'Assess a supplier now (staff only). Follow it with `is_assessing`',
    access: 'suppliers:schedule',
    status: 202,
    params: byUuid,
    response: item(assessment),
    handle: (scope, { params }) =>
      changeShared(scope, params.uuid, (before) => assessNow(scope, before)),
  }),
  route({
    method: 'PUT',
    path: `${path}/:uuid/accreditations`,
    summary: 'Record an accreditation as verified, for every follower (staff only)',
    access: 'suppliers:update',
    params: byUuid,
    body: accreditationEntry,
    response: item(assessment),
    handle: (scope, { params: { uuid }, body }) =>
      changeShared(scope, uuid, () =>
        enterAccreditation(scope, { assessment_uuid: uuid, company_uuid: null }, body),
      ),
  }),
  route({
    method: 'DELETE',
    path: `${path}/:uuid/accreditations`,
    summary: 'Remove a verified accreditation (staff only)',
    access: 'suppliers:update',
    params: byUuid,
    body: accreditationEntry.pick({ accreditation: true }),
    response: item(assessment),
    handle: (scope, { params: { uuid }, body }) =>
      changeShared(scope, uuid, () =>
        removeAccreditation(
          scope,
          { assessment_uuid: uuid, company_uuid: null },
          body.accreditation,
        ),
      ),
  }),
  reviewRoute('approve', 'approved', 'Publish a match by name, or restore a finding (staff only)'),
  reviewRoute(
    'reject',
    'rejected',
    "Take a finding out of every follower's list and the score, for good (staff only)",
  ),
];
