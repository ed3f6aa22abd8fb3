import { getDomainWithoutSuffix } from 'tldts';

/** A shorter label starts too many ordinary words, and must stand alone. */
const DISTINCTIVE_LENGTH = 5;

/** Whether a name such as `acme-assets` has the label of a domain such as `acme.co.uk` in it. */
export function carriesBrand(name: string, domains: readonly string[]): boolean {
  const words = name.toLowerCase().split(/[^a-z0-9]+/);
  return domains.some((domain) => {
    const brand = getDomainWithoutSuffix(domain, { allowPrivateDomains: true })?.replaceAll(
      '-',
      '',
    );
    if (!brand) return false;
    if (brand.length < DISTINCTIVE_LENGTH) return words.includes(brand);
    return words.some((_, index) => words.slice(index).join('').startsWith(brand));
  });
}
