import type { AssetFacts } from '../../features/assets/facts';

/** An asset in its one spelling, with what the spelling itself says of it. */
export interface Recognised {
  value: string;
  facts: AssetFacts;
}

/** Reads a web address, with or without its scheme, into its host and the steps of its path. */
export function partsOf(text: string): { host: string; path: string[] } | undefined {
  const trimmed = text.trim();
  const address = trimmed.includes('://') ? trimmed : `https://${trimmed.replace(/^\/\//, '')}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address)) return undefined;
  const { hostname, pathname } = new URL(address);
  return { host: hostname.replace(/\.$/, ''), path: pathname.split('/').filter(Boolean) };
}
