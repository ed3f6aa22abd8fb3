import type { Scope } from '../../platform/access/scope';
import { NetworkIndex } from '../../platform/outbound/networks';
import type { SourceKey } from '../../platform/settings/sources';
import type { ProviderRange } from './tables';

export const RANGE_SOURCES = ['aws_ranges', 'cloudflare_ranges'] as const satisfies SourceKey[];

export interface Providers {
  index: NetworkIndex<ProviderRange>;
  /** False until every list has been read once. Until then any address could be a CDN's. */
  isLoaded: boolean;
}

export function indexProviders(lists: ProviderRange[][]): Providers {
  const ranges = lists.flat().map((range) => [range.cidr, range] as const);
  return { index: new NetworkIndex(ranges), isLoaded: lists.length === RANGE_SOURCES.length };
}

let cached: { version: string; providers: Providers } | undefined;

/** The published CDN and cloud ranges. They are indexed again only after a refresh. */
export async function loadProviders({ db }: Scope): Promise<Providers> {
  const lists = db.selectFrom('sources').where('ranges', 'is not', null).orderBy('key');
  const version = JSON.stringify(await lists.select(['key', 'last_succeeded_at']).execute());
  if (cached?.version === version) return cached.providers;
  const rows = await lists.select('ranges').execute();
  const providers = indexProviders(rows.map(({ ranges }) => ranges ?? []));
  cached = { version, providers };
  return providers;
}
