import { createRequire } from 'node:module';
import { chromium, type Browser } from '@playwright/test';
import { hashPassword } from '../../api/features/auth/passwords';
import { createCompany } from '../../api/features/companies/service';
import { plantLeaks } from '../../api/features/demo/leaks';
import { addDomain, markVerified } from '../../api/features/scope/domains';
import { createUser } from '../../api/features/users/service';
import { SYSTEM } from '../../api/platform/access/actor';
import { refreshStatistics } from '../../api/platform/database/maintenance';
import { findChromium, OFFLINE_BROWSER_ARGS } from '../../scripts/find-chromium.js';
import { RUNNING_AT, spawnParapet } from '../harness/built-server';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { createDatabase, ONE_ENGINE, type TestDatabase } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { describeMachine, median } from './machine';

const [FEW, MANY, SHOWN, BREACHES] = [100, 5000, 1000, 60];
const ROUNDS = 3;
const GOAL = 10;
const VIS_NETWORK = createRequire(import.meta.url).resolve(
  'vis-network/standalone/umd/vis-network.min.js',
);

const loginOf = (people: number) => `admin@bench-${people}.example`;

/** In one to three breaches, of which a few are large and most are small. */
function leaksOf(person: number, domain: string) {
  return Array.from({ length: 1 + (person % 3) }, (_, nth) => {
    const spread = ((person * 3 + nth) * 0.618_034) % 1;
    return {
      type: 'credential' as const,
      email: `person.${person}@${domain}`,
      breach: `Breach ${Math.floor(BREACHES * spread ** 2)}`,
      date: null,
      lists: (person + nth) % 4 === 0 ? { passwords: ['invented'] } : {},
    };
  });
}

/** Two companies, whose people auto-scope makes of their leaks. */
async function plantPeople({ variables }: TestDatabase) {
  const server = await startTestServer(variables);
  const { transact } = server.services;
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  for (const people of [FEW, MANY]) {
    const domain = `bench-${people}.example`;
    const company = await transact(SYSTEM, async (scope) => {
      const { uuid } = await createCompany(
        scope,
        { name: domain, license: 'enterprise' },
        { is_demo: true },
      );
      const user = {
        email: loginOf(people),
        first_name: 'Bench',
        last_name: 'Admin',
        roles: ['accountAdmin'],
      };
      await createUser(scope, { ...user, company_uuid: uuid, is_customer: true }, passwordHash);
      await markVerified(
        scope,
        await addDomain(scope, { company_uuid: uuid, value: domain }),
        'dns',
      );
      return uuid;
    });
    for (let start = 0; start < people; start += 500) {
      const leaks = Array.from({ length: Math.min(500, people) }, (_, index) =>
        leaksOf(start + index, domain),
      );
      await transact(SYSTEM, (scope) => plantLeaks(scope, company, leaks.flat()));
      await refreshStatistics(server.services.database);
    }
  }
  await server.stop();
}

/** Keeps the longest time for which the page could not have answered a key or a click. */
const WATCH_STALLS = `let stall = 0, beat = performance.now();
  const pulse = () => { stall = Math.max(stall, performance.now() - beat); beat = performance.now(); };
  setInterval(pulse, 5);`;

/** From choosing 1,000 under People Shown to the first frame that has every node and edge. */
async function timeOurs(browser: Browser, { url, cookies }: Client, nodeCount: number) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.context().addCookies([...cookies].map(([name, value]) => ({ name, value, url })));
  await page.goto(`${url}/people/visualisation?limit=5`);
  await page.waitForSelector('[data-drawn]');
  const times = await page.evaluate(`new Promise((resolve) => {
    ${WATCH_STALLS}
    const chosen = performance.now();
    new MutationObserver(() => {
      const { drawn, layout } = document.querySelector('[data-drawn]')?.dataset ?? {};
      if (drawn !== '${nodeCount}') return;
      requestAnimationFrame(() => setTimeout(() => {
        pulse();
        const reply = performance.getEntriesByName(location.origin + '/graphql').at(-1);
        resolve({ whole: beat - chosen, drawing: beat - reply.responseEnd, stall, layout });
      }));
    }).observe(document.body, { subtree: true, attributes: true });
    const select = document.querySelector('main select');
    select.value = '${SHOWN}';
    select.dispatchEvent(new Event('change', { bubbles: true }));
  })`);
  await page.close();
  if (times.layout !== 'force') throw new Error('The worker did not lay the graph out.');
  return times;
}

