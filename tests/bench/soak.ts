import { setTimeout } from 'node:timers/promises';
import { seededRandom } from '../contract/support/random';
import { RUNNING_AT, spawnParapet } from '../harness/built-server';
import { Client } from '../harness/client';
import { record } from '../lab/dns';
import { startLab, type Lab } from '../lab/lab';
import { startServiceFaults } from '../lab/service-faults';
import { describeMachine, median, residentMegabytes } from './machine';
import { percentile } from './measure';
import { COMPANIES, providerDatabase, STAFF } from './provider';
import { loginsOf } from './site';
import { recordVisits, replay } from './visits';
import { scanOf, SEARCH } from './workload';

const ANALYSTS = 50;
const MINUTES = Number(process.env.BENCH_MINUTES ?? 10);
const MEAN_PAUSE_MS = 8000;
const WRITING_SHARE = 0.2;
const [SCANNED_HOSTS, IMPORTED_FINDINGS] = [100, 10_000];
const SCREENS = [
  '/',
  '/risks',
  `/risks?search=${SEARCH}`,
  '/risk-types',
  '/risk-kanban',
  '/risk-queue',
  '/assets',
];

const STATUS_CHANGE = `mutation ($ids: [ID!]!, $status: RiskStatus!) {
  riskStatusChange(input: { ids: $ids, status: $status }) { userErrors { message } } }`;

const times: number[] = [];
const errors: string[] = [];
const done = { writes: 0, scans: 0, imports: 0 };
let endsAt = Infinity;

/** Repeats the work until the time is up. A failure is counted, and does not end the run. */
async function repeat(work: () => Promise<unknown>) {
  while (Date.now() < endsAt) {
    await work().catch((error) => {
      errors.push(String(error));
      return setTimeout(1000);
    });
  }
}

/** Opens screens and triages risks with pauses between, and keeps a subscription open as a tab does. */
async function analyse(client: Client, visits: object[][], seed: string) {
  const random = seededRandom(seed);
  const { data } = await client.graphql('{ risks(first: 50) { nodes { id } } }');
  const cookie = [...client.cookies].map((pair) => pair.join('=')).join('; ');
  const query = new URLSearchParams({ query: 'subscription { riskChanged { id } }' });
  const stream = await fetch(`${client.url}/graphql?${query}`, {
    headers: { cookie, accept: 'text/event-stream' },
  });
  const closing = new AbortController();
  const listening = stream.body.pipeTo(new WritableStream(), { signal: closing.signal }).then(
    () => errors.push('A subscription ended early.'),
    (error) => closing.signal.aborted || errors.push(String(error)),
  );
  await repeat(async () => {
    await setTimeout(random.fraction() * 2 * MEAN_PAUSE_MS);
    if (random.fraction() >= WRITING_SHARE)
      return times.push(await replay(client, random.pick(visits)));
    const status = random.pick(['OPEN', 'INVESTIGATING', 'MITIGATING']);
    const reply = await client.graphql(STATUS_CHANGE, {
      ids: [random.pick(data.risks.nodes).id],
      status,
    });
    if (reply.errors || reply.data.riskStatusChange.userErrors.length > 0)
      throw new Error(JSON.stringify(reply));
    done.writes += 1;
  });
  closing.abort();
  await listening;
}

async function newCompany(staff: Client) {
  const reply = await staff.post('/v1/companies', {
    name: crypto.randomUUID(),
    license: 'enterprise',
  });
  return reply.body.data.uuid;
}

async function scanOnce(staff: Client) {
  const company_uuid = await newCompany(staff);
  const added = await staff.post('/v1/profiles/domains', { company_uuid, value: 'bench.test' });
  if (added.status !== 201) throw new Error(added.text);
  const latest = async () => (await staff.read(`/v1/scans?company_uuid=${company_uuid}`))[0];
  while (!(await latest()).finished_at) await setTimeout(1000);
  if ((await latest()).status !== 'complete') throw new Error(JSON.stringify(await latest()));
  done.scans += 1;
}

async function importOnce(staff: Client, file: string) {
  const scan = await staff.importFile(file, { company_uuid: await newCompany(staff) });
  if (scan.created !== IMPORTED_FINDINGS) throw new Error(JSON.stringify(scan));
  done.imports += 1;
}

async function plantHosts(lab: Lab) {
  const address = (await startServiceFaults(lab, [])).addressOf('healthy');
  const names = Array.from({ length: SCANNED_HOSTS }, (_, index) => `host-${index}.bench.test`);
  await lab.dns.addAll(['bench.test', ...names].map((name) => record(name, 'A', address)));
  lab.sources.published.crtsh = names.map((name) => [name]);
}

async function heapMegabytes(metricsUrl: string) {
  const metrics = await (await fetch(metricsUrl)).text();
  return Math.round(Number(/^nodejs_heap_size_used_bytes\S* (\d+)/m.exec(metrics)[1]) / 2 ** 20);
}

/** For each minute. The least heap is nearest to what is alive, where the resident size also holds garbage. */
async function sampleMemory(pid: number, metricsUrl: string) {
  const minutes: { resident: number; heap: number }[] = [];
  while (minutes.length < MINUTES) {
    const [resident, heap] = [[], []];
    for (const end = Date.now() + 60_000; Date.now() < end; await setTimeout(1000)) {
      resident.push(await residentMegabytes(pid));
      heap.push(await heapMegabytes(metricsUrl));
    }
    minutes.push({ resident: median(resident), heap: Math.min(...heap) });
  }
  return minutes;
}

console.log(describeMachine());
const database = await providerDatabase(10_000);
const lab = await startLab();
const server = spawnParapet(['serve'], {
  ...database.variables,
  ...lab.variables,
  METRICS_PORT: '0',
});
try {
  const url = await server.printed(RUNNING_AT);
  const metricsUrl = await server.printed(/Metrics are at (\S+)\n/);
  await plantHosts(lab);
  const staff = await Client.signedIn(url, STAFF);
  await staff.put('/v1/sources/crtsh', { enabled: true });
  const analysts: Client[] = [];
  for (const name of COMPANIES.slice(0, ANALYSTS))
    analysts.push(await Client.signedIn(url, loginsOf(name)[1]));
  const visits = await recordVisits(analysts[0], SCREENS);
  const file = scanOf(IMPORTED_FINDINGS);

  endsAt = Date.now() + MINUTES * 60_000;
  const [memory] = await Promise.all([
    sampleMemory(server.pid, metricsUrl),
    repeat(() => scanOnce(staff)),
    repeat(() => importOnce(staff, file)),
    ...analysts.map((client, index) => analyse(client, visits, `analyst ${index}`)),
  ]);
  errors.push(
    ...server.stdout.split('\n').filter((line) => /^{"level":(50|60|"error")/.test(line)),
  );
  const [p50, p95] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(0));
  console.log(
    `${times.length} screens (p50 ${p50} ms, p95 ${p95} ms), ${done.writes} status changes.`,
  );
  console.log(
    `Meanwhile ${done.scans} scans of ${SCANNED_HOSTS} hosts, and ${done.imports} imports of ${IMPORTED_FINDINGS} findings.`,
  );
  console.log(
    `The server's median resident MB, by minute: ${memory.map(({ resident }) => resident).join(', ')}.`,
  );
  console.log(`Its least heap in use: ${memory.map(({ heap }) => heap).join(', ')}.`);
  console.log(`${errors.length} errors.`, ...new Set(errors.slice(0, 10)));
  process.exitCode = errors.length > 0 ? 1 : 0;
} finally {
  await server.stop();
  await lab.stop();
  await database.drop();
}
