import { mkdir, readFile, writeFile } from 'node:fs/promises';
import pLimit from 'p-limit';
import { hashPassword } from '../../api/features/auth/passwords';
import { createUser } from '../../api/features/users/service';
import { SYSTEM } from '../../api/platform/access/actor';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { createDatabase, type TestDatabase } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { addCompany, loginsOf } from './site';
import { loadRisks } from './workload';

export const STAFF = 'staff@provider.example';
export const COMPANIES = Array.from({ length: 100 }, (_, index) => `Customer-${index}`);

async function fill({ variables }: TestDatabase, risks: number) {
  const server = await startTestServer(variables);
  try {
    const passwordHash = await hashPassword(DEMO_PASSWORD);
    const staff = { email: STAFF, first_name: 'Bench', last_name: 'Staff', roles: ['superAdmin'] };
    await server.services.transact(SYSTEM, (scope) =>
      createUser(scope, { ...staff, company_uuid: null, is_customer: false }, passwordHash),
    );
    await pLimit(2).map(COMPANIES, async (name, index) => {
      const users = await addCompany(server.services, name);
      const admin = await Client.signedIn(server.url, loginsOf(name)[0]);
      await loadRisks(admin, risks / COMPANIES.length, users);
      if (index % 10 === 9) console.log(`Filled ${index + 1} companies, for ${risks} risks.`);
    });
    await server.services.database.pool.query('vacuum analyze');
  } finally {
    await server.stop();
  }
}

/**
 * A PostgreSQL database whose 100 companies share this many risks, imported and triaged through /v1.
 * With BENCH_KEEP=1 it is not dropped, and the next run uses it again.
 */
export async function providerDatabase(risks: number): Promise<TestDatabase> {
  const record = process.env.BENCH_KEEP === '1' && `.cache/provider-${risks}.json`;
  const keep = async () => {};
  const kept = record && (await readFile(record, 'utf8').catch(() => ''));
  if (kept) return { variables: JSON.parse(kept), drop: keep };

  const database = await createDatabase('postgres');
  await fill(database, risks).catch((error) => database.drop().then(() => Promise.reject(error)));
  if (!record) return database;
  await mkdir('.cache', { recursive: true });
  await writeFile(record, JSON.stringify(database.variables));
  return { ...database, drop: keep };
}
