import { domainToUnicode } from 'node:url';

/** An asset's value with its punycode labels spelt out, or null when it has none. */
export function unicodeOf(value: string): string | null {
  const spelt = value.replace(/\bxn--[a-z0-9-]+/g, (label) => domainToUnicode(label) || label);
  return spelt === value ? null : spelt;
}
