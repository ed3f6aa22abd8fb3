const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** Regions that have a code and a name, and are no country. */
const GROUPINGS = ['EU', 'EZ', 'QO', 'UN', 'XA', 'XB', 'ZZ'];

const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });

const CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
  (code) =>
    names.of(code) && !GROUPINGS.includes(code) && new Intl.Locale(`und-${code}`).region === code,
);
const BY_NAME = new Map(CODES.map((code) => [names.of(code)?.toLowerCase(), code]));

/** The ISO 3166-1 alpha-2 code, if the text is one in either case. */
export function countryOfCode(text: string | undefined): string | null {
  return CODES.find((code) => code === text?.toUpperCase()) ?? null;
}

/** The code of the country with this English name. */
export function countryNamed(name: string | undefined): string | null {
  return BY_NAME.get(name?.trim().toLowerCase()) ?? null;
}
