import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { hashPassword } from '../../api/features/auth/passwords';
import { createUser } from '../../api/features/users/service';
import { SYSTEM } from '../../api/platform/access/actor';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { createDatabase, type TestDatabase } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { copyCompany, type BenchCompany } from './company-copies';
import { addCompany, loginsOf } from './site';
import { loadRisks } from './workload';

export const STAFF = 'staff@provider.example';
export const COMPANIES = Array.from({ length: 100 }, (_, index) => `Customer-${index}`);
/** In each company, whatever its size. */
const SEARCH_MATCHES = 20;

async function fill({ variables }: TestDatabase, risks: number) {
  const server = await startTestServer(variables);
  try {
    const passwordHash = await hashPassword(DEMO_PASSWORD);
    const staff = { email: STAFF, first_name: 'Bench', last_name: 'Staff', roles: ['superAdmin'] };
    const staffUuid = await server.services.transact(SYSTEM, (scope) =>
      createUser(scope, { ...staff, company_uuid: null, is_customer: false }, passwordHash),
    );
    const { pool } = server.services.database;
    const companies: BenchCompany[] = [];
    for (const name of COMPANIES) {
      const users = await addCompany(server.services, name);
      const { rows } = await pool.query('select uuid from companies where name = $1', [name]);
      companies.push({ uuid: rows[0].uuid, users: [...users, staffUuid] });
    }
    const [original, ...copies] = companies;
    const admin = await Client.signedIn(server.url, loginsOf(COMPANIES[0])[0]);
    await loadRisks(admin, risks / COMPANIES.length, original.users.slice(0, -1), SEARCH_MATCHES);
    const waiting = `select from pgboss.job where state < 'completed' and name = 'alert-dispatch'`;
    while ((await pool.query(waiting)).rowCount > 0) await setTimeout(200);
    await copyCompany(pool, original, copies);
    console.log(`Filled ${COMPANIES.length} companies with ${risks} risks.`);
    await pool.query('vacuum analyze');
  } finally {
    await server.stop();
  }
}

/**
 * A PostgreSQL database whose 100 companies share this many risks. The first one's are imported
 * and triaged through /v1, and the others' are copies.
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
