import { z } from 'zod';
import { commaList, name, storedTime, storedUuid, uuid } from '../../../platform/http/fields';
import { listFields } from '../../../platform/http/list';
import { feedKey } from '../../feeds/schemas';

const described = {
  uuid: storedUuid,
  name: z.string(),
  attack_id: z.string().nullable(),
  description: z.string(),
  is_demo: z.boolean(),
};
const feeds = commaList(feedKey).optional().describe('Known to any of these.');

export const threatGroup = z
  .object({
    ...described,
    aliases: z.array(z.string()),
    country: z.string().nullable().describe('Where it is suspected to work from.'),
    sectors: z.array(z.string()).describe('What it has attacked.'),
    links: z.array(z.string()),
    leak_sites: z.array(z.string()).describe('Hostile.'),
    malware_count: z.number(),
    technique_count: z.number(),
    leak_post_count: z.number(),
    last_post_at: storedTime.nullable(),
    feeds: z.array(feedKey),
  })
  .meta({ id: 'ThreatGroup' });
export type ThreatGroup = z.infer<typeof threatGroup>;

export const threatGroupListQuery = z.strictObject({
  ...listFields('active_at', 'name', 'malware_count', 'technique_count', 'leak_post_count'),
  countries: commaList(name).optional(),
  feeds,
  malware_uuid: uuid.optional(),
  technique_uuid: uuid.optional(),
});
export type ThreatGroupListQuery = z.infer<typeof threatGroupListQuery>;

const malwareKind = z.enum(['malware', 'tool']);

export const malware = z
  .object({
    ...described,
    kind: malwareKind.describe('A tool also has lawful uses.'),
    aliases: z.array(z.string()),
    platforms: z.array(z.string()),
    group_count: z.number(),
    technique_count: z.number(),
    indicator_count: z.number(),
    last_seen_at: storedTime.nullable().describe('When its newest indicator was first seen.'),
    feeds: z.array(feedKey),
  })
  .meta({ id: 'Malware' });
export type Malware = z.infer<typeof malware>;

export const malwareListQuery = z.strictObject({
  ...listFields('indicator_count', 'name', 'group_count', 'last_seen_at'),
  kinds: commaList(malwareKind).optional(),
  platforms: commaList(name).optional(),
  threat_actor_uuid: uuid.optional(),
  technique_uuid: uuid.optional(),
});
export type MalwareListQuery = z.infer<typeof malwareListQuery>;

export const technique = z
  .object({ ...described, platforms: z.array(z.string()), tactics: z.array(z.string()) })
  .meta({ id: 'Technique' });
export type Technique = z.infer<typeof technique>;

export const techniqueListQuery = z.strictObject({
  ...listFields('attack_id', 'name'),
  threat_actor_uuid: uuid.optional(),
  malware_uuid: uuid.optional(),
});
export type TechniqueListQuery = z.infer<typeof techniqueListQuery>;

export const indicator = z
  .object({
    uuid: storedUuid,
    feed: feedKey,
    kind: z.string().describe('Such as `url`, `domain`, `ip:port` or `sha256_hash`.'),
    value: z.string().describe('Hostile: defang it before showing it.'),
    threat: z.string(),
    malware_uuid: storedUuid.nullable(),
    tags: z.array(z.string()),
    is_demo: z.boolean(),
    first_seen_at: storedTime.nullable(),
  })
  .meta({ id: 'Indicator' });
export type Indicator = z.infer<typeof indicator>;

export const indicatorListQuery = z.strictObject({
  ...listFields('first_seen_at'),
  kinds: commaList(name).optional(),
  feeds,
  malware_uuid: uuid.optional(),
  threat_actor_uuid: uuid.optional().describe('Of the malware that it is known to use.'),
});
export type IndicatorListQuery = z.infer<typeof indicatorListQuery>;
