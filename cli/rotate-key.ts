import { openApi } from '../api/api';
import { forgetOtherKeys, requireKeyInUse } from '../api/features/key-rotation/known-keys';
import { rotateKey } from '../api/features/key-rotation/rotation';
import { openDatabase } from '../api/platform/database/database';
import { isUsedByOthers } from '../api/platform/database/other-processes';
import { createLog } from '../api/platform/logging';
import type { Services } from '../api/platform/services';
import { readSettings, StartupError } from '../api/platform/settings/settings';
import { now } from '../api/platform/time';

async function adviceOnOldKeys({ database }: Services): Promise<string> {
  const latest = await database.owner
    .selectFrom('account_links')
    .select('expires_at')
    .where('expires_at', '>', now())
    .orderBy('expires_at', 'desc')
    .executeTakeFirst();
  return latest
    ? `Links that were already mailed may need the old key until ${latest.expires_at}. Remove OLD_SECRET_KEY then, or now to void them.`
    : 'OLD_SECRET_KEY can be removed.';
}

export async function rotateSecretKey(abandonsUnreadable: boolean): Promise<number> {
  const settings = readSettings(process.env);
  const log = createLog({ ...settings, logLevel: 'error' }, 'admin');
  const database = await openDatabase(settings, log);
  const isBesideServers = await isUsedByOthers(database.owner);
  const services = await openApi(settings, log, database);
  try {
    if (isBesideServers) await requireKeyInUse(services);
    let lost = 0;
    for await (const { label, renewed, unreadable } of rotateKey(services)) {
      console.log(
        `${label}: ${renewed} renewed${unreadable > 0 ? `, ${unreadable} unreadable` : ''}`,
      );
      lost += unreadable;
    }
    if (lost > 0 && !abandonsUnreadable) {
      throw new StartupError(
        `No key here opens ${lost} of them, which were left as they are. Set OLD_SECRET_KEY to the key that was used before, and run this again. If it is lost, add --abandon-unreadable.`,
      );
    }
    await forgetOtherKeys(services);
    console.log(`Everything ${lost > 0 ? 'else ' : ''}is under the current key.`);
    if (settings.oldSecretKeys.length > 0) console.log(await adviceOnOldKeys(services));
    return 0;
  } finally {
    await services.close();
  }
}
