import { sql } from 'kysely';
import type { Sorts } from '../../platform/http/list';
import { SEVERITIES } from '../severities/severity';
import type { AssetType } from './hosts';
import { RATING } from './rating';
import type { AssetListQuery } from './schemas';

const NUMERIC_TYPES: AssetType[] = ['ip_address', 'ip_range', 'port'];

const HOST = sql`case
  when type <> 'port' then value
  when value like '[%' then split_part(substr(value, 2), ']', 1)
  else split_part(value, ':', 1) end`;

// What has no address comes after the last one. An IPv6 zone is no part of an inet.
const ADDRESS = sql`case
  when type in ('ip_address', 'ip_range') or (type = 'port' and value ~ '^(\\[|[0-9.]+:)')
  then split_part(${HOST}, '%', 1)::inet
  else 'ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff'::inet end`;

const PORT = sql`coalesce(port, 0)`;

/** Plain text order can be read from an index, so only lists of addresses and ports pay for more. */
export function sortsFor(
  types: readonly AssetType[] | undefined,
): Sorts<AssetListQuery['sort_by']> {
  const numeric = [ADDRESS, HOST, PORT];
  const value = types?.every((type) => NUMERIC_TYPES.includes(type)) ? numeric : [sql`value`];
  return {
    value,
    type: [sql`type`, ...numeric],
    port: [PORT, ...value],
    risk_rating: [RATING, ...value],
    severity: [sql`coalesce(worst_severity, ${sql.lit(SEVERITIES.length + 1)})`, ...value],
    changes_at: [sql`coalesce(changed_at, first_seen_at)`],
    first_seen_at: [sql`first_seen_at`],
    last_seen_at: [sql`last_seen_at`],
    created_at: [sql`created_at`],
  };
}
