import { z } from 'zod';
import { storedTime, storedUuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';

export const session = z
  .object({
    uuid: storedUuid,
    is_current: z.boolean(),
    method: z.string().describe('`password`, or a provider of single sign-on.'),
    browser: z.string().nullable(),
    ip_address: z.string().nullable(),
    created_at: storedTime,
    last_seen_at: storedTime.describe('To within five minutes.'),
    expires_at: storedTime,
  })
  .meta({ id: 'Session' });
export type Session = z.infer<typeof session>;

export const sessionListQuery = z.strictObject(listFields('created_at'));
export type SessionListQuery = z.infer<typeof sessionListQuery>;
