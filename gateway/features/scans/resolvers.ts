import { connection } from '../../connection';
import { upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { payload } from '../../payload';
import { companyOf } from '../companies/references';

export const scanResolvers: Resolvers = {
  Company: {
    scans: ({ uuid }, args, { loaders }) =>
      connection(args, {}, (query) => loaders.forParent('/v1/batches/company-scans', uuid, query)),
    scanning: ({ uuid }, _args, { loaders }) =>
      loaders.forParent('/v1/batches/company-scanning', uuid, {}),
  },
  Mutation: {
    scanStart: (_, { input }, context) =>
      payload(context, {}, async () => {
        const body = { company_uuid: uuidOf('Company', input.companyId, 'companyId') ?? undefined };
        return { scan: (await context.api.post('/v1/scans', { body })).data };
      }),
    scanStop: (_, { input }, context) =>
      payload(context, {}, async () => ({
        scan: (await context.api.post('/v1/scans/{uuid}/stop', { uuid: uuidOf('Scan', input.id) }))
          .data,
      })),
  },
  Scanning: { nextAt: (scanning) => scanning.next_scan_at },
  Scan: {
    id: idOf('Scan'),
    company: companyOf,
    status: (scan) => upper(scan.status),
    trigger: (scan) => upper(scan.trigger),
    tasksDone: (scan) => scan.tasks_done,
    tasksTotal: (scan) => scan.tasks_total,
    addedCount: (scan) => scan.added,
    removedCount: (scan) => scan.removed,
    changedCount: (scan) => scan.changed,
    createdAt: (scan) => scan.created_at,
    finishedAt: (scan) => scan.finished_at,
  },
};
