import { z } from 'zod';
import { commaList, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { severityName } from '../severities/schemas';

const kind = z.enum(['risk', 'asset', 'supplier_finding']);
const status = z.enum(['pending', 'rejected']);

export const reviewItem = z
  .object({
    uuid: storedUuid.describe('Of the risk, asset or finding itself.'),
    kind,
    status,
    company_uuid: storedUuid.nullable().describe("Null for a supplier's, which tenants share."),
    assessment_uuid: storedUuid.nullable().describe("Of a supplier's finding."),
    owner_name: z.string().describe('The company or supplier that it may belong to.'),
    name: z.string(),
    subject: z.string().describe("What it is about, or an asset's type."),
    severity: severityName.nullable(),
    description: z.string(),
    evidence: z.array(z.object({ label: z.string(), value: z.string() })),
    created_at: storedTime,
  })
  .meta({ id: 'ReviewItem' });
export type ReviewItem = z.infer<typeof reviewItem>;

export const reviewListQuery = z.strictObject({
  ...listFields('created_at', 'owner_name', 'name'),
  company_uuid: uuid.optional(),
  kind: commaList(kind).optional(),
  status: status.optional().describe('Left out: both.'),
});
export type ReviewListQuery = z.infer<typeof reviewListQuery>;
