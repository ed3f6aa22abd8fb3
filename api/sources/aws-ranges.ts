import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import type { ProviderRange } from '../features/sources/tables';
import { spanOf } from '../platform/outbound/address-spans';
import { askSource, jsonOf, MEGABYTE, type SourceAccess } from './asking';

const cidr = z.string().refine((text) => ipaddr.isValidCIDR(text));
const published = z.object({
  prefixes: z.array(z.object({ ip_prefix: cidr, service: z.string() })).min(1),
  ipv6_prefixes: z.array(z.object({ ipv6_prefix: cidr, service: z.string() })),
});

/** An address here is one customer's. Every other service runs on addresses that AWS keeps. */
const UNSHARED = ['AMAZON', 'EC2'];

const TITLES: Partial<Record<string, string>> = {
  AMAZON: 'AWS',
  API_GATEWAY: 'AWS API Gateway',
  CLOUDFRONT: 'AWS CloudFront',
  CLOUDFRONT_ORIGIN_FACING: 'AWS CloudFront',
  GLOBALACCELERATOR: 'AWS Global Accelerator',
  ROUTE53: 'AWS Route 53',
};

/** Of the services that list one prefix, the highest says most about it. */
function rankOf(service: string): number {
  return UNSHARED.includes(service) ? UNSHARED.indexOf(service) : UNSHARED.length;
}

/** The narrowest range decides a lookup, so one inside a shared range must be shared too. */
function withSharingInherited(ranges: ProviderRange[]): ProviderRange[] {
  const widestFirst = ranges
    .map((range) => ({ range, ...spanOf(range.cidr) }))
    .sort((left, right) => Number(left.first - right.first || right.last - left.last));
  let around: (typeof widestFirst)[number] | undefined;
  return widestFirst.map((entry) => {
    const { range, last } = entry;
    if (around && last <= around.last)
      return range.isShared ? range : { ...around.range, cidr: range.cidr };
    if (range.isShared) around = entry;
    return range;
  });
}

export async function fetchAwsRanges(access: SourceAccess): Promise<ProviderRange[]> {
  const reply = await askSource(access, 'aws_ranges', '/ip-ranges.json', {
    maxBytes: 16 * MEGABYTE,
    timeoutMs: 60_000,
  });
  const { prefixes, ipv6_prefixes } = jsonOf(reply, published);
  const rows = [
    ...prefixes.map(({ ip_prefix, service }) => [ip_prefix, service] as const),
    ...ipv6_prefixes.map(({ ipv6_prefix, service }) => [ipv6_prefix, service] as const),
  ];
  const services = new Map(rows.sort((left, right) => rankOf(left[1]) - rankOf(right[1])));
  return withSharingInherited(
    [...services].map(([prefix, service]) => ({
      cidr: prefix,
      provider: TITLES[service] ?? `AWS ${service.replaceAll('_', ' ')}`,
      isShared: !UNSHARED.includes(service),
    })),
  );
}
