import { z } from 'zod';

export const MAX_BULK = 1000;

// Request fields.
export const uuid = z.guid().toLowerCase();
export const uuidList = z.array(uuid).min(1).max(MAX_BULK);
export const name = z.string().trim().min(1).max(255);
export const longText = z.string().max(65_000);
export const webAddress = z
  .url({ protocol: /^https?$/, error: 'A link must start with http:// or https://.' })
  .max(2048);
export const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(255)
  .regex(z.regexes.html5Email, 'Please enter a valid email address');
export const instant = z.iso
  .datetime({ offset: true })
  .overwrite((text) => (Number.isNaN(Date.parse(text)) ? text : new Date(text).toISOString()));
export const byUuid = z.object({ uuid });

const FLAGS: Record<string, boolean> = { true: true, 1: true, false: false, 0: false };

/** A boolean in a query string or a form. */
export const flag = z.preprocess(
  (value) => (typeof value === 'string' ? (FLAGS[value.toLowerCase()] ?? value) : value),
  z.boolean(),
);

/** A list in a query string or a path: repeated, or separated by commas. */
export function commaList<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess(
    (value) =>
      [value].flat().flatMap((part) => (typeof part === 'string' ? part.split(',') : part)),
    z.array(item).min(1).max(MAX_BULK),
  );
}

// Response fields. They document a format without checking it again on the way out.
export const storedUuid = z.string().meta({ format: 'uuid' });
export const storedTime = z.string().meta({ format: 'date-time' });

export function item<Data>(data: z.ZodType<Data>): z.ZodType<{ data: Data }> {
  return z.object({ data });
}

export const changedCount = item(z.object({ count: z.number() }).meta({ id: 'ChangedCount' }));
export const noContent = z.undefined();
