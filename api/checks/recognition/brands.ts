import { getDomainWithoutSuffix } from 'tldts';

/** Whether a name such as `acme-assets` has the label of a domain such as `acme.co.uk` in it. */
export function carriesBrand(name: string, domains: readonly string[]): boolean {
  const words = name.toLowerCase().split(/[^a-z0-9]+/);
  return domains.some((domain) => {
    const brand = getDomainWithoutSuffix(domain, { allowPrivateDomains: true })?.replaceAll(
      '-',
      '',
    );
    // As whole words: `apple` is not the brand of `appleseed`.
    return words.some((_, first) =>
      words.some((_word, last) => last >= first && words.slice(first, last + 1).join('') === brand),
    );
  });
}
