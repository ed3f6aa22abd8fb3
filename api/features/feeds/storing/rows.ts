import type { CveEntry, FeedEntry } from '../../../feeds/entries';
import type { FeedKey } from '../../../feeds/feed-format';
import { dayOf } from '../../../platform/time';
import { industriesIn } from '../industry-words';
import { nameKey, nameKeys, tagKeys } from '../names';
import { digestOf, type EntryRow } from './changes';

/** Longer keys are hashed, as an index holds only about 2,700 bytes of one. */
const MAX_KEY_LENGTH = 200;

function keyFrom(...parts: string[]): string {
  const key = parts.join(' ');
  return key.length > MAX_KEY_LENGTH ? digestOf(parts) : key;
}

/** What makes two entries of one feed the same entry. */
export function keyOf(entry: FeedEntry, feed: FeedKey): string {
  switch (entry.type) {
    case 'cve':
    case 'exploitation':
    case 'forecast':
      return entry.cve;
    case 'relation':
      return keyFrom(entry.fromStixId, entry.relation, entry.toStixId);
    case 'actor':
      return entry.uuid;
    case 'breach':
      return entry.key;
    case 'leak_post':
      // A group can name one victim twice, and the service's versions spell the time differently.
      return keyFrom(nameKey(entry.group), dayOf(entry.discoveredAt), entry.victim);
    case 'leak_group':
      return nameKey(entry.name);
    case 'indicator':
      return keyFrom(feed, entry.id);
    default:
      return entry.stixId;
  }
}

export function rowOf(entry: Exclude<FeedEntry, CveEntry>, feed: FeedKey): EntryRow {
  const key = keyOf(entry, feed);
  switch (entry.type) {
    case 'exploitation':
      return {
        table: 'cve_exploitations',
        key,
        columns: {
          cve: key,
          vendor: entry.vendor,
          product: entry.product,
          title: entry.title,
          description: entry.description,
          required_action: entry.requiredAction,
          is_used_by_ransomware: entry.isUsedByRansomware,
          added_at: entry.addedAt,
        },
      };
    case 'forecast': {
      const { probability, percentile, scoredAt = null } = entry;
      return {
        table: 'cve_forecasts',
        key,
        columns: { cve: key, probability, percentile, modified_at: scoredAt },
      };
    }
    case 'relation':
      return {
        table: 'attack_relations',
        key,
        columns: {
          key,
          relation: entry.relation,
          from_key: entry.fromStixId,
          to_key: entry.toStixId,
        },
      };
    case 'actor': {
      const { name, aliases, description, country, sectors, links } = entry;
      return {
        table: 'misp_actors',
        key,
        columns: { key, name, aliases, description, country, sectors, links },
      };
    }
    case 'breach':
      return {
        table: 'breaches',
        key,
        columns: {
          key,
          title: entry.title,
          domain: entry.domain,
          description: entry.description,
          account_count: entry.accounts,
          data_classes: entry.dataClasses,
          industries: industriesIn(entry.description),
          is_verified: entry.isVerified,
          is_fabricated: entry.isFabricated,
          is_spam_list: entry.isSpamList,
          is_stealer_log: entry.isStealerLog,
          breached_at: entry.breachedAt,
          added_at: entry.addedAt,
          modified_at: entry.modifiedAt ?? null,
        },
      };
    case 'leak_post':
      return {
        table: 'leak_posts',
        key,
        columns: {
          key,
          victim: entry.victim,
          group_name: entry.group,
          group_key: nameKey(entry.group),
          domain: entry.domain,
          country: entry.country ?? null,
          sector: entry.sector ?? null,
          description: entry.description,
          discovered_at: entry.discoveredAt,
        },
      };
    case 'leak_group': {
      const { name, description, sites } = entry;
      return { table: 'leak_groups', key, columns: { key, name, description, sites } };
    }
    case 'indicator': {
      const { kind, value, threat, malware, tags } = entry;
      return {
        table: 'indicators',
        key,
        columns: {
          key,
          feed,
          kind,
          value,
          threat,
          malware,
          tags,
          name_keys: malware ? nameKeys([malware]) : tagKeys(tags),
          first_seen_at: entry.firstSeenAt,
        },
      };
    }
    default: {
      const { type, name, aliases, description, platforms, tactics, state } = entry;
      return {
        table: 'attack_objects',
        key,
        columns: {
          key,
          kind: type,
          attack_id: entry.attackId,
          name,
          aliases,
          description,
          platforms,
          tactics,
          state,
          modified_at: entry.modifiedAt,
        },
      };
    }
  }
}
