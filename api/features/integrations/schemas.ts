import { z } from 'zod';
import { email, name, storedTime, storedUuid, uuid, webAddress } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { ALERT_KINDS } from '../alerts/alert';
import { companyFields } from '../companies/selection';
import { SEVERITIES } from '../severities/severity';
import { DELIVERY_STATUSES, INTEGRATION_KINDS, TOPICS } from './tables';

const MAX_RULES = 10;

const ruleFields = {
  kinds: z.array(z.enum(ALERT_KINDS)).min(1, 'Choose at least one change.').max(ALERT_KINDS.length),
  min_severity: z.enum(SEVERITIES).describe('An alert that has no severity always passes.'),
};
export const alertRule = z.object(ruleFields).meta({ id: 'AlertRule' });
export const givenRules = z
  .array(z.strictObject(ruleFields))
  .max(MAX_RULES)
  .describe('An alert is sent when any one of them matches.');

export const integration = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    organisation_uuid: storedUuid.nullable().describe("Set when it is the whole organisation's."),
    kind: z.enum(INTEGRATION_KINDS),
    name: z.string(),
    enabled: z.boolean(),
    host: z.string().describe('The rest of the address is never given back.'),
    jira: z
      .object({
        site: z.string(),
        email: z.string(),
        project_key: z.string(),
        issue_type: z.string(),
      })
      .nullable(),
    rules: z.array(alertRule),
    problem: z.string().nullable().describe('Why the latest attempt failed, if it did.'),
    last_delivery_at: storedTime.nullable(),
    created_at: storedTime,
  })
  .meta({ id: 'Integration' });
export type Integration = z.infer<typeof integration>;

export const withSigningSecret = z.object({
  data: integration,
  signing_secret: z.string().nullable().describe("A webhook's. It is given only this once."),
});
export type WithSigningSecret = z.infer<typeof withSigningSecret>;

export const integrationChange = z.strictObject({
  name: name.optional(),
  enabled: z.boolean().optional(),
  url: webAddress.optional().describe("Write-only. For Jira, the site's, which cannot change."),
  email: email.optional().describe('Of the Jira account.'),
  api_token: z
    .string()
    .trim()
    .regex(/^[!-~]{1,1024}$/, 'An API token has no spaces or special characters.')
    .optional()
    .describe('Of the Jira account. Write-only.'),
  project_key: z
    .string()
    .trim()
    .toUpperCase()
    .regex(/^[A-Z][A-Z0-9_]{1,49}$/, 'A project key is capitals and digits, such as SEC.')
    .optional(),
  issue_type: name.optional().describe('Task unless given.'),
  rules: givenRules.optional(),
});
export type IntegrationChange = z.infer<typeof integrationChange>;

export const newIntegration = integrationChange.required({ name: true, url: true }).extend({
  kind: z.enum(INTEGRATION_KINDS),
  company_uuid: uuid.optional(),
  covers_organisation: z
    .boolean()
    .optional()
    .describe('For a master company: it also hears of the members that grant access.'),
});
export type NewIntegration = z.infer<typeof newIntegration>;

export const integrationListQuery = z.strictObject({ ...listFields('name'), ...companyFields });
export type IntegrationListQuery = z.infer<typeof integrationListQuery>;

export const delivery = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    integration_uuid: storedUuid,
    child_company_uuid: storedUuid.describe('The company that it tells of.'),
    topic: z.enum(TOPICS),
    subject: z.string().nullable().describe('Of a single alert, if you may still read it.'),
    alerts_count: z.number(),
    status: z.enum(DELIVERY_STATUSES),
    attempts: z.array(
      z.object({ at: storedTime, http_status: z.number().nullable(), note: z.string() }),
    ),
    next_attempt_at: storedTime.nullable(),
    created_at: storedTime,
  })
  .meta({ id: 'IntegrationDelivery' });
export type Delivery = z.infer<typeof delivery>;

export const deliveryListQuery = z.strictObject({
  ...listFields('created_at'),
  ...companyFields,
  integration_uuid: uuid.optional(),
  status: z.enum(DELIVERY_STATUSES).optional(),
});
export type DeliveryListQuery = z.infer<typeof deliveryListQuery>;

export const ticket = z
  .object({
    key: z.string(),
    url: z.string(),
    closed_at: storedTime.nullable().describe('When it was seen to be done.'),
    note: z.string().nullable().describe('What followed its closing.'),
  })
  .meta({ id: 'RiskTicket' });
export type Ticket = z.infer<typeof ticket>;
