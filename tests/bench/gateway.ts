import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { Pool } from 'undici';
import { RUNNING_AT, serverEnvironment, spawnParapet } from '../harness/built-server';
import { Child } from '../harness/child-process';
import { POSTGRES_URL } from '../harness/databases';
import { describeMachine, median } from './machine';
import { openSite } from './site';

const ROWS = 50;
const AT_ONCE = 8;
const ROUNDS = 7;
const ROUND_MS = 2000;
const WARM_UP_MS = 5000;

const OURS = `{ risks(first: ${ROWS}) { nodes { uuid name severity status assetName createdAt assignee { name } company { name } } } }`;
const GENERATED = `{ v1_risks(limit: ${ROWS}) { data { uuid name severity { name } status affectable_name created_at assignee { name } company { name } } } }`;

/** The processor time that a process has used, in milliseconds. Only Linux tells. */
function cpuMsOf({ pid }: Child) {
  if (process.platform !== 'linux') return NaN;
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * 10;
}

async function askJson(pool: Pool, request) {
  const { body } = await pool.request(request);
  return body.json();
}

/** The three calls that a gateway makes, and their join. */
function directly(pool: Pool, headers) {
  const get = async (path: string) =>
    (await askJson(pool, { method: 'GET', path: `/v1/${path}`, headers })).data;
  const byUuid = async (list: string, uuids: string[]) =>
    new Map(
      (await get(`${list}?uuids=${[...new Set(uuids.filter(Boolean))]}`)).map((row) => [
        row.uuid,
        row,
      ]),
    );
  return async () => {
    const risks = await get(`risks?limit=${ROWS}`);
    const [users, companies] = await Promise.all([
      byUuid(
        'users',
        risks.map((risk) => risk.assigned_to?.uuid),
      ),
      byUuid(
        'companies',
        risks.map((risk) => risk.company_uuid),
      ),
    ]);
    return risks.map((risk) => ({
      ...risk,
      assignee: users.get(risk.assigned_to?.uuid),
      company: companies.get(risk.company_uuid),
    }));
  };
}

function throughGateway(pool: Pool, headers, query: string) {
  const request = {
    method: 'POST',
    path: '/graphql',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify({ query }),
  };
  return async () => {
    const { data, errors } = await askJson(pool, request);
    if (errors) throw new Error(JSON.stringify(errors[0]));
    return data.risks?.nodes ?? data.v1_risks.data;
  };
}

const summaryOf = (rows) =>
  rows.map(({ uuid, assignee, company }) => `${uuid} ${assignee?.name} ${company.name}`).join();

/** Lists a second, and the processor time of each in the processes that are watched. */
async function load(ask, expected: string, milliseconds: number, watched: Child[]) {
  const before = watched.map(cpuMsOf);
  const began = performance.now();
  let count = 0;
  const keepAsking = async () => {
    for (; performance.now() - began < milliseconds; count += 1)
      if (summaryOf(await ask()) !== expected) throw new Error('An answer is wrong.');
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepAsking));
  return {
    rate: (count * 1000) / (performance.now() - began),
    cpu: watched.map((child, index) => (cpuMsOf(child) - before[index]) / count),
  };
}

const children: Child[] = [];
const pools: Pool[] = [];

async function start(child: Child) {
  children.push(child);
  const url = await child.printed(RUNNING_AT);
  pools.push(new Pool(url));
  return { child, url, pool: pools.at(-1) };
}

const startScript = (name: string, variables) =>
  start(
    new Child(process.execPath, ['--import', 'tsx', `tests/bench/gateway/${name}.ts`], {
      env: serverEnvironment({ ...variables, NODE_ENV: 'production' }),
    }),
  );

async function compare(title: string, api, headers) {
  const variables = { API_URL: api.url };
  const [ours, generated] = await Promise.all([
    start(spawnParapet(['serve', '--role=gateway'], variables)),
    startScript('generated', variables),
  ]);
  const ways = [
    { name: 'REST directly', ask: directly(api.pool, headers), watched: [api.child], runs: [] },
    {
      name: 'Our gateway',
      ask: throughGateway(ours.pool, headers, OURS),
      watched: [api.child, ours.child],
      runs: [],
    },
    {
      name: 'Generated gateway',
      ask: throughGateway(generated.pool, headers, GENERATED),
      watched: [api.child, generated.child],
      runs: [],
    },
  ];
  const rows = await ways[0].ask();
  if (rows.length !== ROWS || !rows.some(({ assignee }) => assignee))
    throw new Error('The list is not as planned.');
  for (const { ask } of ways) await load(ask, summaryOf(rows), WARM_UP_MS, []);
  for (let round = 0; round < ROUNDS; round += 1)
    for (const { ask, watched, runs } of round % 2 ? ways.toReversed() : ways)
      runs.push(await load(ask, summaryOf(rows), ROUND_MS, watched));

  console.log(`\n${title}, at a load average of ${loadavg()[0].toFixed(1)}`);
  for (const { name, runs } of ways) {
    const [upstream, own] = runs[0].cpu.map((_, index) =>
      median(runs.map(({ cpu }) => cpu[index])).toFixed(2),
    );
    console.log(
      `  ${name}: ${median(runs.map(({ rate }) => rate)).toFixed(0)} a second. CPU ms for each: upstream ${upstream}, gateway ${own ?? 0}`,
    );
  }
  const ratioTo = ({ runs }) =>
    median(runs.map(({ rate }, round) => ways[1].runs[round].rate / rate));
  console.log(
    `  ${(100 * ratioTo(ways[0])).toFixed(0)}% of direct (goal 70), ${ratioTo(ways[2]).toFixed(2)} times the generated gateway (goal 3)`,
  );
  await Promise.all([ours.child.stop(), generated.child.stop()]);
}

if (!POSTGRES_URL)
  throw new Error(
    'This benchmark runs the API as a process of its own, so it needs TEST_DATABASE_URL.',
  );
console.log(describeMachine());
const site = await openSite('postgres', 1000);
try {
  const headers = {
    authorization: `Bearer ${(await site.client.post('/v1/customer-api-tokens', { name: 'Bench' })).body.data.token}`,
  };
  const { databaseUrl, dataDir } = site.services.settings;
  const api = await start(
    spawnParapet(['serve', '--role=api'], { DATABASE_URL: databaseUrl, DATA_DIR: dataDir }),
  );
  await compare('With the real API', api, headers);
  await compare(
    'With its answers replayed',
    await startScript('replay', { API_URL: api.url }),
    headers,
  );
} finally {
  await Promise.all([
    ...pools.map((pool) => pool.destroy()),
    ...children.map((child) => child.stop()),
  ]);
  await site.close();
}
