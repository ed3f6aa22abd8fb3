import { lockKey } from '../../platform/database/database';
import type { Services } from '../../platform/services';
import { StartupError } from '../../platform/settings/settings';

const COMPLAINT =
  'This database is used with a secret key that this process lacks. Give every api and worker the same SECRET_KEY, and an earlier one as OLD_SECRET_KEY. If it is lost, run: parapet admin rotate-key --abandon-unreadable';

/**
 * Notes the key that this process seals under. One of several that lacked another's key would fail
 * at random, so it is refused. An installation of one process starts, as most of it works without.
 */
export async function requireKnownKeys(
  { database, secrets, log }: Services,
  isOneOfSeveral: boolean,
): Promise<void> {
  const [fingerprint = ''] = secrets.fingerprints;
  await database.owner.transaction().execute(async (db) => {
    await lockKey(db, 'secret-keys');
    const known = await db.selectFrom('secret_keys').select('fingerprint').execute();
    if (known.some((key) => !secrets.fingerprints.includes(key.fingerprint))) {
      if (isOneOfSeveral) throw new StartupError(COMPLAINT);
      log.warn(COMPLAINT);
    }
    if (known.every((key) => key.fingerprint !== fingerprint))
      await db.insertInto('secret_keys').values({ fingerprint }).execute();
  });
}

/** Running servers could read nothing that was sealed under a key that none of them has started with. */
export async function requireKeyInUse({ database, secrets }: Services): Promise<void> {
  const [fingerprint = ''] = secrets.fingerprints;
  const known = await database.owner.selectFrom('secret_keys').select('fingerprint').execute();
  if (known.some((key) => key.fingerprint === fingerprint)) return;
  throw new StartupError(
    'Parapet is running, and none of its processes has started with this SECRET_KEY. Restart every api and worker with both keys, or stop them, and run this again. Nothing was changed.',
  );
}

/** Once nothing is left under them. */
export async function forgetOtherKeys({ database, secrets }: Services): Promise<void> {
  const [fingerprint = ''] = secrets.fingerprints;
  await database.owner.transaction().execute(async (db) => {
    await lockKey(db, 'secret-keys');
    await db.deleteFrom('secret_keys').where('fingerprint', '<>', fingerprint).execute();
    await db
      .insertInto('secret_keys')
      .values({ fingerprint })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}
