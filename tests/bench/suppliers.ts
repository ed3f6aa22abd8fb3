import { plantSupplier } from '../../api/features/demo/suppliers';
import { SYSTEM } from '../../api/platform/access/actor';
import { POSTGRES_URL, type Engine } from '../harness/databases';
import { describeMachine } from './machine';
import { measureScreen, ROUNDS, screenQuery } from './measure';
import { openSite } from './site';

const SIZES = [5, 500];
const MAX_RATIO = 2;

async function openWith(engine: Engine, size: number) {
  const site = await openSite(engine, 0);
  const { company_uuid: company } = await site.client.read('/v1/users/me');
  await site.services.database.pool.query(
    `update companies set licence_limits = '{"supplier_limit": 500}'`,
  );
  const problems = ['takeover', 'spf', 'http', 'hsts', 'sts'] as const;
  for (let index = 0; index < size; index += 1) {
    await site.services.transact(SYSTEM, (scope) =>
      plantSupplier(
        { ...scope, enqueue: async () => {} },
        company,
        `Supplier${index}`,
        {},
        problems.slice(index % 5),
      ),
    );
  }
  await site.services.database.pool.query('analyze');
  return { ...site, size };
}

process.env.OFFLINE = '1';
console.log(describeMachine());
console.log(`The first page of 20, worst first: ${ROUNDS} requests a size.`);
const query = await screenQuery('SuppliersScreenQuery');
const variables = { withWorkspace: false, filter: {}, first: 20, sort: { key: 'SCORE' } };
const isComplete = ({ workspace }, size: number) => workspace.company.suppliers.totalCount === size;
for (const engine of POSTGRES_URL ? (['pglite', 'postgres'] as const) : (['pglite'] as const)) {
  const sites = [];
  try {
    for (const size of SIZES) sites.push(await openWith(engine, size));
    const calls = [];
    for (const { client } of sites)
      calls.push((await client.graphql(query, variables)).extensions.upstreamCalls);
    const [few, many] = await measureScreen({ query, variables, isComplete }, sites[0], sites[1]);
    const ratio = many.p50 / few.p50;
    const isMet = ratio <= MAX_RATIO && calls[0] === calls[1];
    console.log(
      `${engine}: ${calls.join(' and ')} upstream calls, medians ${few.p50.toFixed(1)} and ${many.p50.toFixed(1)} ms at ${SIZES.join(' and ')} suppliers. Ratio ${ratio.toFixed(2)}: ${isMet ? 'met' : 'missed'}.`,
    );
  } finally {
    for (const site of sites) await site.close();
  }
}
