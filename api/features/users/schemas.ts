import { isValidPhoneNumber } from 'libphonenumber-js';
import { z } from 'zod';
import { name, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';

const profile = {
  uuid: storedUuid,
  first_name: z.string(),
  last_name: z.string(),
  name: z.string(),
  customer: z.boolean(),
};

export const user = z
  .object({
    ...profile,
    email: z.string().nullable().describe('Null for an outsider, who is known by name only.'),
    company_uuid: storedUuid.nullable(),
  })
  .meta({ id: 'User' });
export type User = z.infer<typeof user>;

export const currentUser = z
  .object({
    ...profile,
    email: z.string(),
    mobile: z.string().nullable(),
    telephone: z.string().nullable(),
    is_admin: z.boolean().describe('Not a customer, and holds a staff role.'),
    company_uuid: storedUuid.nullable(),
    company: z.object({ uuid: storedUuid }).nullable(),
    person: z.object({ uuid: storedUuid }).nullable(),
    credential_uuid: storedUuid
      .nullable()
      .describe('The API token or OAuth client that is acting for the user.'),
    vip_profile: z.boolean().describe('Whether the user is confined to their own profile.'),
    roles: z.array(z.object({ name: z.string() })),
    permissions: z.array(z.object({ resource: z.string(), action: z.string() })),
    password_change_required: z.boolean(),
    mfa_required: z.boolean(),
    mfa_enabled: z.boolean(),
    created_at: storedTime,
  })
  .meta({ id: 'CurrentUser' });
export type CurrentUser = z.infer<typeof currentUser>;

export const userSortFields = listFields('last_name', 'name', 'created_at');

export const userListQuery = z.strictObject({
  ...userSortFields,
  ...companyFields,
  assignable_in: uuid
    .optional()
    .describe("The users in reach who can work on this company's risks."),
});
export type UserListQuery = z.infer<typeof userListQuery>;

const phone = z
  .string()
  .trim()
  .max(32)
  .refine((number) => number === '' || isValidPhoneNumber(number), 'Invalid phone number format.')
  .nullable()
  .optional();

export const profileUpdate = z.object({
  first_name: name,
  last_name: name,
  mobile: phone,
  telephone: phone,
});
