import { z } from 'zod';
import { FEED_KEYS } from '../../feeds/adapters/adapters';
import { storedTime } from '../../platform/http/fields';

export const feedKey = z.enum(FEED_KEYS);

export const feed = z
  .object({
    key: feedKey,
    name: z.string(),
    attribution: z.string(),
    attribution_url: z.string(),
    enabled: z.boolean(),
    needs_key: z.boolean(),
    entry_count: z.number().describe("Without the demo's."),
    every_minutes: z.number(),
    is_refreshing: z.boolean(),
    is_failing: z.boolean().describe('It is on, and its last refresh failed.'),
    loaded_at: storedTime.nullable().describe('The end of its last complete refresh or import.'),
    last_refreshed_at: storedTime.nullable(),
    next_refresh_at: storedTime.nullable().describe('Null when it is off, or due at once.'),
  })
  .meta({ id: 'Feed' });
export type FeedStanding = z.infer<typeof feed>;
