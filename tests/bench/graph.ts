import { createRequire } from 'node:module';
import { chromium, type Browser } from '@playwright/test';
import { hashPassword } from '../../api/features/auth/passwords';
import { createCompany } from '../../api/features/companies/service';
import { scanOf } from '../../api/features/demo/estate';
import { plantInventory } from '../../api/features/demo/inventory';
import { addDomain } from '../../api/features/scope/domains';
import { createUser } from '../../api/features/users/service';
import { SYSTEM } from '../../api/platform/access/actor';
import { refreshStatistics } from '../../api/platform/database/maintenance';
import { findChromium, OFFLINE_BROWSER_ARGS } from '../../scripts/find-chromium.js';
import { RUNNING_AT, spawnParapet } from '../harness/built-server';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { createDatabase, ONE_ENGINE, type TestDatabase } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { describeMachine, median } from './machine';

const [NAMES, ADDRESSES, PORTS_AN_ADDRESS] = [2499, 1500, 4];
const ROUNDS = 3;
const GOAL = 15;
const LOGIN = 'admin@bench.example';
const VIS_NETWORK = createRequire(import.meta.url).resolve(
  'vis-network/standalone/umd/vis-network.min.js',
);

/** One domain, its sub-domains, their addresses and those addresses' ports: 10,000 in all. */
async function plantGraph({ variables }: TestDatabase) {
  const addressOf = (index: number) => `2001:db8::${((index % ADDRESSES) + 1).toString(16)}`;
  const ports = ['22 ssh', '80 http', '443 https', '8443 https'].slice(0, PORTS_AN_ADDRESS);
  const estate = {
    domain: 'bench.example',
    names: Object.fromEntries(
      Array.from({ length: NAMES }, (_, index) => [`host-${index}`, addressOf(index)]),
    ),
    ports: Object.fromEntries(
      Array.from({ length: ADDRESSES }, (_, index) => [addressOf(index), ports]),
    ),
  };
  const server = await startTestServer(variables);
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  await server.services.transact(SYSTEM, async (scope) => {
    const { uuid } = await createCompany(
      scope,
      { name: 'Bench', license: 'enterprise' },
      { is_demo: true },
    );
    const user = { email: LOGIN, first_name: 'Bench', last_name: 'Admin', roles: ['accountAdmin'] };
    await createUser(scope, { ...user, company_uuid: uuid, is_customer: true }, passwordHash);
    await addDomain(scope, { company_uuid: uuid, value: estate.domain });
    await plantInventory(scope, uuid, scanOf(estate));
  });
  await refreshStatistics(server.services.database);
  await server.stop();
}

/** From the click on the sidebar, and from the reply's last byte, to the first frame with nodes. */
async function timeOurs(browser: Browser, client: Client) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const { url } = client;
  await page
    .context()
    .addCookies([...client.cookies].map(([name, value]) => ({ name, value, url })));
  await page.goto(`${url}/account`);
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.waitForLoadState('networkidle');
  const times = await page.evaluate(`new Promise((resolve) => {
    const clicked = performance.now();
    new MutationObserver(() => {
      const { drawn, zoom } = document.querySelector('[data-drawn]')?.dataset ?? {};
      if (!(drawn > 0)) return;
      const reply = performance.getEntriesByName(location.origin + '/graphql').at(-1);
      const now = performance.now();
      resolve({ whole: now - clicked, drawing: now - reply.responseEnd, drawn, zoom });
    }).observe(document.body, { subtree: true, attributes: true });
    document.querySelector('a[href="/asset-visualisation"]').click();
  })`);
  await page.close();
  return times;
}

/** The same nodes and edges, with physics off, laid out by the library. */
async function timeLibrary(browser: Browser, { nodes, edges }) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.setContent('<div id="graph" style="width: 1160px; height: 640px"></div>');
  await page.addScriptTag({ path: VIS_NETWORK });
  const data = { nodes: nodes.map(({ id, label }) => ({ id, label })), edges };
  const times = await page.evaluate(`new Promise((resolve) => {
    const data = ${JSON.stringify(data)};
    const started = performance.now();
    const network = new vis.Network(document.getElementById('graph'), data, {
      physics: false,
      layout: { hierarchical: { direction: 'LR', sortMethod: 'directed' } },
      nodes: { shape: 'box' },
    });
    network.once('afterDrawing', () => resolve({ drawing: performance.now() - started, zoom: network.getScale() }));
  })`);
  await page.close();
  return times;
}

process.env.OFFLINE = '1';
console.log(`${describeMachine()}, ${ONE_ENGINE[0]}. Medians of ${ROUNDS} interleaved runs.`);
const database = await createDatabase(ONE_ENGINE[0]);
await plantGraph(database);
const server = spawnParapet(['serve'], database.variables);
const browser = await chromium.launch({
  executablePath: findChromium(process.env),
  args: OFFLINE_BROWSER_ARGS,
});
try {
  const client = await Client.signedIn(await server.printed(RUNNING_AT), LOGIN);
  const graph = await client.read('/v1/asset-visualisation');
  const [ours, library] = [[], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    ours.push(await timeOurs(browser, client));
    library.push(await timeLibrary(browser, graph));
  }
  const of = (runs, key: string) => median(runs.map((run) => Number(run[key])));
  const [drawing, whole, theirs] = [of(ours, 'drawing'), of(ours, 'whole'), of(library, 'drawing')];
  const fetching = whole - drawing;
  const line = (label: string, own: number, other: number) =>
    `${label}: ${own.toFixed(0)} ms against ${other.toFixed(0)} ms, ${(other / own).toFixed(1)} times sooner (goal ${GOAL}).`;
  console.log(`${graph.nodes.length} assets, ${graph.edges.length} edges.`);
  console.log(line('From the data to the first frame', drawing, theirs));
  console.log(
    line('From the click, with the same wait for data on both sides', whole, theirs + fetching),
  );
  console.log(
    `Parapet starts with ${of(ours, 'drawn')} nodes and bundles, in ${(13 * of(ours, 'zoom')).toFixed(1)} px type.`,
  );
  console.log(`The library draws them all, in ${(14 * of(library, 'zoom')).toFixed(2)} px type.`);
} finally {
  await browser.close();
  await server.stop();
  await database.drop();
}
