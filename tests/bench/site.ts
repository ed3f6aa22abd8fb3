import { SYSTEM } from '../../api/platform/access/actor';
import { hashPassword } from '../../api/features/auth/passwords';
import { createCompany } from '../../api/features/companies/service';
import { createUser } from '../../api/features/users/service';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { createDatabase, type Engine } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { loadRisks } from './workload';

const LOGINS = ['admin', 'analyst', 'engineer'].map((name) => `${name}@bench.example`);

/** A server on a database of its own, with one company of `size` risks and its signed-in admin. */
export async function openSite(engine: Engine, size: number) {
  const database = await createDatabase(engine);
  const server = await startTestServer(database.variables);
  const close = () => server.stop().finally(database.drop);
  try {
    const passwordHash = await hashPassword(DEMO_PASSWORD);
    const users = await server.services.transact(SYSTEM, async (scope) => {
      const company = await createCompany(scope, { name: 'Bench', license: 'pro' });
      const uuids: string[] = [];
      for (const email of LOGINS) {
        const names = { first_name: 'Bench', last_name: email.split('@')[0] };
        const membership = { company_uuid: company.uuid, is_customer: true };
        uuids.push(
          await createUser(
            scope,
            { email, ...names, ...membership, roles: ['accountAdmin'] },
            passwordHash,
          ),
        );
      }
      return uuids;
    });
    const client = await Client.signedIn(server.url, LOGINS[0]);
    const importRate = size > 0 ? await loadRisks(client, size, users) : 0;
    return { size, client, importRate, close, services: server.services };
  } catch (error) {
    await close();
    throw error;
  }
}

export type Site = Awaited<ReturnType<typeof openSite>>;
