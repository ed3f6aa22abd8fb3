import { z } from 'zod';
import { storedTime, storedUuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import { severityName } from '../severities/schemas';

export const vipProfile = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    person_uuid: storedUuid,
    name: z.string().describe("The person's."),
    threat_score: z.number().nullable(),
    user: z
      .object({ uuid: storedUuid, name: z.string(), email: z.string() })
      .nullable()
      .describe('The account that signs in as this VIP.'),
    is_own: z.boolean().describe('You are this VIP.'),
    created_at: storedTime,
  })
  .meta({ id: 'VipProfile' });
export type VipProfile = z.infer<typeof vipProfile>;

export const profileListFields = listFields('name', 'threat_score', 'latest_risk_at', 'created_at');
export const profileListQuery = z.strictObject({ ...profileListFields, ...companyFields });
export type ProfileListQuery = z.infer<typeof profileListQuery>;

export const geolocationRisks = z.array(
  z
    .object({
      country: z.string().nullable().describe('ISO 3166-1 alpha-2. Null where it is not known.'),
      city: z.string().nullable(),
      ip_addresses: z.array(z.string()),
      risk_uuids: z
        .array(storedUuid)
        .describe('The active risks that give them away, worst first.'),
      severity: severityName,
    })
    .meta({ id: 'VipGeolocationRisk' }),
);
export type GeolocationRisks = z.infer<typeof geolocationRisks>;
