import { sql } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import type { Settings } from '../../platform/settings/settings';
import {
  DISCOVERY_SETTINGS,
  FEED_SETTINGS,
  LEAK_SETTINGS,
  SOURCE_KEYS,
  SOURCE_SETTINGS,
  type SourceKey,
} from '../../platform/settings/sources';
import { addDays, now } from '../../platform/time';
import { differences, requireSameUuid } from '../checks/edits';
import { SOURCES } from './catalogue';
import { RANGE_SOURCES } from './providers';
import type { Source, SourceChanges } from './schemas';

type State = Pick<Source, 'enabled' | 'last_checked_at' | 'last_succeeded_at' | 'last_error'>;

export function statusOf(state: State): Source['status'] {
  if (!state.enabled) return 'DISABLED';
  if (state.last_checked_at === null) return 'WARNING';
  if (state.last_error === null) return 'OK';
  return (state.last_succeeded_at ?? '') > addDays(now(), -1) ? 'WARNING' : 'ERROR';
}

function categoryOf(key: SourceKey): Source['category'] {
  if (key in DISCOVERY_SETTINGS) return 'discovery';
  if (key in FEED_SETTINGS) return 'feed';
  if (key === 'gravatar') return 'accounts';
  if (key === 'exchange_rate') return 'sales';
  return key in LEAK_SETTINGS ? 'leaks' : 'ai';
}

export async function listSources({ db, actor }: Scope, settings: Settings): Promise<Source[]> {
  requireStaff(actor);
  const rows = await db
    .selectFrom('sources')
    .select(['key', 'enabled', 'last_checked_at', 'last_succeeded_at', 'last_error'])
    .select(['uuid', 'visible_in_admin', 'visible_to_customers'])
    .select(sql<boolean>`ranges is not null`.as('has_ranges'))
    .execute();
  return SOURCE_KEYS.map((key) => {
    const state = found(
      rows.find((row) => row.key === key),
      'Source',
    );
    return {
      ...SOURCES[key],
      ...state,
      key,
      category: categoryOf(key),
      url_setting: SOURCE_SETTINGS[key].url,
      key_setting: SOURCE_SETTINGS[key].key ?? null,
      host: new URL(settings.sources[key].url).host,
      has_key: settings.sources[key].key !== undefined,
      status: statusOf(state),
      is_missing_ranges: !state.has_ranges && RANGE_SOURCES.some((list) => list === key),
    };
  });
}

export async function switchSources(
  scope: Scope,
  keys: readonly SourceKey[],
  enabled: boolean,
): Promise<void> {
  requireStaff(scope.actor);
  await scope.db.updateTable('sources').set({ enabled }).where(isAnyOf('key', keys)).execute();
  const action = enabled ? 'source.enabled' : 'source.disabled';
  await audit(scope, { companyUuid: null, action, subjectUuids: [], changes: { keys } });
}

export async function updateSource(
  scope: Scope,
  uuid: string,
  { uuid: given, ...changes }: SourceChanges,
): Promise<void> {
  requireStaff(scope.actor);
  requireSameUuid(uuid, given);
  const before = await scope.db
    .selectFrom('sources')
    .select(['enabled', 'visible_in_admin', 'visible_to_customers'])
    .where('uuid', '=', uuid)
    .executeTakeFirst();
  const changed = differences(found(before, 'Source'), changes);
  if (Object.keys(changed).length === 0) return;
  await scope.db.updateTable('sources').set(changes).where('uuid', '=', uuid).execute();
  await audit(scope, {
    companyUuid: null,
    action: 'source.updated',
    subjectUuids: [uuid],
    changes: changed,
  });
}
