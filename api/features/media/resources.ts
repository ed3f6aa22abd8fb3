import { sql, type RawBuilder } from 'kysely';
import { can, type Actor } from '../../platform/access/actor';
import type { Permission } from '../../platform/access/permissions';
import { IS_WITHIN_LIMIT } from '../free-licence/listing';

/** What a file can be attached to. */
export const MEDIA_RESOURCES = [
  'company',
  'takedown',
  'brand_image',
  'vip_profile',
  'intelligence',
] as const;
export type MediaResource = (typeof MEDIA_RESOURCES)[number];

/** Whoever may see a thing may see its files. */
const SEEN_WITH: Record<MediaResource, Permission> = {
  company: 'media:view',
  takedown: 'takedowns:view',
  brand_image: 'assets:view',
  vip_profile: 'vipProfiles:view',
  intelligence: 'intelligence:view',
};

export function visibleResources(actor: Actor): MediaResource[] {
  return MEDIA_RESOURCES.filter((resource) => can(actor, SEEN_WITH[resource]));
}

/** For a row of `media`: it is not the file of an entry that is guarded, or kept from the caller. */
export function isOfNoClosedEntry(actor: Actor): RawBuilder<boolean> {
  return sql`(resource <> 'intelligence' or exists (select from risks
    where risks.uuid = resource_uuid and risks.guard is distinct from 'on'
      and ${can(actor, 'risks:approve') ? sql`true` : sql`risks.review = 'approved'`}
      and ${IS_WITHIN_LIMIT}))`;
}
