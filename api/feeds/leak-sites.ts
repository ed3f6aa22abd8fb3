import { z } from 'zod';
import { hostIn } from '../features/scope/domain-input';
import { readJsonRecords } from '../importers/json-records';
import { readableItems } from '../sources/rdap-contacts';
import { hasKeys, type FeedFormat } from './feed-format';
import { line, prose, time } from './fields';

// The files of ransomwatch and of ransomware.live, which share their keys.

export const leakPosts: FeedFormat = {
  name: 'ransomware-posts',
  recognises: (head) => hasKeys(head, 'post_title', 'group_name'),
  records: readJsonRecords,
  entry: z
    .object({
      post_title: line,
      group_name: line,
      website: z.string().catch(''),
      description: prose,
      discovered: time,
    })
    .transform((post) => ({
      type: 'leak_post' as const,
      victim: post.post_title,
      group: post.group_name,
      domain: hostIn(post.website) ?? null,
      description: post.description,
      discoveredAt: post.discovered,
    })),
};

export const leakGroups: FeedFormat = {
  name: 'ransomware-groups',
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
