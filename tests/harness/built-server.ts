import { existsSync } from 'node:fs';
import { PARAPET_BIN } from '../../scripts/checkout.js';
import { Child } from './child-process';
import { DEMO_PASSWORD } from './client';
import { feedAddresses } from './feed-addresses';

export type Variables = Record<string, string | undefined>;

export const RUNNING_AT = /is running at (\S+)\n/;
export const SETUP_LINK = /(http\S+\/setup\?token=\S+)\n/;

/** Only these settings: a developer's own DATABASE_URL must never reach a server under test. */
export function serverEnvironment(variables: Variables): Variables {
  const { PATH, SystemRoot } = process.env;
  return {
    PATH,
    SystemRoot,
    PORT: '0',
    OFFLINE: '1',
    RATE_LIMIT: 'off',
    DEMO_PASSWORD,
    ...feedAddresses(),
    ...variables,
  };
}

/** The built `parapet` command, as a process of its own. */
export function spawnParapet(args: string[], variables: Variables = {}) {
  if (!existsSync(PARAPET_BIN)) throw new Error('Parapet is not built. Run `npm run build`.');
  return new Child(process.execPath, [PARAPET_BIN, ...args], { env: serverEnvironment(variables) });
}
