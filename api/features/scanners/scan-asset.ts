import { mkdtemp, rm } from 'node:fs/promises';
import { isIP } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UnreadableFile } from '../../importers/report';
import { storableLine } from '../../importers/storable';
import { jobActor } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import type { InScope } from '../../platform/http/route';
import type { JobContext } from '../../platform/jobs';
import { hasFailed } from '../../platform/outbound/failure';
import { ProgramFailure, runProgram } from '../../platform/outbound/programs';
import { UndecodableFile } from '../../platform/text-files/undecodable';
import { hostOfAsset } from '../assets/hosts';
import { assetsByValue } from '../assets/service';
import { loadScopeRules } from '../inventory/rules';
import { SCANNERS } from './catalogue';
import { clearedAsset, excludedPortsOf, obstacleToAsset, type Assignment } from './eligibility';
import { locateScanner } from './installation';
import type { ScannerKey } from './tables';
import { nmap } from './tools/nmap';
import { nuclei } from './tools/nuclei';
import { ScanFailure, type Aim, type Tool, type ToolResult } from './tools/tool';
import { tsunami } from './tools/tsunami';
import { watchedRisks } from './watched-risks';

const TOOLS: Record<ScannerKey, Tool> = { nmap, nuclei, tsunami };
const MAX_OUTPUT_BYTES = 64 * 2 ** 20;
const TICK_MS = 1000;

/** The target may not be scanned, or no longer. */
class Barred extends Error {}

export type ScanOutcome =
  { status: 'complete'; result: ToolResult } | { status: 'failed' | 'skipped'; note: string };

export type ScanContext = Pick<JobContext, 'settings' | 'transact' | 'outbound' | 'signal' | 'log'>;

export interface ScanOptions {
  deadlineSeconds: number;
  /** Tests nothing but this risk. */
  riskUuid?: string;
  /** Called every second. The scan ends when it answers false. */
  goesOn?: (scope: Scope, percent: number) => Promise<boolean>;
}

async function obstacleToAddress(
  scope: Scope,
  companyUuid: string,
  address: string,
): Promise<string | null> {
  const asset = (await assetsByValue(scope, companyUuid, [address])).get(address);
  const obstacle = asset ? obstacleToAsset(asset) : 'No scan has found it to be yours yet.';
  return obstacle && `${address} may not be probed. ${obstacle}`;
}

/** Resolves the target now, and takes the first of its addresses that is the company's own. */
async function takeAim(
  { outbound }: ScanContext,
  inScope: InScope,
  assignment: Assignment,
  riskUuid: string | undefined,
): Promise<Aim> {
  const { companyUuid, scanner } = assignment;
  const asset = await inScope((scope) => clearedAsset(scope, assignment));
  if (typeof asset === 'string') throw new Barred(asset);
  const rules = await inScope((scope) => loadScopeRules(scope, companyUuid));
  const forbids = (host: string): string | undefined =>
    isIP(host) && rules.providers.index.find(host)?.isShared
      ? `${host} is a shared address, so it is never probed.`
      : rules.exclusionOf(host);
  const addresses = await outbound
    .within({ forbids, checksAliases: rules.hasExclusions })
    .destinations(hostOfAsset(asset));
  return inScope(async (scope) => {
    const watched = await watchedRisks(scope, scanner, asset, riskUuid);
    const suspects = watched.map(({ risk, port, checkName }) => ({
      fingerprint: risk.fingerprint,
      checkName,
      port,
    }));
    let firstObstacle: string | undefined;
    for (const address of addresses) {
      const obstacle = await obstacleToAddress(scope, companyUuid, address);
      if (!obstacle) {
        const excludedPorts = await excludedPortsOf(scope, companyUuid, address);
        return {
          value: asset.value,
          address,
          excludedPorts,
          suspects,
          isRetest: Boolean(riskUuid),
        };
      }
      firstObstacle ??= obstacle;
    }
    throw new Barred(firstObstacle);
  });
}

