import { loadavg } from 'node:os';
import { RUNNING_AT, spawnParapet } from '../harness/built-server';
import { Client } from '../harness/client';
import { describeMachine, median } from './machine';
import { COMPANIES, providerDatabase, STAFF } from './provider';
import { loginsOf } from './site';
import { recordVisits, replay } from './visits';
import { SEARCH } from './workload';

const SIZES = [10_000, Number(process.env.BENCH_RISKS ?? 1_000_000)];
const [WARM_UP_ROUNDS, ROUNDS] = [3, 15];
const MAX_RATIO = 2;

const RISK_SCREENS = [
  '/',
  '/risks',
  `/risks?search=${SEARCH}`,
  '/risk-types',
  '/risk-kanban',
  '/risk-queue',
];

/** A customer sees one company, and staff see all of them at once. */
const SCREENS = {
  [loginsOf(COMPANIES[50])[0]]: [
    ...RISK_SCREENS,
    '/risks/{risk}',
    '/vulnerabilities',
    '/assets',
    '/notifications',
    '/activity-log',
  ],
  [STAFF]: [...RISK_SCREENS, '/admin/companies', '/admin/messages', '/admin/review-queue'],
};

async function visitor(url: string, email: string) {
  const client = await Client.signedIn(url, email);
  const [risk] = email === STAFF ? [] : await client.read('/v1/risks?limit=1');
  const addresses = SCREENS[email].map((address) => address.replace('{risk}', risk?.uuid));
  return { client, visits: await recordVisits(client, addresses) };
}

/** Prints a line for each of a user's screens, alternating between the sizes. Gives how many miss. */
async function compare(urls: string[], email: string) {
  const visitors = [await visitor(urls[0], email), await visitor(urls[1], email)];
  console.log(`\n${email}, load average ${loadavg()[0].toFixed(1)}`);
  let missed = 0;
  for (const [index, address] of SCREENS[email].entries()) {
    const times: number[][] = [[], []];
    for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round += 1) {
      for (const size of round % 2 === 0 ? [0, 1] : [1, 0]) {
        const elapsed = await replay(visitors[size].client, visitors[size].visits[index]);
        if (round >= 0) times[size].push(elapsed);
      }
    }
    const [few, many] = times.map(median);
    if (many / few > MAX_RATIO) missed += 1;
    const cells = [few.toFixed(0), many.toFixed(0), (many / few).toFixed(2)];
    console.log(address.padEnd(24) + cells.map((cell) => cell.padStart(9)).join(''));
  }
  return missed;
}

console.log(describeMachine());
const databases = [];
const servers = [];
try {
  for (const size of SIZES) databases.push(await providerDatabase(size));
  servers.push(...databases.map(({ variables }) => spawnParapet(['serve'], variables)));
  const urls = await Promise.all(servers.map((server) => server.printed(RUNNING_AT)));
  console.log(`Medians of ${ROUNDS}, in ms, at ${SIZES.join(' and ')} risks, and their ratio.`);
  let missed = 0;
  for (const email of Object.keys(SCREENS)) missed += await compare(urls, email);
  console.log(`\n${missed} screens take more than ${MAX_RATIO} times as long.`);
} finally {
  for (const server of servers) await server.stop();
  for (const database of databases) await database.drop();
}
