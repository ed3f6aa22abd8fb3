import type { ScanReport } from '../../importers/report';
import { chunksOf } from '../../platform/chunks';
import { fingerprintOf } from '../risks/observation';
import type { HostResult, Sighting } from '../risks/sightings';
import type { ImportStep } from './tables';

const HOSTS_A_STEP = 200;
const OBSERVATIONS_A_STEP = 500;

export type Counts = Record<'created' | 'updated' | 'reopened' | 'unchanged' | 'resolved', number>;

export function countsOf(sightings: readonly Pick<Sighting, 'outcome'>[], resolved = 0): Counts {
  const counts = { created: 0, updated: 0, reopened: 0, unchanged: 0, resolved };
  for (const { outcome } of sightings) counts[outcome] += 1;
  return { ...counts, updated: counts.updated + counts.reopened };
}

function resultsOf({ coverage, observations }: ScanReport): HostResult[] {
  const results = new Map(
    coverage.map((covered): [string, HostResult] => [covered.host, { ...covered, present: [] }]),
  );
  for (const observation of observations) {
    results.get(observation.host)?.present.push(fingerprintOf(observation));
  }
  return [...results.values()];
}

/** Resolutions come last, so that an import which stops early has closed nothing. */
export function stepsOf(report: ScanReport, resolveMissing: boolean): ImportStep[] {
  const results = resolveMissing ? resultsOf(report) : [];
  return [
    ...[...chunksOf([...report.hosts, ...report.aliases], HOSTS_A_STEP)].map((hosts) => ({
      hosts,
    })),
    ...[...chunksOf(report.observations, OBSERVATIONS_A_STEP)].map((observations) => ({
      observations,
    })),
    ...[...chunksOf(results, HOSTS_A_STEP)].map((chunk) => ({ results: chunk })),
  ];
}
