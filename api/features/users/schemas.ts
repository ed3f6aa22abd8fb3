import { isValidPhoneNumber } from 'libphonenumber-js';
import { z } from 'zod';
import { email, flag, name, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';

const profile = {
  uuid: storedUuid,
  first_name: z.string(),
  last_name: z.string(),
  name: z.string(),
  customer: z.boolean(),
  media: z.object({ url: z.string() }).nullable().describe('Their avatar.'),
};

const roles = z.array(z.object({ name: z.string() }));

const account = z
  .object({
    mobile: z.string().nullable(),
    telephone: z.string().nullable(),
    is_invited: z.boolean().describe('They have not accepted their invitation yet.'),
    vip_profile: z.boolean(),
    password_change_required: z.boolean(),
    password_updated_at: storedTime.nullable(),
    mfa_required: z.boolean().describe('Their own setting. Their company may require it too.'),
    mfa_enabled: z.boolean(),
    last_login_at: storedTime.nullable(),
    created_at: storedTime,
  })
  .meta({ id: 'UserAccount' });

export const userControls = z
  .object({
    locked_until: storedTime.nullable(),
    can_manage: z.boolean(),
    can_change_email: z.boolean(),
    can_impersonate: z.boolean(),
  })
  .meta({ id: 'UserControls' });
export type UserControls = z.infer<typeof userControls>;

export const user = z
  .object({
    ...profile,
    email: z.string().nullable().describe('Null for an outsider, who is known by name only.'),
    company_uuid: storedUuid.nullable(),
    roles: roles.describe('Empty for an outsider.'),
    account: account.nullable().describe('Only for a caller who may change users.'),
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
    roles,
    permissions: z.array(z.object({ resource: z.string(), action: z.string() })),
    password_change_required: z.boolean(),
    password_updated_at: storedTime.nullable().describe('Null while they have no password.'),
    mfa_required: z.boolean().describe('By their own setting or their company’s.'),
    mfa_enabled: z.boolean(),
    is_oauth: z.boolean().describe('Whether this login came through single sign-on.'),
    is_impersonating: z.boolean(),
    signature: z.string().nullable(),
    gravatar: z.boolean(),
    unread_release_notes: z.number(),
    open_support_requests: z.number().nullable().describe('Only for staff who may list them.'),
    created_at: storedTime,
  })
  .meta({ id: 'CurrentUser' });
export type CurrentUser = z.infer<typeof currentUser>;

export const userSortFields = listFields('last_name', 'name', 'created_at', 'last_login_at');

export const userListQuery = z.strictObject({
  ...userSortFields,
  ...companyFields,
  role: name.optional(),
  customer: flag.optional(),
  assignable_in: uuid
    .optional()
    .describe("The users in reach who can work on this company's risks."),
});
export type UserListQuery = z.infer<typeof userListQuery>;

export const phone = z
  .string()
  .trim()
  .max(32)
  .refine((number) => number === '' || isValidPhoneNumber(number), 'Invalid phone number format.')
  .transform((number) => number || null)
  .nullable()
  .optional();

export const profileUpdate = z.object({
  first_name: name,
  last_name: name,
  mobile: phone,
  telephone: phone,
});

const roleNames = z.array(name).min(1).max(16);

export const userCreate = profileUpdate.extend({
  email,
  roles: roleNames.describe(
    'One main role, and any add-ons. A staff role makes a member of staff.',
  ),
  company_uuid: uuid.optional().describe("The caller's own unless given."),
  mfa_required: z.boolean().optional().describe('Unless given, true for staff.'),
});
export type UserCreate = z.infer<typeof userCreate>;

export const userUpdate = userCreate
  .omit({ company_uuid: true })
  .extend({
    mfa_required: z.boolean(),
    password_change_required: z.boolean().describe('Turning it on ends their logins.'),
  })
  .partial();
export type UserUpdate = z.infer<typeof userUpdate>;
