import { LIKELY_PORTS } from '../../../checks/ports/likely-ports';
import { isFragile } from '../../../checks/ports/listening';
import type { Settings } from '../../../platform/settings/settings';
import { ScanFailure, type Aim } from './tool';

/** A scanner sends many probes to a port, so it keeps off more than a built-in check does. */
const DEVICE_PORTS = [
  104, 631, 789, 1200, 1911, 1962, 2455, 2575, 2761, 2762, 4840, 4911, 5094, 9600, 11112, 18245,
  20256, 20547, 47808,
];

export function isOffLimits(port: number): boolean {
  return isFragile(port) || DEVICE_PORTS.includes(port);
}

/** The ports that a scanner may probe on a target, in order. */
export function portsFor(
  { suspects, isRetest, excludedPorts }: Pick<Aim, 'suspects' | 'isRetest' | 'excludedPorts'>,
  { scanPorts = LIKELY_PORTS }: Pick<Settings, 'scanPorts'>,
): number[] {
  const suspected = suspects.map(({ port }) => port);
  const ports = scanPorts
    .filter((port) => !isOffLimits(port) && !excludedPorts.includes(port))
    .filter((port) => !isRetest || suspected.includes(port))
    .sort((left, right) => left - right);
  if (ports.length === 0)
    throw new ScanFailure('SCAN_PORTS and the scope leave no port that may be probed.');
  return ports;
}

/** `22,80-82`. Every port by itself could be longer than an argument may be. */
export function asRanges(ports: readonly number[]): string {
  const ranges: [number, number][] = [];
  for (const port of ports) {
    const last = ranges.at(-1);
    if (last?.[1] === port - 1) last[1] = port;
    else ranges.push([port, port]);
  }
  return ranges.map(([from, to]) => (from === to ? from : `${from}-${to}`)).join(',');
}
