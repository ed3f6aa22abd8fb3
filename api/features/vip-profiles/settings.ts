import { sql } from 'kysely';
import { z } from 'zod';
import { pastGuards, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { ApiError, found, invalid } from '../../platform/errors';
import { storedTime, storedUuid, webAddress } from '../../platform/http/fields';
import { inReach } from '../companies/selection';
import { termLabel } from '../search-terms/schemas';
import { addTerm, removeTerm } from '../search-terms/service';
import { getProfile, getWritableProfile } from './queries';
import type { VipProfile } from './schemas';

// A term is the subject of a guarded risk. So row-level security shows a setting only to the VIP
// and to whoever entered it, and others get a count.

export const settingType = z.enum(['dark_web_terms', 'surface_web_terms', 'social_media', 'notes']);
type SettingType = z.infer<typeof settingType>;

export const vipSetting = z
  .object({
    uuid: storedUuid,
    vip_profile_uuid: storedUuid,
    type: settingType,
    value: z.string(),
    created_at: storedTime,
  })
  .meta({ id: 'VipSetting' });
type VipSetting = z.infer<typeof vipSetting>;

export const settingGroups = z.array(
  z
    .object({
      type: settingType,
      entries: z.array(vipSetting),
      withheld_count: z.number().describe('Those that are not yours to see.'),
    })
    .meta({ id: 'VipSettingGroup' }),
);

const MAX_OF_A_TYPE = 40;
const CHANNELS = { dark_web_terms: 'dark_web', surface_web_terms: 'surface_web' } as const;
const VALUES: Record<SettingType, z.ZodType<string>> = {
  dark_web_terms: termLabel,
  surface_web_terms: termLabel,
  social_media: webAddress,
  notes: z.string().max(2000, 'A note can have at most 2,000 characters.'),
};

const SETTINGS = sql<VipSetting & { company_uuid: string }>`(
  select uuid, company_uuid, vip_profile_uuid, type, value, created_at from vip_settings
  union all
  select uuid, company_uuid, vip_profile_uuid,
    case channel when 'surface_web' then 'surface_web_terms' else 'dark_web_terms' end, label, created_at
  from search_terms where vip_profile_uuid is not null)`.as('settings');

function settingsOf({ db }: Scope, profileUuid: string): Promise<VipSetting[]> {
  return db
    .selectFrom(SETTINGS)
    .selectAll()
    .where('vip_profile_uuid', '=', profileUuid)
    .orderBy(sql`created_at, value`)
    .execute();
}

async function getSetting(scope: Scope, uuid: string): Promise<VipSetting> {
  const row = scope.db
    .selectFrom(SETTINGS)
    .selectAll()
    .where('uuid', '=', uuid)
    .where(inReach(scope));
  return found(await row.executeTakeFirst(), 'Setting');
}

export async function listSettings(
  scope: Scope,
  profileUuid: string,
): Promise<z.infer<typeof settingGroups>> {
  const { uuid } = await getProfile(scope, profileUuid);
  const visible = await settingsOf(scope, uuid);
  const all = await pastGuards(scope, (product) => settingsOf(product, uuid));
  return settingType.options.map((type) => {
    const entries = visible.filter((setting) => setting.type === type);
    const total = all.filter((setting) => setting.type === type).length;
    return { type, entries, withheld_count: total - entries.length };
  });
}

async function store(
  scope: Scope,
  profile: VipProfile,
  type: SettingType,
  value: string,
): Promise<string> {
  const owner = { company_uuid: profile.company_uuid, vip_profile_uuid: profile.uuid };
  if (type === 'dark_web_terms' || type === 'surface_web_terms') {
    return addTerm(scope, { ...owner, label: value, channel: CHANNELS[type] }).catch(
      (error: unknown) => {
        throw error instanceof ApiError ? invalid('value', error.message, error.code) : error;
      },
    );
  }
  const siblings = (await settingsOf(scope, profile.uuid)).filter((other) => other.type === type);
  if (siblings.length >= MAX_OF_A_TYPE)
    throw invalid('value', `A VIP can have at most ${MAX_OF_A_TYPE} of these.`);
  const { uuid } = await scope.db
    .insertInto('vip_settings')
    .values({ ...owner, type, value })
    .returning('uuid')
    .executeTakeFirstOrThrow();
  await audit(scope, {
    companyUuid: profile.company_uuid,
    action: 'vip_setting.created',
    subjectUuids: [uuid, profile.uuid],
    changes: { type },
  });
  return uuid;
}

export async function addSetting(
  scope: Scope,
  profileUuid: string,
  { type, value: given }: { type: SettingType; value: string },
): Promise<VipSetting> {
  const profile = await getWritableProfile(scope, profileUuid);
  const { data: value, error } = VALUES[type].safeParse(given);
  if (error) throw invalid('value', error.issues[0]?.message ?? 'This value is not valid.');
  const isKnown = (await settingsOf(scope, profile.uuid)).some(
    (other) => other.type === type && other.value.toLowerCase() === value.toLowerCase(),
  );
  if (isKnown) throw invalid('value', 'This value already exists');
  const uuid = await pastGuards(scope, (product) => store(product, profile, type, value));
  return getSetting(scope, uuid);
}

/** What a term has found stays, under its guard. It answers with the profile's uuid. */
export async function removeSetting(scope: Scope, uuid: string): Promise<string> {
  const { type, vip_profile_uuid: profileUuid } = await getSetting(scope, uuid);
  const { company_uuid: companyUuid } = await getWritableProfile(scope, profileUuid);
  if (type in CHANNELS) await removeTerm(scope, uuid);
  else {
    await scope.db.deleteFrom('vip_settings').where('uuid', '=', uuid).execute();
    await audit(scope, {
      companyUuid,
      action: 'vip_setting.deleted',
      subjectUuids: [uuid, profileUuid],
    });
  }
  return profileUuid;
}
