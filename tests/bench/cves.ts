import { openAsBlob } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { hashPassword } from '../../api/features/auth/passwords';
import { matchSoftware } from '../../api/features/cve-matches/matching';
import { createUser } from '../../api/features/users/service';
import { jobActor, SYSTEM } from '../../api/platform/access/actor';
import { daysAgo, nmapFile } from '../contract/support/scan-files';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { createDatabase, POSTGRES_URL, type Engine } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { benchCveId, writeCveFile } from './cve-file';
import { describeMachine, median } from './machine';

const SIZES = [30_000, 300_000];
const MAX_RATIO = 2;
const MAX_ADDED_MB = 300;
const [WARM_UP_ROUNDS, ROUNDS] = [10, 50];

/** What is typed, and how many it must find among `size`. Counts stop at 1,000. */
const SEARCHES: Record<string, [search: string, found: (size: number) => number]> = {
  'an id': [benchCveId(12_345), () => 1],
  'a rare word': ['quillon', () => 20],
  'a begun word': ['quill', () => 20],
  'a word in 1%': ['harbourgate', (size) => Math.min(1000, size / 100)],
  'two common words': ['remote injection', () => 1000],
  'an absent word': ['zeppelin', () => 0],
};
/** What a company runs, and how many CVEs each of its hosts must be found to have. */
const ESTATES: Record<string, [product: string, found: (size: number) => number]> = {
  'match, same CVEs': ['nginx', () => 200],
  'match, 10x CVEs': ['OpenSSH', (size) => size / 1000],
};
const HOSTS = 100;
const QUERY = `query ($search: String) {
  cveSummary { publishedByMonth { label count } }
  cves(filter: { search: $search }, first: 20) {
  totalCount nodes { cve title description severity publishedAt cvss { score } epss { probability } exploitation { addedAt } } } }`;

async function openSite(engine: Engine, size: number, path: string) {
  const database = await createDatabase(engine);
  const server = await startTestServer(database.variables);
  const close = () => server.stop().finally(database.drop);
  try {
    const email = 'staff@bench.example';
    const user = {
      email,
      first_name: 'Bench',
      last_name: 'Staff',
      roles: ['superAdmin'],
      company_uuid: null,
      is_customer: false,
    };
    const hash = await hashPassword(DEMO_PASSWORD);
    await server.services.transact(SYSTEM, (scope) => createUser(scope, user, hash));
    const client = await Client.signedIn(server.url, email);

    const [startedAt, before] = [performance.now(), process.memoryUsage.rss()];
    let peak = before;
    const watch = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 50);
    const { status, created } = await client
      .importFile(await openAsBlob(path))
      .finally(() => clearInterval(watch));
    if (status !== 'complete' || created !== size)
      throw new Error(`The import is ${status}, with ${created} of ${size}.`);
    const seconds = (performance.now() - startedAt) / 1000;
    return {
      size,
      client,
      close,
      services: server.services,
      seconds,
      addedMb: (peak - before) / 2 ** 20,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Both sites in turn, so that the machine's noise falls on both alike. */
async function timeInTurn(runs: (() => Promise<unknown>)[]) {
  const times = runs.map(() => []);
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round += 1) {
    for (const place of round % 2 === 0 ? [0, 1] : [1, 0]) {
      const startedAt = performance.now();
      await runs[place]();
      if (round >= 0) times[place].push(performance.now() - startedAt);
    }
  }
  return times.map((own) => ({ p50: median(own), best: Math.min(...own) }));
}

function searching({ client, size }, name: string) {
  const [search, found] = SEARCHES[name];
  return async () => {
    const { data, errors } = await client.graphql(QUERY, { search });
    if (data?.cves?.totalCount !== found(size))
      throw new Error(
        `"${search}" is wrong at ${size}: ${JSON.stringify(errors ?? data.cves.totalCount)}`,
      );
  };
}

/** Adds a company whose hosts run ten versions of one product. What is timed follows each feed's change. */
async function matching({ client, services, size }, name: string) {
  const [product, found] = ESTATES[name];
  const { uuid } = (await client.post('/v1/companies', { name, license: 'pro' })).body.data;
  const hosts = Array.from({ length: HOSTS }, (_, index) => [
    `192.0.2.${index + 1}`,
    [{ port: 2000, service: 'unknown', product, version: `1.0.${index % 10}` }],
  ]);
  await client.importFile(nmapFile(Object.fromEntries(hosts), daysAgo(1)), { company_uuid: uuid });
  const risks = await client.read(
    `/v1/risks?company_uuid=${uuid}&search=Known vulnerabilities&limit=1000`,
  );
  if (risks.length !== HOSTS || risks.some(({ cves }) => cves.length !== found(size)))
    throw new Error(`${product} is matched wrongly at ${size}.`);
  return () => services.transact(jobActor(uuid), (scope) => matchSoftware(scope, uuid));
}

/** Prints one engine's figures, and returns the targets that it misses. */
async function compare(engine: Engine, folder: string) {
  const sites = [];
  const missed: string[] = [];
  const row = (label: string, cells: string[]) =>
    console.log(label.padEnd(18) + cells.map((cell) => cell.padStart(12)).join(''));
  try {
    console.log(`\n${engine}, load average ${loadavg()[0].toFixed(1)}`);
    // The large one comes first, so that it finds no memory that an earlier load has set aside.
    for (const size of SIZES.toReversed()) {
      const site = await openSite(engine, size, join(folder, String(size)));
      sites.unshift(site);
      console.log(
        `Loaded ${size} CVEs in ${site.seconds.toFixed(0)} s, with ${site.addedMb.toFixed(0)} MB of added memory.`,
      );
      if (site.addedMb >= MAX_ADDED_MB) missed.push(`memory on ${engine}`);
    }
    row('ms', [...SIZES.map((size) => `p50 ${size}`), 'p50 ratio', 'best ratio']);
    for (const name of Object.keys({ ...SEARCHES, ...ESTATES })) {
      const prepare = name in SEARCHES ? searching : matching;
      const [few, many] = await timeInTurn([
        await prepare(sites[0], name),
        await prepare(sites[1], name),
      ]);
      const ratios = [many.p50 / few.p50, many.best / few.best];
      row(name, [
        few.p50.toFixed(1),
        many.p50.toFixed(1),
        ...ratios.map((ratio) => ratio.toFixed(2)),
      ]);
      if (ratios[0] > MAX_RATIO) missed.push(`${name} on ${engine}`);
    }
    console.log(`Load average at the end: ${loadavg()[0].toFixed(1)}`);
    return missed;
  } finally {
    for (const site of sites) await site.close();
  }
}

process.env.OFFLINE = '1';
const engine = POSTGRES_URL ? 'postgres' : 'pglite';
console.log(describeMachine());
console.log('One database a run, as memory is measured: PostgreSQL if TEST_DATABASE_URL is set.');
const folder = await mkdtemp(join(tmpdir(), 'parapet-bench-'));
try {
  for (const size of SIZES) await writeCveFile(join(folder, String(size)), size);
  const missed = await compare(engine, folder);
  if (missed.length > 0) console.log(`\nMissed: ${missed.join(', ')}.`);
  process.exitCode = missed.length > 0 ? 1 : 0;
} finally {
  await rm(folder, { recursive: true, force: true });
}
