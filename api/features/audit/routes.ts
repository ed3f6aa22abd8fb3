import { z } from 'zod';
import { csvExportRoute } from '../../platform/http/csv';
import { item } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { companyFields } from '../companies/selection';
import { listActivity, listEventTypes, listLogins } from './queries';
import { activityQuery, auditEntry, loginAudit, loginQuery } from './schemas';

export const auditRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/activity-log',
    summary: 'List who did what. Logins have a list of their own',
    access: 'audit:viewAny',
    query: activityQuery,
    response: listOf(auditEntry),
    handle: (scope, { query }) => listActivity(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/activity-log/event-types',
    summary: 'List the kinds of event that the activity log holds',
    access: 'audit:viewAny',
    query: z.strictObject(companyFields),
    response: item(z.array(z.object({ event: z.string(), description: z.string() }))),
    handle: async (scope, { query }) => ({ data: await listEventTypes(scope, query) }),
  }),
  csvExportRoute({
    path: '/v1/activity-log/csv',
    summary: 'Export the activity log',
    access: 'audit:viewAny',
    fileName: 'activity_log',
    query: activityQuery,
    list: listActivity,
    columns: {
      Time: (row) => row.created_at,
      Event: (row) => row.event,
      Subject: (row) => row.subject,
      Subjects: (row) => row.subject_count,
      Details: (row) => row.details.map(({ label, value }) => `${label}: ${value}`).join('\n'),
      User: (row) => row.user_name,
      'Impersonated By': (row) => row.impersonator_name,
      'Via Token': (row) => (row.via_token ? 'yes' : 'no'),
      Company: (row) => row.company_name,
      'IP Address': (row) => row.ip_address,
      'Request ID': (row) => row.request_id,
    },
  }),
  route({
    method: 'GET',
    path: '/v1/login-audits',
    summary: 'List logins, and attempts at them. Only staff see those for unknown addresses',
    access: 'audit:viewAny',
    query: loginQuery,
    response: listOf(loginAudit),
    handle: (scope, { query }) => listLogins(scope, query),
  }),
  csvExportRoute({
    path: '/v1/login-audits/csv',
    summary: 'Export the login audit',
    access: 'audit:viewAny',
    fileName: 'login_audit',
    query: loginQuery,
    list: listLogins,
    columns: {
      Time: (row) => row.created_at,
      Outcome: (row) => row.outcome,
      Reason: (row) => row.reason,
      Email: (row) => row.email,
      User: (row) => row.user_name,
      Company: (row) => row.company_name,
      Method: (row) => row.method,
      Browser: (row) => row.browser,
      'IP Address': (row) => row.ip_address,
    },
  }),
];
