import { execFile, spawnSync } from 'node:child_process';
import { loadavg, networkInterfaces } from 'node:os';
import { promisify } from 'node:util';
import { spawnParapet } from '../harness/built-server';
import { Child } from '../harness/child-process';
import { findProgram } from '../lab/programs';
import { describeMachine, median } from './machine';

const DOMAINS = [
  'acme.test',
  'lanternworks.test',
  'north-wind24.test',
  'globex.co.uk',
  'mississippi.test',
];
const THREADS = [8, 16, 32, 64, 128, 256];
const DELAY_MS = 20;
const PLANTED_A_DOMAIN = 20;
const ROUNDS = 3;

const dnstwist = findProgram('dnstwist');

// dnstwist takes no port, so all of this runs in a network namespace that has only loopback.
if (!process.argv.includes('--inside')) {
  const command = [process.execPath, ...process.execArgv, process.argv[1], '--inside'];
  const { status } = spawnSync(
    findProgram('unshare', 'util-linux'),
    ['--map-root-user', '--net', ...command],
    { stdio: 'inherit' },
  );
  process.exit(status ?? 1);
}
if (Object.keys(networkInterfaces()).length > 0)
  throw new Error('This is not a new network namespace.');

const run = async (program: string, ...args: string[]) =>
  (await promisify(execFile)(program, args, { maxBuffer: 2 ** 26 })).stdout;
await run(findProgram('ip', 'iproute2'), 'link', 'set', 'lo', 'up');

async function parapet(...args: string[]) {
  const variables = { OFFLINE: '1', DNS_SERVERS: '127.0.0.1:53' };
  return (await spawnParapet(['lookalikes', ...args], variables).result()).stdout;
}

const cases = [];
for (const domain of DOMAINS) {
  const theirs = (await run(dnstwist, '--format', 'list', domain))
    .split('\n')
    .filter((name) => name && name !== domain);
  const ours = new Set((await parapet(domain, '--list')).trim().split('\n'));
  const step = Math.floor(theirs.length / PLANTED_A_DOMAIN);
  const planted = theirs.filter((_, index) => index % step === 0).slice(0, PLANTED_A_DOMAIN);
  const covered = theirs.filter((name) => ours.has(name)).length;
  cases.push({ domain, planted, covered, counts: { dnstwist: theirs.length, parapet: ours.size } });
}

const resolver = new Child(
  process.execPath,
  [
    ...process.execArgv,
    new URL('slow-resolver.ts', import.meta.url).pathname,
    String(DELAY_MS),
    ...cases.flatMap(({ planted }) => planted),
  ],
  {},
);

const TOOLS = {
  async dnstwist(domain: string, threads: number) {
    const args = [
      '--registered',
      '--format',
      'json',
      '--nameservers',
      '127.0.0.1',
      '--threads',
      String(threads),
    ];
    return JSON.parse(await run(dnstwist, ...args, domain));
  },
  parapet: async (domain: string) => JSON.parse(await parapet(domain, '--json')).registered,
};

async function timed(tool: keyof typeof TOOLS, { domain, planted }, threads: number) {
  const started = performance.now();
  const found = new Set((await TOOLS[tool](domain, threads)).map((entry) => entry.domain));
  const seconds = (performance.now() - started) / 1000;
  return { seconds, missed: planted.filter((name) => !found.has(name)).length };
}

const row = (label: string, cells: (string | number)[]) =>
  label.padEnd(20) + cells.map((cell) => String(cell).padStart(12)).join('');

try {
  await resolver.printed(/(ready)/);
  console.log(`${describeMachine()}, load average ${loadavg()[0].toFixed(1)}`);
  console.log(
    `Whole commands, start-up included, against one resolver with ${DELAY_MS} ms of delay. Medians of ${ROUNDS}.\n`,
  );
  const trials = [];
  for (const threads of THREADS)
    trials.push({ threads, ...(await timed('dnstwist', cases[1], threads)) });
  const [{ threads }] = trials.toSorted((left, right) => left.seconds - right.seconds);
  console.log(
    `dnstwist on ${cases[1].domain}: ${trials.map((one) => `${one.threads} threads ${one.seconds.toFixed(1)} s`).join(', ')}\n`,
  );

  console.log(
    row('domain', [
      'its names',
      'covered',
      'our names',
      'its s',
      'our s',
      'its names/s',
      'our names/s',
      'ratio',
      'we missed',
    ]),
  );
  const totals = { dnstwist: { names: 0, seconds: 0 }, parapet: { names: 0, seconds: 0 } };
  for (const one of cases) {
    const runs = { dnstwist: [], parapet: [] };
    for (let round = 0; round < ROUNDS; round += 1) {
      for (const tool of ['dnstwist', 'parapet'] as const)
        runs[tool].push(await timed(tool, one, threads));
    }
    const [its, our] = Object.keys(runs).map((tool) => {
      const seconds = median(runs[tool].map((result) => result.seconds));
      totals[tool].names += one.counts[tool];
      totals[tool].seconds += seconds;
      return { seconds: seconds.toFixed(2), rate: Math.round(one.counts[tool] / seconds) };
    });
    const missed = Math.max(...runs.parapet.map((result) => result.missed));
    const share = (100 * one.covered) / one.counts.dnstwist;
    if (missed > 0 || share < 99) process.exitCode = 1;
    const counts = [one.counts.dnstwist, `${share.toFixed(1)}%`, one.counts.parapet];
    console.log(
      row(one.domain, [
        ...counts,
        its.seconds,
        our.seconds,
        its.rate,
        our.rate,
        (our.rate / its.rate).toFixed(1),
        missed,
      ]),
    );
  }
  const [itsRate, ourRate] = Object.values(totals).map(({ names, seconds }) => names / seconds);
  console.log(
    `\nOver all five, ${(ourRate / itsRate).toFixed(1)} times dnstwist's names a second at ${threads} threads. The goal is 5.`,
  );
} finally {
  await resolver.stop();
}
