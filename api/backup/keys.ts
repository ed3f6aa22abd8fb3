import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { openSecrets, type Secrets } from '../platform/secrets';
import type { Settings } from '../platform/settings/settings';

/**
 * The keys in use, beside those that a backup needs. `old`: it needs one that is set as an old key.
 * `incomplete`: it needs several, and not all are here. `unknown`: it does not say.
 */
export type KeyStanding = 'same' | 'old' | 'incomplete' | 'other' | 'none' | 'unknown';

const SIGNED = 'backup';

/** Undefined when there is no key yet. None is made, as it would stand in the way of the right one. */
export async function secretsInUse(settings: Settings): Promise<Secrets | undefined> {
  if (!settings.secretKey && !existsSync(join(settings.dataDir, 'secret.key'))) return undefined;
  return openSecrets(settings);
}

export async function keyCheckOf(settings: Settings): Promise<string | null> {
  return (await secretsInUse(settings))?.sign(SIGNED) ?? null;
}

/**
 * The fingerprints that the servers noted count first. The signature is only that of whoever ran
 * the backup, and tells nothing of a rotation that was under way.
 */
export function keyStanding(
  fingerprints: string[],
  keyCheck: string | null,
  secrets: Secrets | undefined,
): KeyStanding {
  const isNoted = fingerprints.length > 0;
  const needed = isNoted ? fingerprints : [keyCheck].filter((check) => check !== null);
  if (needed.length === 0) return 'unknown';
  if (!secrets) return 'none';
  const held = isNoted ? secrets.fingerprints : secrets.signatures(SIGNED);
  const found = needed.filter((key) => held.includes(key));
  if (found.length === 0) return 'other';
  if (found.length < needed.length) return 'incomplete';
  return found.every((key) => key === held[0]) ? 'same' : 'old';
}
