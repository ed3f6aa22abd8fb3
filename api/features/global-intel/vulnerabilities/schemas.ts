import { z } from 'zod';
import { cveId } from '../../../feeds/fields';
import { commaList, flag, storedTime, storedUuid } from '../../../platform/http/fields';
import { listFields } from '../../../platform/http/list';
import { feedKey } from '../../feeds/schemas';
import { severityName } from '../../severities/schemas';

export const cve = z
  .object({
    uuid: storedUuid,
    cve: z.string(),
    title: z.string().nullable(),
    description: z.string().describe('Empty for one that only EPSS names.'),
    is_rejected: z.boolean(),
    severity: severityName.nullable().describe('The band of its CVSS score.'),
    cvss: z
      .object({ score: z.number(), version: z.string(), vector: z.string().nullable() })
      .nullable(),
    epss: z.object({ probability: z.number(), percentile: z.number() }).nullable(),
    exploitation: z
      .object({
        vendor: z.string(),
        product: z.string(),
        required_action: z.string(),
        is_used_by_ransomware: z.boolean(),
        added_at: storedTime,
      })
      .nullable()
      .describe("Its entry in CISA's catalogue of known exploited vulnerabilities."),
    products: z.array(z.string()).describe('At most 20.'),
    weaknesses: z.array(z.string()),
    links: z.array(z.string()),
    feeds: z.array(feedKey),
    is_demo: z.boolean(),
    published_at: storedTime.nullable(),
    modified_at: storedTime.nullable(),
  })
  .meta({ id: 'Cve' });
export type Cve = z.infer<typeof cve>;

export const affectedProduct = z
  .object({
    vendor: z.string(),
    product: z.string(),
    versions: z.array(z.string()).describe('In words, such as `from 1.0, before 1.4`.'),
    is_conditional: z.boolean().describe('Some are affected only together with something else.'),
  })
  .meta({ id: 'AffectedProduct' });
export type AffectedProduct = z.infer<typeof affectedProduct>;

export const cveListQuery = z.strictObject({
  ...listFields('published_at', 'cvss_score', 'epss_score', 'exploited_at'),
  cves: commaList(cveId).optional().describe('Loads these CVEs.'),
  severity: commaList(severityName).optional(),
  exploited: flag.optional().describe("In CISA's catalogue, or not."),
  ransomware: flag.optional().describe('Known to be used by ransomware, or not.'),
  min_epss: z.coerce.number().min(0).max(1).optional(),
});
export type CveListQuery = z.infer<typeof cveListQuery>;
