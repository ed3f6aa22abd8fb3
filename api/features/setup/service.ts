import { z } from 'zod';
import { SYSTEM } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { lockKey } from '../../platform/database/database';
import { ApiError } from '../../platform/errors';
import { email, name } from '../../platform/http/fields';
import type { Services } from '../../platform/services';
import { hashToken, randomToken } from '../../platform/tokens';
import { hashPassword, newPassword } from '../auth/passwords';
import { createCompany } from '../companies/service';
import { seedDemo, type DemoLogin } from '../demo/seed';
import { FREE_SOURCES } from '../sources/catalogue';
import { switchSources } from '../sources/service';
import { createUser } from '../users/service';

export const setupFields = z.object({
  token: z.string().max(255),
  first_name: name,
  last_name: name,
  email,
  password: newPassword,
  company_name: name,
  with_demo: z.boolean().optional(),
  with_sources: z.boolean().optional().describe('Turns on the sources that are free.'),
});

export interface Demo {
  password: string;
  logins: DemoLogin[];
}

/** True until the first user exists. The lock makes that the answer for one caller only. */
async function isUnclaimed({ db }: Scope): Promise<boolean> {
  await lockKey(db, 'setup');
  return !(await db.selectFrom('users').select('uuid').limit(1).executeTakeFirst());
}

function demoPassword({ settings }: Services): string {
  return settings.demoPassword ?? randomToken(12);
}

/** A token for the link that creates the first admin, or nothing once there are users. */
export async function issueSetupToken(services: Services): Promise<string | undefined> {
  if (!(await services.transact(SYSTEM, isUnclaimed))) return undefined;
  const token = randomToken();
  await services.database.owner
    .insertInto('setup_tokens')
    .values({ token_hash: hashToken(token) })
    .execute();
  return token;
}

/** Seeds the demo, unless the database already has users. */
export async function seedEmptyDatabase(services: Services): Promise<Demo | undefined> {
  const password = demoPassword(services);
  const passwordHash = await hashPassword(password);
  return services.transact(SYSTEM, async (scope) =>
    (await isUnclaimed(scope))
      ? { password, logins: await seedDemo(scope, passwordHash) }
      : undefined,
  );
}

export async function completeSetup(
  services: Services,
  input: z.infer<typeof setupFields>,
): Promise<{ user_uuid: string; company_uuid: string; demo: Demo | null }> {
  const { owner } = services.database;
  const refusal = new ApiError(
    403,
    'INVALID_SETUP_LINK',
    'This link is not valid, or has been used. Log in, or restart Parapet for a new link.',
  );
  const known = await owner
    .selectFrom('setup_tokens')
    .selectAll()
    .where('token_hash', '=', hashToken(input.token))
    .executeTakeFirst();
  if (!known) throw refusal;

  const password = demoPassword(services);
  const [adminHash, demoHash] = await Promise.all([
    hashPassword(input.password),
    hashPassword(password),
  ]);
  const result = await services.transact(SYSTEM, async (scope) => {
    if (!(await isUnclaimed(scope))) throw refusal;
    const company = await createCompany(
      scope,
      { name: input.company_name, license: 'enterprise' },
      { is_operator: true },
    );
    const { email, first_name, last_name } = input;
    const userUuid = await createUser(
      scope,
      {
        email,
        first_name,
        last_name,
        company_uuid: company.uuid,
        is_customer: false,
        roles: ['superAdmin'],
      },
      adminHash,
    );
    if (input.with_sources) {
      await switchSources({ ...scope, actor: { ...scope.actor, userUuid } }, FREE_SOURCES, true);
    }
    const demo = input.with_demo
      ? { password, logins: await seedDemo(scope, demoHash, userUuid) }
      : null;
    return { user_uuid: userUuid, company_uuid: company.uuid, demo };
  });
  await owner.deleteFrom('setup_tokens').execute();
  return result;
}
