import { execFile } from 'node:child_process';
import { loadavg } from 'node:os';
import { promisify } from 'node:util';
import { tcpPorts } from '../../api/checks/tcp-ports';
import { contextIn, subjectOf } from '../lab/context';
import { startLab, type Lab } from '../lab/lab';
import { isFree } from '../lab/network';
import { findProgram } from '../lab/programs';
import { describeMachine, median } from './machine';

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
async function compare(lab: Lab, address: string, ports: number[], rounds: number) {
  const scan = scanners(lab, address, ports);
  const times = { nmap: [], parapet: [] };
  const results = new Set<string>();
  for (let round = -1; round < rounds; round += 1) {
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
    nmap: median(times.nmap),
    parapet: median(times.parapet),
  };
}

function row(label: string, cells: (string | number)[]) {
  return label.padEnd(22) + cells.map((cell) => String(cell).padStart(12)).join('');
}

const lab = await startLab();
try {
  const all = await scannablePorts(lab);
  const start = Math.max(0, all.indexOf(lab.ports.http) - 500);
  const thousand = all.slice(start, start + 1000);
  const { backOffice, vpn } = lab.addresses;
  const cases = [
    { label: 'FTP, HTTP and HTTPS', address: backOffice, ports: thousand, rounds: 21 },
    { label: 'FTP, HTTP and HTTPS', address: backOffice, ports: all, rounds: 5 },
    // Only a time-out can show that an open port has no banner.
    { label: 'SSH and a silent port', address: vpn, ports: thousand, rounds: 3 },
  ];

  console.log(`${describeMachine()}, load average ${loadavg()[0].toFixed(1)}`);
  console.log('Medians on loopback, after one unmeasured run. Every run must find the same ports.');
  console.log(
    "Parapet's time includes banners, which nmap -sT does not read. nmap's includes its start.\n",
  );
  console.log(row('host', ['ports', 'open', 'runs', 'nmap ms', 'Parapet ms', 'ratio']));
  const missed: string[] = [];
  for (const { label, address, ports, rounds } of cases) {
    const medians = await compare(lab, address, ports, rounds);
    const ratio = medians.parapet / medians.nmap;
    const times = [medians.nmap, medians.parapet].map(Math.round);
    console.log(row(label, [ports.length, medians.open, rounds, ...times, ratio.toFixed(2)]));
    if (ratio > MAX_RATIO) missed.push(`${label} at ${ports.length} ports`);
  }
  console.log(
    missed.length === 0
      ? `\nEvery scan takes at most ${MAX_RATIO} times as long as nmap's.`
      : `\nMore than ${MAX_RATIO} times as long as nmap: ${missed.join('; ')}.`,
  );
} finally {
  await lab.stop();
}
