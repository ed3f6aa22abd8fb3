import { randomUUID } from 'node:crypto';
import { hashPassword } from '../../../api/features/auth/passwords';
import { createUser } from '../../../api/features/users/service';
import { SYSTEM } from '../../../api/platform/access/actor';
import { Client, DEMO_PASSWORD } from '../../harness/client';
import type { Demo } from '../../harness/demo';
import { dataOf } from './replies';

const passwordHash = hashPassword(DEMO_PASSWORD);

/** A user made by the service that invitations will use, and a client signed in as them. */
export async function addUser(demo: Demo, companyUuid: string | null, role: string, fields = {}) {
  const user = {
    email: `${randomUUID()}@test.example`,
    first_name: 'Test',
    last_name: role,
    company_uuid: companyUuid,
    is_customer: companyUuid !== null,
    roles: [role],
    ...fields,
  };
  const hash = await passwordHash;
  const uuid = await demo.services.transact(SYSTEM, (scope) => createUser(scope, user, hash));
  return { uuid, email: user.email, client: await Client.signedIn(demo.url, user.email) };
}

/** An empty company with its signed-in admin, so that a test's counts are its own. */
export async function addCompany(demo: Demo, fields = {}, role = 'accountAdmin') {
  const company = await dataOf(demo.staff.post('/v1/companies', { name: 'Test', ...fields }));
  const { client: admin, uuid: adminUuid, email } = await addUser(demo, company.uuid, role);
  return {
    uuid: company.uuid,
    organisationUuid: company.organisation_uuid,
    admin,
    adminUuid,
    email,
  };
}

/** Rows as the database's owner sees them, past row-level security. */
export async function rowsOf(demo: Pick<Demo, 'services'>, text: string, values: unknown[] = []) {
  return (await demo.services.database.pool.query(text, values)).rows;
}
