import type { Scope } from '../../platform/access/scope';
import { groupedBy } from '../../platform/grouping';
import { isAssignableIn } from '../users/queries';

/** Who a cell names, or why that cannot be told. */
export type FindUser = (text: string) => { uuid: string } | { doubt: string };

/** Finds, by email address or whole name, those whom the caller could assign to the company's work. */
export async function userFinder(scope: Scope, companyUuid: string): Promise<FindUser> {
  const users = await scope.db
    .selectFrom('users')
    .select(['uuid', 'email', 'first_name', 'last_name'])
    .where(isAssignableIn(scope, companyUuid))
    .execute();
  const names = users.flatMap(({ uuid, email, first_name: first, last_name: last }) =>
    [email, `${first} ${last}`, `${last}, ${first}`].map((name) => ({
      uuid,
      name: name.toLowerCase(),
    })),
  );
  const byName = groupedBy(names, ({ name }) => name);
  return (text) => {
    const [user, namesake] =
      byName.get((/<([^<>]+)>$/.exec(text)?.[1] ?? text).toLowerCase()) ?? [];
    if (namesake) return { doubt: `Several users are called "${text}". Write the email address.` };
    return user ?? { doubt: `No user who can work on this company is "${text}".` };
  };
}
