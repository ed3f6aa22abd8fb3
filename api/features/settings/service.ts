import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json, lockKey } from '../../platform/database/database';
import { invalid } from '../../platform/errors';
import {
  NUMBER_DEFAULTS,
  storedSettings,
  SWITCH_DEFAULTS,
  type StoredSettings,
} from '../../platform/settings/stored';
import { now } from '../../platform/time';
import { isNumberKey, NUMBERS, SETTING_KEYS, SWITCHES, type SettingKey } from './catalogue';
import type { Setting } from './schemas';

function present(key: SettingKey, values: StoredSettings): Setting {
  const value = values[key];
  if (!isNumberKey(key))
    return { key, value, ...SWITCHES[key], default: SWITCH_DEFAULTS[key], range: null };
  return { key, value, ...NUMBERS[key], default: NUMBER_DEFAULTS[key], range: NUMBERS[key] };
}

export async function listSettings({ db, actor }: Scope): Promise<Setting[]> {
  requireStaff(actor);
  const values = await storedSettings(db);
  return SETTING_KEYS.map((key) => present(key, values));
}

export async function getSetting({ db, actor }: Scope, key: SettingKey): Promise<Setting> {
  requireStaff(actor);
  return present(key, await storedSettings(db));
}

function requireFitting({ range }: Setting, value: Setting['value']): void {
  if (!range) {
    if (typeof value !== 'boolean') throw invalid('value', 'The value must be true or false.');
    return;
  }
  const { minimum, maximum, unit } = range;
  if (typeof value !== 'number' || !Number.isInteger(value) || value < minimum || value > maximum)
    throw invalid('value', `Enter a whole number of ${unit} from ${minimum} to ${maximum}.`);
}

export async function changeSetting(
  scope: Scope,
  key: SettingKey,
  value: Setting['value'],
): Promise<Setting> {
  await lockKey(scope.db, `setting:${key}`);
  const before = await getSetting(scope, key);
  requireFitting(before, value);
  if (value === before.value) return before;
  const stored = { value: json(value), updated_at: now() };
  await scope.db
    .insertInto('stored_settings')
    .values({ key, ...stored })
    .onConflict((conflict) => conflict.column('key').doUpdateSet(stored))
    .execute();
  await audit(scope, {
    companyUuid: null,
    action: 'setting.updated',
    subjectUuids: [],
    changes: { label: before.label, [key]: { from: before.value, to: value } },
  });
  return { ...before, value };
}
