import { z } from 'zod';
import { hostIn } from '../features/scope/domain-input';
import { readJsonRecords } from '../importers/json-records';
import { readableItems } from '../sources/rdap-contacts';
import { hasKeys, type FeedFormat } from './feed-format';
import { line, optionalLine, prose, time } from './fields';

// The files of ransomwatch and of ransomware.live. Version 2 of the latter's API renames three keys.

/** The service writes these where it knows nothing. */
const known = optionalLine.transform((text) =>
  /^(N\/A|Not Found)$/i.test(text ?? '') ? null : text,
);

export const leakPosts: FeedFormat = {
  name: 'ransomware-posts',
  feed: 'ransomware_live',
  recognises: (head) =>
    hasKeys(head, 'post_title', 'group_name') || hasKeys(head, 'victim', 'group', 'discovered'),
  records: readJsonRecords,
  entry: z
    .looseObject({})
    .transform((post): unknown => ({
      post_title: post.victim,
      group_name: post.group,
      website: post.domain,
      ...post,
    }))
    .pipe(
      z.object({
        post_title: line,
        group_name: line,
        website: z.string().catch(''),
        description: prose,
        country: known,
        activity: known,
        discovered: time,
      }),
    )
    .transform((post) => ({
      type: 'leak_post' as const,
      victim: post.post_title,
      group: post.group_name,
      domain: hostIn(post.website) ?? null,
      country: post.country,
      sector: post.activity,
      description: post.description === 'N/A' ? '' : post.description,
      discoveredAt: post.discovered,
    })),
};

export const leakGroups: FeedFormat = {
  name: 'ransomware-groups',
  feed: 'ransomware_live',
  recognises: (head) => hasKeys(head, 'name', 'locations', 'fqdn'),
  records: readJsonRecords,
  entry: z
    .object({ name: line, description: prose, locations: readableItems(z.object({ fqdn: line })) })
    .transform(({ name, description, locations }) => ({
      type: 'leak_group' as const,
      name,
      description,
      sites: locations.map(({ fqdn }) => fqdn),
    })),
};
