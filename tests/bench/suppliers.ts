import { plantSupplier } from '../../api/features/demo/suppliers';
import { SYSTEM } from '../../api/platform/access/actor';
import type { Engine } from '../harness/databases';
import { describeMachine } from './machine';
import { ROUNDS, screenQuery } from './measure';
import { openSite } from './site';
import { compareSizes } from './sizes';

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
await compareSizes({ query, variables, isComplete }, 'suppliers', openWith);
