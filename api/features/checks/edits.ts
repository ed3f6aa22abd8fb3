import { isDeepStrictEqual } from 'node:util';
import { invalid } from '../../platform/errors';

export type Differences = Record<string, { from: unknown; to: unknown }>;

/** What an update really changes, for the audit log. */
export function differences(
  before: Record<string, unknown>,
  changes: Record<string, unknown>,
): Differences {
  return Object.fromEntries(
    Object.entries(changes)
      .filter(([field, to]) => to !== undefined && !isDeepStrictEqual(before[field], to))
      .map(([field, to]) => [field, { from: before[field], to }]),
  );
}

/** An update may repeat the uuid of its address, but not name another. */
export function requireSameUuid(uuid: string, given: string | undefined): void {
  if (given && given !== uuid) throw invalid('uuid', 'The uuid is not the one in the address.');
}

export function refuseLogoSchedule(name: string): never {
  throw invalid(
    'frequency',
    `${name} runs with each search for look-alike domains. Change the frequency of that.`,
  );
}

/** Refuses to keep from any company what every scan depends on. */
export function requireKeptOn(
  name: string,
  changes: { enabled?: boolean; is_pro?: boolean },
): void {
  const cause =
    'every scan needs its DNS lookups, or it would probe addresses that a company no longer uses.';
  if (changes.enabled === false) throw invalid('enabled', `${name} cannot be turned off: ${cause}`);
  if (changes.is_pro)
    throw invalid('is_pro', `${name} cannot be kept from free licences: ${cause}`);
}
