import { z } from 'zod';
import { askSource, MEGABYTE, type SourceAccess } from './asking';
import { rowsOf } from './json-rows';

const certificate = z.object({ name_value: z.string() });

/** What unexpired certificates for a domain name, with repeats, email addresses and companies. */
export async function* crtshNames(access: SourceAccess, domain: string): AsyncGenerator<string> {
  const query = new URLSearchParams({ q: `%.${domain}`, output: 'json', exclude: 'expired' });
  const reply = await askSource(access, 'crtsh', `/?${query.toString()}`, {
    maxBytes: 32 * MEGABYTE,
    timeoutMs: 90_000,
    perSecond: 2,
  });
  for await (const { name_value } of rowsOf(reply, certificate)) yield* name_value.split('\n');
}
