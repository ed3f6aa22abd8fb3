import type { MutationResolvers } from '../../generated/resolvers';
import { uuidOf, uuidsOf } from '../../ids';
import { payload } from '../../payload';

const START_PATHS = {
  NMAP: '/v1/discovery-scans/run',
  NUCLEI: '/v1/web-application-scanners/run',
  TSUNAMI: '/v1/tsunami-scans',
} as const;

const SCOPE_PATHS = {
  INFRASTRUCTURE: '/v1/vulnerability-scan-scopes',
  WEB_APPLICATION: '/v1/web-application-scanners',
} as const;

export const scannerMutations: MutationResolvers = {
  scannerRunStart: (_, { input }, context) =>
    payload(context, {}, async () => {
      const body = {
        company_uuid: uuidOf('Company', input.companyId, 'companyId') ?? undefined,
        asset_uuids: input.assetIds ? uuidsOf('Asset', input.assetIds, 'assetIds') : undefined,
      };
      return { run: (await context.api.post(START_PATHS[input.scanner], { body })).data };
    }),
  scannerRunCancel: (_, { input }, context) =>
    payload(context, {}, async () => {
      const uuid = uuidOf('ScannerRun', input.id);
      return { run: (await context.api.post('/v1/scanner-runs/{uuid}/cancel', { uuid })).data };
    }),
  scannerRunReferenceChange: (_, { input }, context) =>
    payload(context, {}, async () => {
      const request = { uuid: uuidOf('ScannerRun', input.id), body: { scan_id: input.reference } };
      return { run: (await context.api.put('/v1/vulnerability-scans/{uuid}', request)).data };
    }),
  scanScopesSwitch: (_, { input }, context) =>
    payload(context, { scopes: [] }, async () => {
      const body = {
        uuids: uuidsOf('Asset', input.assetIds, 'assetIds'),
        enabled: input.isEnabled,
      };
      return { scopes: (await context.api.put(SCOPE_PATHS[input.kind], { body })).data };
    }),
};
