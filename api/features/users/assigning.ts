import type { Scope } from '../../platform/access/scope';
import type { ApiError } from '../../platform/errors';
import { introduce } from '../../platform/events';
import { isAssignableIn } from './queries';

/** Lets the company know the name of a user who is given its work. Throws `refusal` for one who cannot do it. */
export async function admitAssignee(
  scope: Scope,
  companyUuid: string,
  userUuid: string,
  refusal: ApiError,
): Promise<void> {
  const user = await scope.db
    .selectFrom('users')
    .select('uuid')
    .where('uuid', '=', userUuid)
    .where(isAssignableIn(scope, companyUuid))
    .executeTakeFirst();
  if (!user) throw refusal;
  await introduce(scope.db, companyUuid, userUuid);
}
