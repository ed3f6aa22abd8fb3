import type { Scope } from '../../platform/access/scope';
import { addDays, now } from '../../platform/time';
import { hostOfAsset, type SeenPort } from '../assets/hosts';
import { assetsByValue } from '../assets/service';
import type { StoredAsset } from '../assets/tables';
import { endRun, endTarget, holdRun } from '../scanners/endings';
import { openRun } from '../scanners/runs';
import type { ScanOutcome } from '../scanners/scan-asset';
import { switchScopes } from '../scanners/scopes';
import type { ScannerKey } from '../scanners/tables';
import { nextTarget } from '../scanners/worker';
import type { Cast } from './cast';
import { demoObservation, type FindingKey } from './findings';

interface DemoRun {
  scanner: ScannerKey;
  daysAgo: number;
  targets: string[];
  /** By target, why it was not scanned. */
  failures?: Record<string, string>;
  /** By target, one of the demo's risks that it sees again. */
  findings?: Record<string, FindingKey>;
}

const ADDRESSES = ['192.0.2.10', '192.0.2.14', '192.0.2.15', '192.0.2.25', '192.0.2.40'];
const SERVERS = ['192.0.2.10', '192.0.2.14', '192.0.2.40'];
const SITES = ['www', 'portal', 'legacy'].map((label) => `https://${label}.acme.example`);

const DESKTOPS = { '192.0.2.14': 'desktop', '192.0.2.15': 'desktop' } as const;
const EXPOSURES = { ...DESKTOPS, '192.0.2.40': 'database' } as const;

const ACME_RUNS: DemoRun[] = [
  { scanner: 'nmap', daysAgo: 14.1, targets: ADDRESSES, findings: DESKTOPS },
  {
    scanner: 'nmap',
    daysAgo: 7.1,
    findings: EXPOSURES,
    targets: ADDRESSES,
    failures: { '192.0.2.15': '192.0.2.15 answered on no port. It is down, or behind a firewall.' },
  },
  { scanner: 'nmap', daysAgo: 0.1, targets: ADDRESSES, findings: EXPOSURES },
  { scanner: 'tsunami', daysAgo: 15.3, targets: SERVERS },
  { scanner: 'tsunami', daysAgo: 8.3, targets: SERVERS },
  { scanner: 'tsunami', daysAgo: 1.3, targets: SERVERS },
  {
    scanner: 'nuclei',
    daysAgo: 9.5,
    targets: SITES,
    findings: { 'https://legacy.acme.example': 'listing' },
  },
  {
    scanner: 'nuclei',
    daysAgo: 2.5,
    targets: SITES,
    failures: {
      'https://legacy.acme.example': 'Nuclei did not finish within 45 min, and was ended.',
    },
  },
];

const MINUTES_A_TARGET = 4;

/** The ports that the inventory had by then, so that an invented run adds no asset. */
async function portsOf({ db }: Scope, address: StoredAsset, at: string): Promise<SeenPort[]> {
  const ports = await db
    .selectFrom('assets')
    .select(['port', 'service', 'fingerprint'])
    .where('parent_uuid', '=', address.uuid)
    .where('type', '=', 'port')
    .where('is_monitored', '=', true)
    .where('first_seen_at', '<', at)
    .orderBy('port')
    .execute();
  return ports.map(({ port, service, fingerprint }) => ({
    number: port ?? 0,
    protocol: 'tcp',
    service: service ?? undefined,
    fingerprint: fingerprint ?? undefined,
  }));
}

async function replay(scope: Scope, companyUuid: string, demoRun: DemoRun): Promise<void> {
  const { scanner, daysAgo, targets, failures = {}, findings = {} } = demoRun;
  const known = await assetsByValue(scope, companyUuid, targets);
  const assets = targets.flatMap((value) => known.get(value) ?? []);
  if (scanner !== 'nmap')
    await switchScopes(
      scope,
      scanner,
      assets.map(({ uuid }) => uuid),
      true,
    );
  let at = addDays(now(), -daysAgo);
  const runUuid = await openRun(scope, { companyUuid, scanner, trigger: 'schedule' }, assets, at);
  for (const asset of assets) {
    const note = failures[asset.value];
    const key = findings[asset.value];
    const observations = key ? [demoObservation(key, hostOfAsset(asset), at)] : [];
    const result = { ports: await portsOf(scope, asset, at), observations, absent: new Map() };
    const outcome: ScanOutcome = note ? { status: 'failed', note } : { status: 'complete', result };
    const target = await nextTarget(scope, runUuid);
    const startedAt = at;
    at = addDays(at, MINUTES_A_TARGET / 1440);
    if (target) await endTarget(scope, { ...target, started_at: startedAt }, outcome, at);
  }
  const run = await holdRun(scope, companyUuid, runUuid);
  if (run) await endRun(scope, run, { isQuiet: true, at });
}

/** Invented runs of all three scanners, stored as real ones are. No scanner is started. */
export async function seedScannerRuns(scope: Scope, { companies }: Cast): Promise<void> {
  for (const run of ACME_RUNS) await replay(scope, companies.acme, run);
}
