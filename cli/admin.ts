import { openApi } from '../api/api';
import { rescueAccount } from '../api/features/auth/rescue';
import { SYSTEM } from '../api/platform/access/actor';
import { createLog } from '../api/platform/logging';
import { readSettings, StartupError } from '../api/platform/settings/settings';
import { localUrl } from './local-url';

/** Whoever can run this can read the database anyway, so it asks for no login. */
export async function resetAccount(given: string): Promise<number> {
  const settings = readSettings(process.env);
  const email = given.trim().toLowerCase();
  const origin = settings.publicUrl ?? localUrl(settings.host, settings.port);
  const services = await openApi(settings, createLog({ ...settings, logLevel: 'error' }, 'admin'));
  const link = await services
    .transact(SYSTEM, (scope) => rescueAccount(scope, email, origin))
    .finally(() => services.close());
  if (!link) {
    const place = settings.databaseUrl ? 'the database at DATABASE_URL' : settings.dataDir;
    throw new StartupError(`No user in ${place} has the address ${email}.`);
  }
  console.log(`${email} is no longer locked out, has no second factor, and is logged out everywhere.
Choose a new password within an hour, while Parapet is running:
  ${link}`);
  return 0;
}
