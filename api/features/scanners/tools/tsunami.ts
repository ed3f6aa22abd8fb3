import { stat } from 'node:fs/promises';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { readJsonRecords } from '../../../importers/json-records';
import { UnreadableFile } from '../../../importers/report';
import { tsunamiResults } from '../../../importers/tsunami-result';
import { openTextFile } from '../../../platform/text-files/text-file';
import { hostAndPort } from '../../assets/hosts';
import { fingerprintOf } from '../../risks/observation';
import { asRanges, portsFor } from './ports';
import { proofOf, readOutput, ScanFailure, type Suspect, type Tool } from './tool';

/**
 * Most of Tsunami's detectors prove a flaw by exploiting it, and it has no option that tells them
 * apart. So the ones that may run are named: each only reads a page, and follows no redirect.
 */
const DETECTOR_BY_FINDING = new Map([
  ['APACHE_FLINK_EXPOSED_UI', 'ApacheFlinkExposedUiDetector'],
  ['ELASTICSEARCH_API_EXPOSED', 'ElasticsearchApiExposedDetector'],
  ['JUPYTER_NOTEBOOK_EXPOSED_UI', 'JupyterExposedUiDetector'],
  ['KUBERNETES_READ_ONLY_PORT', 'KubeReadOnlyPortDetector'],
  ['KUBERNETES_API_EXPOSED', 'KubernetesApiExposedDetector'],
]);

/** The results do not say which detectors ran on which ports. The log's last lines do. */
const SELECTION = /\/VULN_DETECTION\/(\w+)\/.* was selected for the following services: (.*)/;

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
    `--detectors-include=${[...DETECTOR_BY_FINDING.values()].join(',')}`,
    '--scan-results-local-output-format=JSON',
    `--scan-results-local-output-filename=${path}`,
  ];
  const servicesOf = new Map<string | undefined, string>();
  await run(args, (line) => {
    const [, detector, services] = SELECTION.exec(line) ?? [];
    if (services) servicesOf.set(detector, services);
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

  // It succeeds without its plugins, too.
  if (servicesOf.size === 0 && open.some(({ service }) => service?.includes('http')))
    throw new ScanFailure('Tsunami did not report running any detector. Check its plugins.');

  const observations = report.findings.toArray().filter(({ host }) => host === address);
  const present = new Set(observations.map(fingerprintOf));
  const missed = [...new Set(suspects.map(({ port }) => port))].filter(
    (port) => ports.includes(port) && !isOpen(port),
  );
  // Its port scan is hasty, so a risk's port gets a second try before it counts as closed.
  const states = missed.length > 0 ? await outbound.knock(address, missed, ANSWER_WITHIN_MS) : [];
  const overlooked = missed.filter((_, index) => states[index] === 'open');
  const isClosed = (port: number): boolean =>
    ports.includes(port) && !isOpen(port) && !overlooked.includes(port);
  const wasTested = ({ checkName, port }: Suspect): boolean =>
    servicesOf.get(DETECTOR_BY_FINDING.get(checkName))?.includes(`port ${port})`) ?? false;
  const gone = suspects.filter(
    (suspect) =>
      !present.has(suspect.fingerprint) && (isClosed(suspect.port) || wasTested(suspect)),
  );
  const describe = (port: number): string =>
    isOpen(port)
      ? `Tsunami tested ${hostAndPort(address, port)}, and no longer found it.`
      : `Tsunami found ${hostAndPort(address, port)} no longer open.`;
  return {
    ports: open,
    isClosed,
    observations,
    absent: new Map(gone.map(({ fingerprint, port }) => [fingerprint, proofOf(describe(port))])),
  };
};
