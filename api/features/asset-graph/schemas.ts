import { z } from 'zod';
import { flag, storedUuid, uuid } from '../../platform/http/fields';
import { severityName } from '../severities/schemas';

const graphNode = z
  .object({
    id: z.string().describe("An asset's uuid, or a key for a node that stands for several."),
    label: z.string(),
    type: z.enum([
      'domain',
      'sub_domain',
      'ip_address',
      'orphaned_ip_addresses',
      'shared_ip_addresses',
      'port',
    ]),
    detail: z.string().nullable().describe('Its service, its provider, or its name in punycode.'),
    risk_count: z.number().describe('Active risks on the asset itself.'),
    severity: severityName.nullable().describe('The worst of them.'),
  })
  .meta({ id: 'AssetGraphNode' });
export type GraphNode = z.infer<typeof graphNode>;

export const assetGraph = z
  .object({
    domains: z
      .array(z.object({ uuid: storedUuid, label: z.string() }))
      .describe('Those that the graph can be drawn for.'),
    domain_uuid: storedUuid.nullable().describe('The one that it is drawn for. Null for all.'),
    nodes: z.array(graphNode),
    edges: z.array(z.object({ from: z.string(), to: z.string() })),
    is_truncated: z.boolean(),
  })
  .meta({ id: 'AssetGraph' });
export type AssetGraph = z.infer<typeof assetGraph>;

export const assetGraphQuery = z.strictObject({
  company_uuid: uuid.optional(),
  domain_uuid: uuid.optional().describe('The primary domain unless given.'),
  all_domains: flag.optional(),
});
export type AssetGraphQuery = z.infer<typeof assetGraphQuery>;