async function requireCleared(
  scope: Scope,
  assignment: Assignment,
  { address, excludedPorts }: Aim,
): Promise<void> {
  const asset = await clearedAsset(scope, assignment);
  const obstacle =
    typeof asset === 'string'
      ? asset
      : await obstacleToAddress(scope, assignment.companyUuid, address);
  if (obstacle) throw new Barred(`The scan was stopped. ${obstacle}`);
  const excluded = await excludedPortsOf(scope, assignment.companyUuid, address);
  const added = excluded.find((port) => !excludedPorts.includes(port));
  if (added) throw new Barred(`The scan was stopped. Port ${added} is now out of scope.`);
}

async function runTool(
  context: ScanContext,
  assignment: Assignment,
  options: ScanOptions,
): Promise<ToolResult> {
  const { companyUuid, scanner } = assignment;
  const inScope: InScope = (work) => context.transact(jobActor(companyUuid), work);
  const installation = await locateScanner(context, scanner);
  if ('problem' in installation) throw new ScanFailure(installation.problem);
  const aim = await takeAim(context, inScope, assignment, options.riskUuid);

  const folder = await mkdtemp(join(tmpdir(), 'parapet-scan-'));
  const stop = new AbortController();
  const signal = AbortSignal.any([context.signal, stop.signal]);
  const overdue = new ScanFailure(
    `${SCANNERS[scanner].name} did not finish within ${Math.ceil(options.deadlineSeconds / 60)} min, and was ended.`,
  );
  const deadline = setTimeout(() => stop.abort(overdue), options.deadlineSeconds * 1000);
  let progress = 0;
  const supervise = async (): Promise<void> => {
    for (;;) {
      await sleep(TICK_MS, undefined, { signal });
      await inScope(async (scope) => {
        if ((await options.goesOn?.(scope, progress)) === false)
          throw new Barred('It was cancelled.');
        await requireCleared(scope, assignment, aim);
      });
    }
  };
  // Whatever ends the supervision, a lost database included, ends the scanner too.
  const supervision = supervise().catch((error: unknown) => stop.abort(error));
  try {
    const result = await TOOLS[scanner](aim, {
      folder,
      settings: context.settings,
      outbound: context.outbound.within({ signal }),
      onProgress: (percent) =>
        void (progress = Math.max(progress, Math.min(99, Math.round(percent) || 0))),
      async run(args, onLine) {
        const outputPath = join(folder, 'standard-output');
        await runProgram(installation.path, args, {
          folder,
          outputPath,
          maxBytes: MAX_OUTPUT_BYTES,
          signal,
          onLine,
        });
        return outputPath;
      },
    });
    await inScope((scope) => requireCleared(scope, assignment, aim));
    return result;
  } finally {
    clearTimeout(deadline);
    stop.abort();
    await supervision;
    await rm(folder, { recursive: true, force: true });
  }
}

function explain(error: unknown, name: string): string | undefined {
  if (error instanceof ProgramFailure) return `${name} ${error.message}`;
  if (error instanceof UnreadableFile || error instanceof UndecodableFile)
    return `${name}'s output was not understood. ${error.message.replace(/ Supported formats: .*/, '')}`;
  if (error instanceof ScanFailure || error instanceof Barred || hasFailed(error))
    return error.message;
  return undefined;
}

/** Runs a scanner on one asset for as long as it may. It stores nothing, and throws only at shutdown. */
export async function scanAsset(
  context: ScanContext,
  assignment: Assignment,
  options: ScanOptions,
): Promise<ScanOutcome> {
  try {
    return { status: 'complete', result: await runTool(context, assignment, options) };
  } catch (error) {
    context.signal.throwIfAborted();
    const note = explain(error, SCANNERS[assignment.scanner].name);
    if (!note) context.log.error({ err: error }, 'A scanner could not be run');
    return {
      status: error instanceof Barred || hasFailed(error, 'forbidden') ? 'skipped' : 'failed',
      note: storableLine(note ?? 'The scan could not go on. The server log has the cause.', 500),
    };
  }
}
