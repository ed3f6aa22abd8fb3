import { SYSTEM } from '../../api/platform/access/actor';
import { hashPassword } from '../../api/features/auth/passwords';
import { createCompany } from '../../api/features/companies/service';
import { createUser } from '../../api/features/users/service';
import type { Services } from '../../api/platform/services';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { createDatabase, type Engine } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { loadRisks } from './workload';

export function loginsOf(company: string) {
  return ['admin', 'analyst', 'engineer'].map((name) => `${name}@${company.toLowerCase()}.example`);
}

/** Adds a company with three admins, and gives their uuids. */
export async function addCompany({ transact }: Services, name: string) {
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  return transact(SYSTEM, async (scope) => {
    const company = await createCompany(scope, { name, license: 'pro' });
    const uuids: string[] = [];
    for (const email of loginsOf(name)) {
      const names = { first_name: name, last_name: email.split('@')[0] };
      const membership = { company_uuid: company.uuid, is_customer: true };
      const user = { email, ...names, ...membership, roles: ['accountAdmin'] };
      uuids.push(await createUser(scope, user, passwordHash));
    }
    return uuids;
  });
}

/** A server on a database of its own, with one company of `size` risks and its signed-in admin. */
export async function openSite(engine: Engine, size: number) {
  const database = await createDatabase(engine);
  const server = await startTestServer(database.variables);
  const close = () => server.stop().finally(database.drop);
  try {
    const users = await addCompany(server.services, 'Bench');
    const client = await Client.signedIn(server.url, loginsOf('Bench')[0]);
    const importRate = size > 0 ? await loadRisks(client, size, users) : 0;
    return { size, client, importRate, close, services: server.services };
  } catch (error) {
    await close();
    throw error;
  }
}

export type Site = Awaited<ReturnType<typeof openSite>>;
