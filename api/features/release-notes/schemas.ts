import { z } from 'zod';
import { flag, instant, storedTime, storedUuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';

export const releaseNote = z
  .object({
    uuid: storedUuid,
    version: z.string(),
    text: z.string().describe('Markdown. Whoever renders it as HTML must sanitise it.'),
    read_by_current_user: z.boolean(),
    published_at: storedTime.nullable().describe('Null for a draft.'),
    created_at: storedTime,
    updated_at: storedTime,
  })
  .meta({ id: 'ReleaseNote' });
export type ReleaseNote = z.infer<typeof releaseNote>;

export const noteListQuery = z.strictObject({
  ...listFields('published_at', 'created_at'),
  with_drafts: flag.optional().describe('Staff only.'),
});
export type NoteListQuery = z.infer<typeof noteListQuery>;

const written = {
  version: z.string().trim().min(1).max(64),
  text: z.string().trim().min(1).max(65_000).describe('Markdown.'),
  is_draft: z.boolean().describe('Keeps it from readers.'),
};

export const noteCreate = z.object({ ...written, is_draft: written.is_draft.default(false) });
export type NoteCreate = z.infer<typeof noteCreate>;

export const noteUpdate = z
  .object(written)
  .partial()
  .extend({
    updated_at: instant.optional().describe('Refuses with 409 unless it was last saved then.'),
  });
export type NoteUpdate = z.infer<typeof noteUpdate>;
