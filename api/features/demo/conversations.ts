import { widen, type Scope } from '../../platform/access/scope';
import { addComment } from '../comments/service';
import type { Cast } from './cast';

/** A question that waits for the research team. */
export async function seedConversations(system: Scope, { companies }: Cast): Promise<void> {
  const { db } = system;
  const asker = await db
    .selectFrom('users')
    .select('uuid')
    .where('company_uuid', '=', companies.globex)
    .executeTakeFirstOrThrow();
  const worst = await db
    .selectFrom('risks')
    .select('uuid')
    .where('company_uuid', '=', companies.globex)
    .where('review', '=', 'approved')
    .where('guard', 'is', null)
    .orderBy('severity')
    .orderBy('number')
    .executeTakeFirstOrThrow();
  await addComment(await widen(system, { userUuid: asker.uuid }), worst.uuid, {
    comment: 'Our supplier says that this does not apply to our set-up. Can you confirm?',
  });
  await widen(system, {});
}
