import { hashPassword } from '../../api/features/auth/passwords';
import { recordGrant } from '../../api/features/companies/data-access';
import { createCompany } from '../../api/features/companies/service';
import { createUser } from '../../api/features/users/service';
import { SYSTEM } from '../../api/platform/access/actor';
import { nucleiFile } from '../contract/support/scan-files';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { createDatabase, type Engine } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { describeMachine } from './machine';
import { ROUNDS, screenQuery } from './measure';
import { compareSizes } from './sizes';

const EMAIL = 'admin@bench.example';
const SEVERITIES = ['critical', 'high', 'medium', 'low'];

/** A partner whose companies have all granted access, each with one to four imported risks. */
async function openWith(engine: Engine, size: number) {
  const database = await createDatabase(engine);
  const server = await startTestServer(database.variables);
  const { transact, database: stored } = server.services;
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  const master = await transact(SYSTEM, async (scope) => {
    const company = await createCompany(scope, {
      name: 'Bench',
      license: 'partner',
      license_limits: { company_limit: size },
    });
    const names = { email: EMAIL, first_name: 'Bench', last_name: 'Admin' };
    await createUser(
      scope,
      { ...names, company_uuid: company.uuid, is_customer: true, roles: ['partnerAdmin'] },
      passwordHash,
    );
    return company;
  });
  await stored.pool.query('update companies set extra_blocks = $1', [size]);
  const client = await Client.signedIn(server.url, EMAIL);
  const uuids = [master.uuid];
  while (uuids.length < size)
    await transact(SYSTEM, async (scope) => {
      const { uuid } = await createCompany(scope, {
        name: `Customer ${uuids.length}`,
        organisation_uuid: master.organisation_uuid,
      });
      await recordGrant(scope, uuid, master.organisation_uuid, true);
      uuids.push(uuid);
    });
  for (const [index, uuid] of uuids.entries()) {
    const findings = SEVERITIES.slice(index % 4).map((severity) => ({
      name: `A ${severity} flaw`,
      host: `c${index}.example`,
      severity,
    }));
    await client.importFile(nucleiFile(findings), { company_uuid: uuid });
  }
  await stored.pool.query('analyze');
  return { size, client, close: () => server.stop().finally(database.drop) };
}

process.env.OFFLINE = '1';
console.log(describeMachine());
console.log(`The Partner Dashboard: ${ROUNDS} requests a size.`);
const query = await screenQuery('DashboardScreenQuery');
const variables = { withWorkspace: true, topStatuses: ['OPEN', 'INVESTIGATING', 'MITIGATING'] };
const isComplete = ({ workspace }, size: number) =>
  workspace.companies.totalCount === size &&
  workspace.organisation.stats.severityCounts.low === size;
await compareSizes({ query, variables, isComplete }, 'companies', openWith);
