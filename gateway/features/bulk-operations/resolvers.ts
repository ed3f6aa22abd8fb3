import { connection } from '../../connection';
import { lower, upper, withoutNulls } from '../../conversions';
import type { paths } from '../../generated/api';
import type { BulkOperationPreviewInput, Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf, uuidsOf } from '../../ids';
import { payload } from '../../payload';
import type { BodyOf } from '../../upstream';
import { companyOf } from '../companies/references';

type Request = BodyOf<paths['/v1/bulk-operations/preview']['post']>;

function requestOf(input: BulkOperationPreviewInput): Request {
  const { companyIds, search, tiers, organisationUuid } = withoutNulls(input.selection);
  const { action, tier, expiresAt, typeId, severity, description, ...texts } = withoutNulls(
    input.change,
  );
  return {
    ...texts,
    action: lower(action),
    company_uuids: companyIds && uuidsOf('Company', companyIds, 'companyIds'),
    search,
    licenses: tiers?.map((one) => lower(one)),
    organisation_uuid: organisationUuid,
    license: lower(tier),
    license_expires_at: expiresAt,
    primary_tag_uuid: uuidOf('RiskType', typeId, 'typeId'),
    severity_uuid: lower(severity),
    details: description,
  };
}

export const bulkOperationResolvers: Resolvers = {
  Query: {
    bulkOperations: (_, args, { api }) =>
      connection(args, {}, (query) => api.get('/v1/bulk-operations', { query })),
    bulkOperation: (_, { uuid }, { loaders }) => loaders.byUuid('/v1/bulk-operations', uuid),
    bulkResults(_, args, { api }) {
      const filter = { operation_uuid: args.operationUuid, outcome: lower(args.outcome) };
      return connection(args, filter, (query) => api.get('/v1/bulk-results', { query }));
    },
  },
  Mutation: {
    bulkOperationPreview: (_, { input }, context) =>
      payload(context, {}, async () => {
        const body = requestOf(input);
        return { preview: (await context.api.post('/v1/bulk-operations/preview', { body })).data };
      }),
    bulkOperationStart: (_, { input }, context) =>
      payload(context, {}, async () => {
        const body = { ...requestOf(input), expected_count: input.expectedCount };
        return { operation: (await context.api.post('/v1/bulk-operations', { body })).data };
      }),
    bulkOperationStop: (_, { input }, context) =>
      payload(context, {}, async () => {
        const uuid = uuidOf('BulkOperation', input.id);
        const { data } = await context.api.post('/v1/bulk-operations/{uuid}/stop', { uuid });
        return { operation: data };
      }),
  },
  BulkOperation: {
    id: idOf('BulkOperation'),
    action: (operation) => upper(operation.action),
    startedBy: (operation, _, { loaders }) => loaders.byUuid('/v1/users', operation.user_uuid),
    createdAt: (operation) => operation.created_at,
    finishedAt: (operation) => operation.finished_at,
  },
  BulkResult: {
    id: idOf('BulkResult'),
    company: companyOf,
    companyName: (result) => result.company_name,
    outcome: (result) => upper(result.outcome),
  },
  BulkPreview: { rows: (preview) => preview.companies },
  BulkPreviewRow: { isSkipped: (row) => row.is_skipped },
};
