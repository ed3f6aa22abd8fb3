import { can, type Actor } from '../../platform/access/actor';
import type { Permission } from '../../platform/access/permissions';

/** What a file can be attached to. */
export const MEDIA_RESOURCES = ['company', 'takedown', 'brand_image', 'vip_profile'] as const;
export type MediaResource = (typeof MEDIA_RESOURCES)[number];

/** Whoever may see a thing may see its files. */
const SEEN_WITH: Record<MediaResource, Permission> = {
  company: 'media:view',
  takedown: 'takedowns:view',
  brand_image: 'assets:view',
  vip_profile: 'vipProfiles:view',
};

export function visibleResources(actor: Actor): MediaResource[] {
  return MEDIA_RESOURCES.filter((resource) => can(actor, SEEN_WITH[resource]));
}
