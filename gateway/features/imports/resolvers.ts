import { connection } from '../../connection';
import { upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import { orNull } from '../../upstream';
import { companyOf } from '../companies/references';

export const importResolvers: Resolvers = {
  Query: {
    // A feed's import is in no company's list.
    import: async (_, { uuid }, { api, loaders }) =>
      (await loaders.byUuid('/v1/imports', uuid)) ??
      (await orNull(api.get('/v1/imports/{uuid}', { uuid }), 404))?.data ??
      null,
  },
  Company: {
    imports: ({ uuid }, args, { loaders }) =>
      connection(args, {}, (query) =>
        loaders.forParent('/v1/batches/company-imports', uuid, query),
      ),
  },
  Import: {
    id: idOf('Import'),
    company: companyOf,
    fileName: (scan) => scan.file_name,
    status: (scan) => upper(scan.status),
    isDryRun: (scan) => scan.dry_run,
    recordCount: (scan) => scan.records,
    hostCount: (scan) => scan.hosts,
    portCount: (scan) => scan.ports,
    createdCount: (scan) => scan.created,
    updatedCount: (scan) => scan.updated,
    reopenedCount: (scan) => scan.reopened,
    unchangedCount: (scan) => scan.unchanged,
    resolvedCount: (scan) => scan.resolved,
    rejectedCount: (scan) => scan.rejected,
    rejectedRows: (scan) => scan.rejected_rows,
    preview: (scan) =>
      scan.preview.map(({ name, severity, asset, outcome }) => ({
        name,
        severity: upper(severity),
        assetName: asset,
        outcome: upper(outcome),
      })),
    createdAt: (scan) => scan.created_at,
  },
};
