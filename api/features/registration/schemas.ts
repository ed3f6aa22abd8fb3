import { z } from 'zod';
import { email, name, storedTime, storedUuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { linkToken } from '../auth/links';
import { newPassword, repeated, typedPassword } from '../auth/passwords';
import { phone } from '../users/schemas';
import { REQUEST_STATUSES } from './tables';

// Only the largest: staff read every request, so this just saves a visitor the wait.
const PERSONAL_MAIL =
  /@(gmail\.com|googlemail\.com|(outlook|hotmail|live|yahoo|gmx)\.(com?\.)?[a-z]{2,3}|(msn|aol|icloud|me|mail|qq|163|protonmail|ymail|yandex)\.com|proton\.me|web\.de|(mail|yandex)\.ru)$/;
const NOT_BUSINESS = 'Please enter a valid business email address';

export const requestCreate = z.object({
  email: email.refine(
    (address) => /@.+\./.test(address) && !PERSONAL_MAIL.test(address),
    NOT_BUSINESS,
  ),
  captcha_token: z.string().max(4096).describe('The solved challenge, as an ALTCHA payload.'),
});

export const registrationRequest = z
  .object({
    uuid: storedUuid,
    email: z.string(),
    status: z.enum(REQUEST_STATUSES),
    has_account: z.boolean(),
    created_at: storedTime,
    decided_at: storedTime.nullable(),
  })
  .meta({ id: 'RegistrationRequest' });
export type RegistrationRequest = z.infer<typeof registrationRequest>;

export const requestListQuery = z.strictObject({
  ...listFields('created_at', 'email'),
  status: z.enum(REQUEST_STATUSES).optional(),
});
export type RequestListQuery = z.infer<typeof requestListQuery>;

export const registration = z
  .object({
    token: linkToken,
    first_name: name,
    last_name: name,
    company_name: name,
    telephone: phone,
    password: newPassword,
    password_confirm: typedPassword,
  })
  .superRefine(repeated('password', 'password_confirm'));
export type Registration = z.infer<typeof registration>;
