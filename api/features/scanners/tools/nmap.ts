import { isIPv6 } from 'node:net';
import { EXPOSED_SERVICE_CHECK, isGuess } from '../../../importers/exposed-service';
import { assetValue, type Port } from '../../assets/hosts';
import { covers, fingerprintOf } from '../../risks/observation';
import { asRanges, portsFor } from './ports';
import { proofOf, readOutput, ScanFailure, type Tool } from './tool';

/** Where each phase starts and ends on the whole scan's bar. */
const PHASES = new Map([
  ['Connect Scan', { from: 0, to: 40 }],
  ['Service scan', { from: 40, to: 95 }],
]);

const tcp = (number: number): Port => ({ number, protocol: 'tcp' });

export const nmap: Tool = async (aim, { settings, run, onProgress }) => {
  const { address, suspects } = aim;
  const args = [
    ...['-n', '-Pn', '-sT', '-sV', '-p', asRanges(portsFor(aim, settings))],
    ...['--max-retries', '2', '--stats-every', '2s', '--no-stylesheet', '-oX', '-'],
    ...(isIPv6(address) ? ['-6'] : []),
    address,
  ];
  const output = await run(args, (line) => {
    const [, task = '', percent] =
      /^<taskprogress task="([^"]+)".* percent="([\d.]+)"/.exec(line) ?? [];
    const phase = PHASES.get(task);
    if (phase) onProgress(phase.from + ((phase.to - phase.from) * Number(percent)) / 100);
  });
  const report = await readOutput(output, 'nmap');
  const coverage = report.coverage.find(({ host }) => host === address);
  if (!coverage)
    throw new ScanFailure(`${address} answered on no port. It is down, or behind a firewall.`);

  const open = report.hosts.find(({ host }) => host === address)?.ports ?? [];
  const isCovered = (port: number): boolean => covers(coverage, tcp(port), EXPOSED_SERVICE_CHECK);
  const reported = report.findings.toArray().filter(({ host }) => host === address);
  const mentioned = new Set(reported.map(fingerprintOf));
  const gone = suspects.filter(
    ({ fingerprint, port }) => !mentioned.has(fingerprint) && isCovered(port),
  );
  const describe = (port: number): string => {
    const seen = open.find(({ number }) => number === port);
    const state = seen ? `running ${seen.fingerprint ?? seen.service}` : 'no longer open';
    return `Nmap found ${assetValue(address, tcp(port))} ${state}.`;
  };
  return {
    // For a port that answers no probe, Nmap only looks the number up in a table.
    ports: open.map((port) => (isCovered(port.number) ? port : tcp(port.number))),
    isClosed: (port) => isCovered(port) && !open.some(({ number }) => number === port),
    observations: reported.filter((observation) => !isGuess(observation)),
    absent: new Map(gone.map(({ fingerprint, port }) => [fingerprint, proofOf(describe(port))])),
  };
};
