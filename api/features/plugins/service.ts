import type { Selectable } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { invalid } from '../../platform/errors';
import { now } from '../../platform/time';
import { differences, refuseLogoSchedule, requireKeptOn, requireSameUuid } from '../checks/edits';
import { followLicencesJob } from '../free-licence/following';
import { writeLogs } from './log-writing';
import { findPlugin } from './queries';
import { descriptorOf, ESSENTIAL_PLUGIN } from './registry';
import type { PluginChanges } from './schemas';
import { readSettings } from './settings';

type Schedule = Pick<Selectable<Tables['plugins']>, 'frequency' | 'interval'>;

const CHANGE_NAMES: Record<string, string> = {
  frequency: 'schedule',
  interval: 'schedule',
  settings: 'settings',
  description: 'description',
  is_pro: 'licence requirement',
};

function scheduleAfter(before: Schedule, changes: PluginChanges): Schedule {
  const { frequency = before.frequency, interval = before.interval } = changes;
  if (frequency === null && changes.interval)
    throw invalid('frequency', 'An interval needs a frequency.');
  if (frequency === null) return { frequency, interval: null };
  if (interval === null) throw invalid('interval', 'Interval is required.');
  return { frequency, interval };
}

function logMessageOf(fields: string[], isEnabled: boolean): string {
  const names = [...new Set(fields.flatMap((field) => CHANGE_NAMES[field] ?? []))];
  return [
    fields.includes('enabled') && `Staff turned it ${isEnabled ? 'on' : 'off'}.`,
    names.length > 0 && `Staff changed its ${new Intl.ListFormat('en-GB').format(names)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export async function updatePlugin(
  scope: Scope,
  uuidOrSlug: string,
  changes: PluginChanges,
): Promise<void> {
  const { db } = scope;
  const { uuid, key } = await findPlugin(scope, uuidOrSlug);
  requireSameUuid(uuid, changes.uuid);
  const descriptor = descriptorOf(key);
  if (key === ESSENTIAL_PLUGIN) requireKeptOn(descriptor.name, changes);
  if (key === 'logo-search' && changes.frequency) refuseLogoSchedule(descriptor.name);
  const before = await db
    .selectFrom('plugins')
    .selectAll()
    .where('uuid', '=', uuid)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  const { description = before.description } = changes;
  const after = {
    ...scheduleAfter(before, changes),
    enabled: changes.enabled ?? before.enabled,
    is_pro: changes.is_pro ?? before.is_pro,
    description: description === descriptor.description ? null : description,
    settings: changes.settings ? readSettings(descriptor, changes.settings) : before.settings,
  };
  const changed = differences(before, after);
  const fields = Object.keys(changed);
  if (fields.length === 0) return;
  await db
    .updateTable('plugins')
    .set({ ...after, settings: json(after.settings) })
    .where('uuid', '=', uuid)
    .execute();
  if (changed.is_pro) await scope.enqueue(followLicencesJob, {});
  await audit(scope, {
    companyUuid: null,
    action: 'plugin.updated',
    subjectUuids: [uuid],
    changes: changed,
  });
  const message = logMessageOf(fields, after.enabled);
  await writeLogs(scope, null, [{ pluginKey: key, status: 'informational', message }], now());
}
