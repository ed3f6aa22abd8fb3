import { stat } from 'node:fs/promises';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { readJsonRecords } from '../../../importers/json-records';
import { UnreadableFile } from '../../../importers/report';
import { tsunamiResults } from '../../../importers/tsunami-result';
import { openTextFile } from '../../../platform/text-decoding';
import { hostAndPort } from '../../assets/hosts';
import { fingerprintOf } from '../../risks/observation';
import { asRanges, portsFor } from './ports';
import { proofOf, readOutput, ScanFailure, type Tool } from './tool';

/**
 * Most of Tsunami's detectors prove a flaw by exploiting it, and it has no option that tells them
 * apart. So the ones that may run are named: each only reads a page, and follows no redirect.
 */
const DETECTORS = [
  'ApacheFlinkExposedUiDetector',
  'ElasticsearchApiExposedDetector',
  'JupyterExposedUiDetector',
  'KubeReadOnlyPortDetector',
  'KubernetesApiExposedDetector',
];

/** Tsunami reports no progress, but logs each phase as it begins. */
const PHASES: [RegExp, number][] = [
  [/Starting port scanning phase/, 10],
  [/Finished nmap scan/, 70],
];

const MAX_RESULT_BYTES = 16 * 2 ** 20;
const ANSWER_WITHIN_MS = 4000;

async function requireSuccess(path: string): Promise<void> {
  if (!(await stat(path).catch(() => undefined))) throw new UnreadableFile('It wrote no results.');
  for await (const record of readJsonRecords(await openTextFile(path, MAX_RESULT_BYTES))) {
    const status = 'value' in record && tsunamiResults.safeParse(record.value).data?.scanStatus;
    if (status && status !== 'SUCCEEDED')
      throw new ScanFailure(`Tsunami gave its scan the status ${status}.`);
  }
}

export const tsunami: Tool = async (aim, { settings, outbound, folder, run, onProgress }) => {
  const { address, suspects } = aim;
  const ports = portsFor(aim, settings);
  const path = join(folder, 'results.json');
  const args = [
    `--ip-${isIPv6(address) ? 'v6' : 'v4'}-target=${address}`,
    `--port-ranges-target=${asRanges(ports)}`,
    `--detectors-include=${DETECTORS.join(',')}`,
    '--scan-results-local-output-format=JSON',
    `--scan-results-local-output-filename=${path}`,
  ];
  await run(args, (line) => {
    const phase = PHASES.find(([pattern]) => pattern.test(line));
    if (phase) onProgress(phase[1]);
  });
  await requireSuccess(path);
  const report = await readOutput(path, 'tsunami');
  const open = report.hosts.find(({ host }) => host === address)?.ports ?? [];
  const isOpen = (port: number): boolean => open.some(({ number }) => number === port);
  if (open.length === 0) {
    // Tsunami succeeds on a host that is down, too.
    const states = await outbound.knock(address, ports.slice(0, 20), ANSWER_WITHIN_MS);
    if (!states.includes('closed') || states.includes('open'))
      throw new ScanFailure(
        `Tsunami reached no service on ${address}. It may be down, or behind a firewall.`,
      );
  }

  const observations = report.observations.filter(({ host }) => host === address);
  const present = new Set(observations.map(fingerprintOf));
  const gone = suspects.filter(
    ({ fingerprint, port }) => !present.has(fingerprint) && ports.includes(port),
  );
  const describe = (port: number): string =>
    isOpen(port)
      ? `Tsunami tested ${hostAndPort(address, port)}, and no longer found it.`
      : `Tsunami found ${hostAndPort(address, port)} no longer open.`;
  return {
    ports: open,
    isClosed: (port) => ports.includes(port) && !isOpen(port),
    observations,
    absent: new Map(gone.map(({ fingerprint, port }) => [fingerprint, proofOf(describe(port))])),
  };
};
