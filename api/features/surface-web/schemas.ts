import { z } from 'zod';
import { commaList, name, storedTime, storedUuid, webAddress } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import { status } from '../risks/schemas';
import { MENTION_KINDS } from './tables';

export const mention = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    risk_uuid: storedUuid,
    kind: z.enum(MENTION_KINDS),
    title: z.string(),
    excerpt: z.string(),
    publisher: z.string().describe('The news feed, or the ransomware group.'),
    url: z.string().nullable().describe('Null for a leak site.'),
    matched: z.string().describe('The name, domain or term that was found.'),
    published_at: storedTime,
  })
  .meta({ id: 'Mention' });
export type Mention = z.infer<typeof mention>;

export const mentionFields = {
  ...listFields('published_at', 'title'),
  ...companyFields,
  kind: commaList(z.enum(MENTION_KINDS)).optional(),
  status: commaList(status).optional().describe("Its risk's."),
  review_status: z
    .enum(['approved', 'pending'])
    .optional()
    .describe('`pending` needs intelligence:approve.'),
};
export const mentionQuery = z.strictObject(mentionFields);
export type MentionQuery = z.infer<typeof mentionQuery>;

export const newsFeed = z
  .object({
    uuid: storedUuid,
    name: z.string(),
    url: z.string(),
    enabled: z.boolean(),
    is_demo: z.boolean().describe('Its articles are invented, and it is never read.'),
    status: z.enum(['OK', 'WARNING', 'ERROR', 'DISABLED']),
    article_count: z.number(),
    last_checked_at: storedTime.nullable(),
    last_error: z.string().nullable(),
    created_at: storedTime,
  })
  .meta({ id: 'NewsFeed' });
export type NewsFeed = z.infer<typeof newsFeed>;

export const newsFeedQuery = z.strictObject(listFields('name', 'created_at'));
export type NewsFeedQuery = z.infer<typeof newsFeedQuery>;

export const newFeed = z.strictObject({ name, url: z.string().trim().pipe(webAddress) });
export type NewFeed = z.infer<typeof newFeed>;

export const feedChanges = z.strictObject({
  name: name.optional(),
  enabled: z.boolean().optional(),
});
export type FeedChanges = z.infer<typeof feedChanges>;
