import { z } from 'zod';
import {
  commaList,
  flag,
  instant,
  name,
  storedTime,
  storedUuid,
  uuid,
} from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import { TOKEN_SCOPES } from './scopes';

export const DEFAULT_DAYS = 90;
export const MAX_DAYS = 730;

const tokenScope = z.enum(TOKEN_SCOPES);

export const credential = z
  .object({
    uuid: storedUuid,
    name: z.string(),
    company_uuid: storedUuid.describe(
      "For one that is bound to an organisation, that one's master company.",
    ),
    organisation_uuid: storedUuid.nullable(),
    creator_uuid: storedUuid.describe(
      'It acts in the name of this user, and can do no more than they can.',
    ),
    creator_name: z.string().nullable(),
    client_id: z.string().nullable().describe('Of an OAuth client.'),
    hint: z.string().describe('The last four characters of its secret.'),
    scopes: z.array(tokenScope),
    is_expired: z.boolean(),
    expires_at: storedTime,
    last_used_at: storedTime.nullable(),
    created_at: storedTime,
  })
  .meta({ id: 'Credential' });
export type Credential = z.infer<typeof credential>;

export const credentialListQuery = z.strictObject({
  ...listFields('created_at', 'name', 'expires_at', 'last_used_at'),
  ...companyFields,
});
export type CredentialListQuery = z.infer<typeof credentialListQuery>;

export const newCredential = z.strictObject({
  name,
  company_uuid: uuid.optional().describe("A customer's own company unless given."),
  organisation_uuid: uuid
    .optional()
    .describe('In place of a company: all of its companies that have granted access.'),
  scopes: z
    .array(tokenScope)
    .min(1)
    .max(TOKEN_SCOPES.length)
    .optional()
    .describe('`read` unless given.'),
  expires_at: instant
    .optional()
    .describe(`In ${DEFAULT_DAYS} days unless given, and in ${MAX_DAYS} at most.`),
});
export type NewCredential = z.infer<typeof newCredential>;

export const loggedRequest = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    credential_uuid: storedUuid,
    credential_name: z.string(),
    method: z.string(),
    path: z.string().describe('With the names in its query string, but not their values.'),
    graphql_operation: z
      .string()
      .nullable()
      .describe('The GraphQL operation that the gateway made this call for.'),
    status: z.number(),
    error_code: z.string().nullable(),
    duration_ms: z.number(),
    ip_address: z.string(),
    request_id: z.string().describe('Shared by the calls of one GraphQL request.'),
    created_at: storedTime,
  })
  .meta({ id: 'ApiRequestLog' });
export type LoggedRequest = z.infer<typeof loggedRequest>;

export const requestListQuery = z.strictObject({
  ...listFields('created_at', 'duration_ms', 'status'),
  ...companyFields,
  credential_uuid: uuid.optional(),
  method: commaList(z.enum(['GET', 'POST', 'PUT', 'DELETE'])).optional(),
  failed: flag.optional().describe('Whether the status is 400 or more.'),
  date_from: z.iso.date().optional().describe('The first day, in UTC.'),
  date_to: z.iso.date().optional().describe('The last day, in UTC.'),
});
export type RequestListQuery = z.infer<typeof requestListQuery>;
