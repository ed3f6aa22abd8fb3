import type { Demo } from '../../../harness/demo';
import { rowsOf } from '../accounts';
import type { Furnishing } from './furnishing';

/** A job as the queue leaves one that has failed every attempt. */
export async function addFailedJob(demo: Demo, name = 'diagnostic-ping', data = {}, error = {}) {
  const [{ id }] = await rowsOf(
    demo,
    `insert into pgboss.job (name, data, output, state, retry_count, retry_limit, started_on, completed_on)
      values ($1, $2, $3, 'failed', 3, 3, now(), now()) returning id`,
    [name, data, { message: 'It broke.', ...error }],
  );
  return id;
}

export const operations: Furnishing = {
  async furnish(demo, { company }) {
    // The demo's own, as a new one would go on changing the tenant.
    const [values] = await rowsOf(
      demo,
      `select uuid as "bulkResult", operation_uuid as "bulkOperation",
        (select name from companies where uuid = $1) as "companyName"
      from bulk_results limit 1`,
      [company],
    );
    return { ...values, demoAccount: demo.companies.Initech, failedJob: await addFailedJob(demo) };
  },
  collections: {
    'bulk-operations': 'bulkOperation',
    'bulk-results': 'bulkResult',
    'demo-accounts': 'demoAccount',
    'failed-jobs': 'failedJob',
  },
  references: { company_uuids: 'company', operation_uuid: 'bulkOperation' },
  exceptions: { 'POST /v1/bulk-operations search': 'companyName' },
  plainValues: { 'PUT /v1/settings/{key} value': () => 14 },
  files: { '/v1/admin/demo-seeder/upload': 'Type,Company\ncompany,Swept demo\n' },
  alsoRequired: {
    'POST /v1/bulk-operations': ['company_uuids', 'name'],
    'POST /v1/bulk-operations/preview': ['company_uuids', 'name'],
  },
  idTypes: { bulk: 'BulkOperation', demo: 'DemoAccount', failed: 'FailedJob' },
  sharedKinds: ['bulkOperation', 'bulkResult', 'demoAccount', 'failedJob'],
  sharedTables: [
    'bulk_operations',
    'bulk_results',
    'demo_recipes',
    'demo_tasks',
    'demo_uploads',
    'diagnoses',
    'stored_settings',
  ],
};
