import { connection } from '../../connection';
import { upper, withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { payload } from '../../payload';
import { orNull } from '../../upstream';
import { companyOf } from '../companies/references';

export const importResolvers: Resolvers = {
  Query: {
    // A feed's import is in no company's list.
    import: async (_, { uuid }, { api, loaders }) =>
      (await loaders.byUuid('/v1/imports', uuid)) ??
      (await orNull(api.get('/v1/imports/{uuid}', { uuid }), 404))?.data ??
      null,
    imports(_, args, { api }) {
      const { companyUuid, organisationUuid, search } = withoutNulls(args.filter ?? {});
      const filter = { company_uuid: companyUuid, organisation_uuid: organisationUuid, search };
      return connection(args, filter, (query) => api.get('/v1/imports', { query }));
    },
  },
  Mutation: {
    importUndo: (_, { input: { id } }, context) =>
      payload(context, {}, async () => ({
        import: (await context.api.post('/v1/imports/{uuid}/undo', { uuid: uuidOf('Import', id) }))
          .data,
      })),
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
    user: (scan, _, { loaders }) => orNull(loaders.byUuid('/v1/users', scan.user_uuid), 403),
    kind: ({ kind }) => (kind === 'ip-ranges' ? 'IP_RANGES' : kind && upper(kind)),
    dateOrder: ({ date_order: order }) =>
      order && (order === 'day-first' ? 'DAY_FIRST' : 'MONTH_FIRST'),
    canResolve: (scan) => scan.can_resolve,
    warningCount: (scan) => scan.warnings,
    warningRows: (scan) => scan.warning_rows,
    undoUntil: (scan) => scan.undo_until,
    undoneAt: (scan) => scan.undone_at,
    keptCount: (scan) => scan.kept,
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
        severity: severity && upper(severity),
        assetName: asset,
        outcome: upper(outcome),
      })),
    createdAt: (scan) => scan.created_at,
  },
};
