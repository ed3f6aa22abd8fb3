import { z } from 'zod';
import { readableItems } from '../sources/rdap-contacts';
import { hasKeys, type FeedFormat } from './feed-format';
import { line, lines, linksAmong, optionalLine, prose } from './fields';
import { readJsonMembers } from './json-members';

const meta = z.object({
  synonyms: lines,
  country: optionalLine,
  refs: readableItems(z.string()),
  'targeted-sector': lines,
  'cfr-target-category': lines,
});

/** The threat-actor cluster of the MISP galaxy. */
export const misp: FeedFormat = {
  name: 'misp',
  feed: 'misp',
  recognises: (head) => hasKeys(head, 'values') && /"type"\s*:\s*"threat-actor"/.test(head),
  records: (file) => readJsonMembers(file, 'values'),
  entry: z
    .object({
      uuid: z.guid('is not a UUID').toLowerCase(),
      value: line,
      description: prose,
      meta: meta.catch(meta.parse({})),
    })
    .transform(({ uuid, value, description, meta: about }) => ({
      type: 'actor' as const,
      uuid,
      name: value,
      aliases: about.synonyms,
      description,
      country: about.country,
      sectors: [...new Set([...about['targeted-sector'], ...about['cfr-target-category']])],
      links: linksAmong(about.refs),
    })),
};