/** The same nodes and edges, with every option of the library at its default. */
async function timeLibrary(browser: Browser, { people, risks, edges }) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.setContent('<div id="graph" style="width: 1160px; height: 700px"></div>');
  await page.addScriptTag({ path: VIS_NETWORK });
  const data = {
    nodes: [...people, ...risks].map(({ uuid, label }) => ({ id: uuid, label })),
    edges: edges.map(({ from, to }) => ({ from, to })),
  };
  const times = await page.evaluate(`new Promise((resolve) => {
    const data = ${JSON.stringify(data)};
    ${WATCH_STALLS}
    const started = performance.now();
    const network = new vis.Network(document.getElementById('graph'), data, {});
    network.once('stabilizationIterationsDone', () => network.once('afterDrawing', () => {
      pulse();
      resolve({ drawing: beat - started, stall });
    }));
  })`);
  await page.close();
  return times;
}

/** A page of the table by threat score, with the identity cards, at both sizes in turn. */
async function timeTable(clients: Client[]) {
  const query = `{ viewer { company { peopleStats { total employee } people(sort: { key: THREAT_SCORE }) {
    totalCount nodes { name identityType emails { address } threatScore { value } } } } } }`;
  const times = clients.map((): number[] => []);
  for (let round = 0; round < 40; round += 1) {
    for (const [index, client] of clients.entries()) {
      const started = performance.now();
      const { data } = await client.graphql(query);
      if (data.viewer.company.people.totalCount !== [FEW, MANY][index])
        throw new Error('Wrong total.');
      if (round >= 10) times[index].push(performance.now() - started);
    }
  }
  return times.map(median);
}

process.env.OFFLINE = '1';
console.log(`${describeMachine()}, ${ONE_ENGINE[0]}. Medians of ${ROUNDS} interleaved runs.`);
const database = await createDatabase(ONE_ENGINE[0]);
await plantPeople(database);
const server = spawnParapet(['serve'], database.variables);
const browser = await chromium.launch({
  executablePath: findChromium(process.env),
  args: OFFLINE_BROWSER_ARGS,
});
try {
  const url = await server.printed(RUNNING_AT);
  const clients = [
    await Client.signedIn(url, loginOf(FEW)),
    await Client.signedIn(url, loginOf(MANY)),
  ];
  const [few, many] = await timeTable(clients);
  console.log(
    `The table by score: ${few.toFixed(0)} ms at ${FEW} people, ${many.toFixed(0)} ms at ${MANY}, ${(many / few).toFixed(1)} times as long.`,
  );

  const graph = await clients[1].read(`/v1/people-visualisation?limit=${SHOWN}`);
  console.log(
    `${graph.people.length} people, ${graph.risks.length} risks, ${graph.edges.length} edges.`,
  );
  const [ours, library] = [[], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    ours.push(await timeOurs(browser, clients[1], graph.people.length + graph.risks.length));
    library.push(await timeLibrary(browser, graph));
    console.log(`Run ${round + 1}, in ms:`, ours[round], 'against', library[round]);
  }
  const of = (runs, key: string) => median(runs.map((run) => run[key]));
  const line = (label: string, own: number, other: number) =>
    console.log(
      `${label}: ${own.toFixed(0)} ms against ${other.toFixed(0)} ms, a ratio of ${(other / own).toFixed(1)}.`,
    );
  const fetching = of(ours, 'whole') - of(ours, 'drawing');
  line(
    `From the data to the first whole frame (goal ${GOAL})`,
    of(ours, 'drawing'),
    of(library, 'drawing'),
  );
  line(
    'From the choice, with the same wait for data',
    of(ours, 'whole'),
    of(library, 'drawing') + fetching,
  );
  line("The main thread's longest stall", of(ours, 'stall'), of(library, 'stall'));
  if (of(library, 'drawing') < GOAL * of(ours, 'drawing')) process.exitCode = 1;
} finally {
  await browser.close();
  await server.stop();
  await database.drop();
}
