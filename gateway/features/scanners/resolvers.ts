import { connection } from '../../connection';
import { lower, lowerEach, sortQuery, upper } from '../../conversions';
import type { Resolvers, ScannerRunFilter } from '../../generated/resolvers';
import { idOf } from '../../ids';
import type { BatchQuery } from '../../loaders';
import { companyOf } from '../companies/references';
import { scannerMutations } from './mutations';

const SCOPE_SCANNERS = { INFRASTRUCTURE: 'tsunami', WEB_APPLICATION: 'nuclei' } as const;
const SCOPE_SORTS = { VALUE: 'value', RATING: 'risk_rating' } as const;

function runQuery(
  filter: ScannerRunFilter | null | undefined,
): BatchQuery<'/v1/batches/company-scanner-runs'> {
  return {
    scanner: lowerEach(filter?.scanners),
    status: lowerEach(filter?.statuses),
    search: filter?.search ?? undefined,
  };
}

const outcome = {
  findingCount: (row: { findings: number }): number => row.findings,
  raisedCount: (row: { raised: number }): number => row.raised,
  resolvedCount: (row: { resolved: number }): number => row.resolved,
  finishedAt: (row: { completed_at: string | null }): string | null => row.completed_at,
};

export const scannerResolvers: Resolvers = {
  Query: {
    scanners: async (_, _args, { api }) => (await api.get('/v1/scanners', {})).data,
    scannerRun: (_, { uuid }, { loaders }) => loaders.byUuid('/v1/scanner-runs', uuid),
    scannerRuns: (_, args, { api }) =>
      connection(args, { ...runQuery(args.filter), all_companies: true }, (query) =>
        api.get('/v1/scanner-runs', { query }),
      ),
  },
  Mutation: scannerMutations,
  Company: {
    scannerSetup: ({ uuid }, { scanner }, { loaders }) =>
      loaders.forParent('/v1/batches/company-scanner-setups', uuid, { scanner: lower(scanner) }),
    scannerRuns: ({ uuid }, args, { loaders }) =>
      connection(args, runQuery(args.filter), (query) =>
        loaders.forParent('/v1/batches/company-scanner-runs', uuid, query),
      ),
    scanScopes({ uuid }, args, { loaders }) {
      const filter = {
        scanner: SCOPE_SCANNERS[args.kind],
        enabled: args.isEnabled ?? undefined,
        search: args.search ?? undefined,
        ...sortQuery(args.sort, SCOPE_SORTS),
      };
      return connection(args, filter, (query) =>
        loaders.forParent('/v1/batches/company-scan-scopes', uuid, query),
      );
    },
  },
  Scanner: {
    kind: (scanner) => upper(scanner.key),
    status: (scanner) => upper(scanner.status),
    howToInstall: (scanner) => scanner.how_to_install,
  },
  ScannerSetup: {
    targetCount: (setup) => setup.target_count,
    targetLimit: (setup) => setup.target_limit,
    frequencyDays: (setup) => setup.frequency_days,
    nextAt: (setup) => setup.next_scan_at,
    latestRun: (setup) => setup.latest_run,
  },
  ScannerRun: {
    ...outcome,
    id: idOf('ScannerRun'),
    company: companyOf,
    reference: (run) => run.scan_id,
    scanner: (run, _args, { loaders }) =>
      loaders.byUuid('/v1/scanners', run.vulnerability_scanner.uuid),
    isScheduled: (run) => run.trigger === 'schedule',
    status: (run) => upper(run.status),
    targets: ({ uuid }, args, { loaders }) =>
      connection(args, { search: args.search ?? undefined }, (query) =>
        loaders.forParent('/v1/batches/run-targets', uuid, query),
      ),
    targetCount: (run) => run.targets_total,
    doneCount: (run) => run.targets_done,
    scannedCount: (run) => run.targets_scanned,
    currentTarget: (run) => run.current_target,
    openPortCount: (run) => run.open_ports,
    nextAt: (run) => run.next_scan_at,
    createdAt: (run) => run.created_at,
  },
  ScannerTarget: {
    ...outcome,
    id: idOf('ScannerTarget'),
    run: (target, _args, { loaders }) => loaders.byUuid('/v1/scanner-runs', target.run_uuid),
    asset: (target, _args, { loaders }) => loaders.byUuid('/v1/assets', target.asset_uuid),
    status: (target) => upper(target.status),
    ports: (target) => target.ports.map((port) => ({ ...port, number: port.portid })),
    startedAt: (target) => target.started_at,
  },
  ScanScope: {
    id: idOf('ScanScope'),
    asset: ({ uuid }, _args, { loaders }) => loaders.byUuid('/v1/assets', uuid),
    isEnabled: (scope) => scope.enabled,
    enabledAt: (scope) => scope.enabled_at,
    lastResult: (scope) => scope.last_result,
  },
};
