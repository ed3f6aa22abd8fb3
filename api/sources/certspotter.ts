import { z } from 'zod';
import { OutboundFailure } from '../platform/outbound/failure';
import { askSource, MEGABYTE, type SourceAccess } from './asking';
import { rowsOf } from './json-rows';

const MAX_PAGES = 100;

const issuance = z.object({ id: z.string(), dns_names: z.array(z.string()) });

/** The names on unexpired certificates for a domain, with repeats and other domains' names. */
export async function* certSpotterNames(
  access: SourceAccess,
  domain: string,
): AsyncGenerator<string> {
  const query = new URLSearchParams({ domain, include_subdomains: 'true', expand: 'dns_names' });
  for (let page = 0; page < MAX_PAGES; page += 1) {
    const after = query.get('after');
    const reply = await askSource(access, 'certspotter', `/v1/issuances?${query.toString()}`, {
      maxBytes: 8 * MEGABYTE,
      timeoutMs: 45_000,
      perSecond: 5,
    });
    for await (const { id, dns_names } of rowsOf(reply, issuance)) {
      query.set('after', id);
      yield* dns_names;
    }
    if (query.get('after') === after) return;
  }
  throw new OutboundFailure(
    'too_large',
    `Cert Spotter has more than ${MAX_PAGES} pages for ${domain}.`,
  );
}
