import type { Scope } from '../../platform/access/scope';
import { found } from '../../platform/errors';
import { requireAll } from '../../platform/http/bulk';
import { lockInventory } from '../assets/service';
import { loadEmails, loadPeople } from './queries';
import type { Email, Person } from './schemas';

/** Reads rows for a write: again once their companies are locked, so that they stay as read. */
async function locked<Row extends { company_uuid: string }>(
  scope: Scope,
  load: () => Promise<Row[]>,
): Promise<Row[]> {
  const companies = new Set((await load()).map((row) => row.company_uuid));
  for (const companyUuid of [...companies].sort()) await lockInventory(scope, companyUuid);
  return load();
}

export function lockPeople(scope: Scope, uuids: string[]): Promise<Person[]> {
  return locked(scope, async () => requireAll(await loadPeople(scope, uuids), uuids, 'Person'));
}

export async function lockPerson(scope: Scope, uuid: string): Promise<Person> {
  return found((await lockPeople(scope, [uuid]))[0], 'Person');
}

export function lockEmails(scope: Scope, uuids: string[]): Promise<Email[]> {
  return locked(scope, async () => requireAll(await loadEmails(scope, uuids), uuids, 'Email'));
}

export async function lockEmail(scope: Scope, uuid: string): Promise<Email> {
  return found((await lockEmails(scope, [uuid]))[0], 'Email');
}
