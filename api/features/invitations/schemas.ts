import { z } from 'zod';
import { email, name } from '../../platform/http/fields';
import { linkToken } from '../auth/links';
import { newPassword, repeated, typedPassword } from '../auth/passwords';

export const delivery = z
  .object({
    is_mailed: z.boolean(),
    link: z.string().nullable().describe('To pass on, where it cannot be mailed.'),
  })
  .meta({ id: 'InvitationDelivery' });
export type Delivery = z.infer<typeof delivery>;

export const invitee = z
  .object({
    first_name: z.string(),
    last_name: z.string(),
    company: z.object({ name: z.string() }).nullable(),
  })
  .meta({ id: 'Invitee' });

export const acceptance = z
  .object({
    token: linkToken,
    email,
    setup_method: z.enum(['password', 'oauth']),
    password: newPassword.optional(),
    password_confirmation: typedPassword.optional(),
  })
  .superRefine(repeated('password', 'password_confirmation'));

export const firstAdmin = z.object({ first_name: name, last_name: name, email });
export type FirstAdmin = z.infer<typeof firstAdmin>;
