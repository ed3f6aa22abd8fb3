// Feeds spell one name in many ways: `Cobalt Strike`, `CobaltStrike`, `cobalt_strike`.

export function nameKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '') || name;
}

export function nameKeys(names: readonly string[]): string[] {
  return [...new Set(names.map(nameKey))];
}

/** Kept apart from names, as a tag such as `ftp` does not mean the tool of that name. */
export function tagKeys(tags: readonly string[]): string[] {
  return nameKeys(tags).map((key) => `tag:${key}`);
}
