import { z } from 'zod';
import { isLink, LIMITS, storableLine, storableText, storableTime } from '../importers/storable';
import { readableItems } from '../sources/rdap-contacts';

// The fields that feeds share. One that is optional and cannot be read counts as absent.

export const cveId = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^CVE-\d{4}-\d{4,19}$/, 'is not a CVE id');

export const line = z
  .string()
  .transform((text) => storableLine(text))
  .pipe(z.string().min(1, 'is empty'));
export const optionalLine = line.nullable().catch(null);
export const lines = readableItems(line).transform((items) => [...new Set(items)]);

export const prose = z
  .string()
  .catch('')
  .transform((text) => storableText(text.trim(), LIMITS.prose));

/** Feeds write UTC with a space for the `T`, with `UTC` for the `Z`, or with no zone at all. */
export const time = z
  .string()
  .transform((text) => {
    const iso = text
      .trim()
      .replace(/^(\d{4})\/(\d\d)\//, '$1-$2-')
      .replace(/ ?UTC$/, '')
      .replace(' ', 'T');
    const isDate = /^\d{4}-\d\d-\d\d/.test(iso);
    return isDate ? storableTime(Date.parse(/T[\d:.]+$/.test(iso) ? `${iso}Z` : iso)) : null;
  })
  .pipe(z.string({ error: 'is not a date such as 2024-03-31' }));
export const optionalTime = time.nullable().catch(null);

export const flag = z.boolean().catch(false);

export function linksAmong(texts: readonly string[]): string[] {
  return [...new Set(texts.filter(isLink))].slice(0, LIMITS.links);
}

/** The English one of several translations, or else the first. */
export const inEnglish = readableItems(z.object({ lang: z.string(), value: prose })).transform(
  (texts) => (texts.find(({ lang }) => /^en/i.test(lang)) ?? texts[0])?.value ?? '',
);

export const references = readableItems(z.object({ url: z.string() })).transform((items) =>
  linksAmong(items.map(({ url }) => url)),
);

export const cvssData = z
  .object({ version: line, baseScore: z.number().min(0).max(10), vectorString: optionalLine })
  .transform(({ version, baseScore, vectorString }) => ({
    version,
    score: baseScore,
    vector: vectorString,
  }));

export function weaknessesAmong(texts: readonly string[]): string[] {
  return [...new Set(texts.filter((text) => /^CWE-\d+$/.test(text)))];
}
