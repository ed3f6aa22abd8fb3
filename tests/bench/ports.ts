import { execFile } from 'node:child_process';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { promisify } from 'node:util';
import { tcpPorts } from '../../api/checks/tcp-ports';
import { contextIn, subjectOf } from '../lab/context';
import { startLab, type Lab } from '../lab/lab';
import { isFree } from '../lab/network';
import { findProgram } from '../lab/programs';
import { percentile } from './measure';

const ROUNDS = 7;
const MAX_RATIO = 3.5;

const nmap = findProgram('nmap');

/** Every port but those that another program holds on all addresses, which are not ours to scan. */
async function scannablePorts(lab: Lab) {
  const ports: number[] = [];
  for (let port = 1; port <= 65_535; port += 1) {
    // Only root can tell for a port below 1024.
    if (await isFree(lab.addresses.spare, port).catch(() => false)) ports.push(port);
  }
  return ports;
}

/** `1-79,81-65535` */
function spelt(ports: number[]) {
  const firsts = ports.filter((port, index) => ports[index - 1] !== port - 1);
  const lasts = ports.filter((port, index) => ports[index + 1] !== port + 1);
  return firsts.map((first, index) => `${first}-${lasts[index]}`).join(',');
}

function scanners(lab: Lab, address: string, ports: number[]) {
  const SCAN_PORTS = spelt(ports);
  const context = contextIn(lab, { variables: { SCAN_PORTS } });
  return {
    async nmap() {
      const args = ['-sT', '-n', '-Pn', '-p', SCAN_PORTS, '-oG', '-', address];
      const { stdout } = await promisify(execFile)(nmap, args);
      return [...stdout.matchAll(/(\d+)\/open\//g)].map(([, port]) => Number(port));
    },
    async parapet() {
      const { found } = await tcpPorts.run(subjectOf(address), context);
      return found.map(({ port }) => port.number);
    },
  };
}

/** Times the two in turn, so that the machine's noise falls on both alike. */
async function compare(lab: Lab, address: string, ports: number[]) {
  const scan = scanners(lab, address, ports);
  const times = { nmap: [], parapet: [] };
  const results = new Set<string>();
  for (let round = -1; round < ROUNDS; round += 1) {
    for (const name of round % 2 === 0 ? ['nmap', 'parapet'] : ['parapet', 'nmap']) {
      const started = performance.now();
      results.add(String(await scan[name]()));
      if (round >= 0) times[name].push(performance.now() - started);
    }
  }
  const [open] = results;
  if (results.size > 1 || !open)
    throw new Error(`The open ports differ: ${[...results].join(' against ')}`);
  return {
    open: open.split(',').length,
    nmap: percentile(times.nmap, 0.5),
    parapet: percentile(times.parapet, 0.5),
  };
}

function row(label: string, cells: (string | number)[]) {
  return label.padEnd(22) + cells.map((cell) => String(cell).padStart(12)).join('');
}

const lab = await startLab();
try {
  const all = await scannablePorts(lab);
  const start = Math.max(0, all.indexOf(lab.ports.http) - 500);
  const hosts = {
    'FTP, HTTP and HTTPS': lab.addresses.backOffice,
    'SSH and a silent port': lab.addresses.vpn,
  };

  console.log(
    `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}, load average ${loadavg()[0].toFixed(1)}`,
  );
  console.log(
    `Medians of ${ROUNDS} runs on loopback, after one unmeasured. Both found the same ports.`,
  );
  console.log(
    "Parapet's time includes reading banners, which nmap -sT does not do. nmap's includes its start.\n",
  );
  console.log(row('host', ['ports', 'open', 'nmap ms', 'Parapet ms', 'ratio']));
  const missed: string[] = [];
  for (const [label, address] of Object.entries(hosts)) {
    for (const ports of [all.slice(start, start + 1000), all]) {
      const { open, nmap, parapet } = await compare(lab, address, ports);
      console.log(
        row(label, [
          ports.length,
          open,
          nmap.toFixed(0),
          parapet.toFixed(0),
          (parapet / nmap).toFixed(2),
        ]),
      );
      if (parapet / nmap > MAX_RATIO) missed.push(`${label} at ${ports.length} ports`);
    }
  }
  console.log(
    missed.length === 0
      ? `\nEvery scan takes at most ${MAX_RATIO} times as long as nmap's.`
      : `\nMore than ${MAX_RATIO} times as long as nmap: ${missed.join('; ')}.`,
  );
} finally {
  await lab.stop();
}
