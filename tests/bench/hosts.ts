import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { loadavg } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { createCompany } from '../../api/features/companies/service';
import { addDomain } from '../../api/features/scope/domains';
import { switchSources } from '../../api/features/sources/service';
import { SYSTEM } from '../../api/platform/access/actor';
import { rowsOf } from '../contract/support/accounts';
import { createDatabase, ONE_ENGINE } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { record } from '../lab/dns';
import { startLab } from '../lab/lab';
import { startServiceFaults } from '../lab/service-faults';
import { describeMachine } from './machine';

const SIZES = [100, 1000];
const DELAY_MS = 20;

/** Passes a port on to a server, whose every reply then comes late. */
async function delayingRelay(address: string, target: string, port: number) {
  const server = createServer((near) => {
    const far = connect(port, target);
    near.pipe(far);
    far.on('data', (chunk) => void setTimeout(DELAY_MS).then(() => near.write(chunk)));
    far.on('close', () => void setTimeout(DELAY_MS).then(() => near.end()));
    far.on('error', () => near.destroy());
    near.on('error', () => far.destroy());
  }).listen(port, address);
  await once(server, 'listening');
  return async () => void server.close();
}

/** A whole scan through the queue and the database, of a domain with this many sites. */
async function timeScan(size: number) {
  const lab = await startLab();
  const database = await createDatabase(ONE_ENGINE[0]);
  const server = await startTestServer({ ...database.variables, ...lab.variables });
  try {
    const sites = await startServiceFaults(lab, []);
    const { spare } = lab.addresses;
    for (const port of [lab.ports.http, lab.ports.https])
      lab.onStop(await delayingRelay(spare, sites.addressOf('healthy'), port));
    const names = Array.from({ length: size }, (_, index) => `host-${index}.bench.test`);
    await lab.dns.addAll(['bench.test', ...names].map((name) => record(name, 'A', spare)));
    lab.sources.published.crtsh = names.map((name) => [name]);
    lab.dns.delay(DELAY_MS);

    const started = performance.now();
    await server.services.transact(SYSTEM, async (scope) => {
      await switchSources(scope, ['crtsh'], true);
      const { uuid } = await createCompany(scope, { name: 'Bench', license: 'enterprise' });
      await addDomain(scope, { company_uuid: uuid, value: 'bench.test' });
    });
    const count = async (rows: string) =>
      (await rowsOf(server, `select count(*) from ${rows}`))[0].count;
    while ((await count('scans where finished_at is null')) > 0) await setTimeout(100);
    const seconds = (performance.now() - started) / 1000;
    const hosts = await count(`assets where type = 'sub_domain' and standing = 'in_scope'`);
    if (hosts !== size) throw new Error(`It found ${hosts} of ${size} hosts.`);
    const checks = await count(`asset_checks where outcome = 'complete'`);
    const incomplete = await count(`asset_checks where outcome in ('failed', 'partial')`);
    console.log(
      `${size} hosts: ${seconds.toFixed(1)} s, ${(size / seconds).toFixed(1)} hosts a second; ` +
        `${checks} checks complete, ${incomplete} not, ${await count('risks')} risks.`,
    );
    return seconds;
  } finally {
    await server.stop();
    await database.drop();
    await lab.stop();
  }
}

console.log(`${describeMachine()}, ${ONE_ENGINE[0]}, load average ${loadavg()[0].toFixed(1)}`);
const [few, many] = [await timeScan(SIZES[0]), await timeScan(SIZES[1])];
console.log(
  `${SIZES[1] / SIZES[0]} times the hosts take ${(many / few).toFixed(1)} times as long.`,
);
