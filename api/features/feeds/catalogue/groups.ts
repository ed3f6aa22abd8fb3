import type { Insertable, Selectable } from 'kysely';
import { latestOf } from '../../../importers/storable';
import type { Tables } from '../../../platform/database/tables';
import { groupedBy } from '../../../platform/grouping';
import { nameKey, nameKeys } from '../names';
import type { LiveObject } from './attack-graph';

export type Group = Omit<Insertable<Tables['threat_groups']>, 'last_post_at'> & {
  last_post_at: string | null;
};
type Actor = Omit<Selectable<Tables['misp_actors']>, 'digest' | 'modified_at' | 'is_demo'>;

/** A ransomware operation, as leak-site posts and the list of their sites know it. */
export interface Gang {
  key: string;
  name: string;
  description: string;
  sites: string[];
  post_count: number;
  last_post_at: string | null;
}

function newGroup(key: string, name: string): Group {
  return {
    key,
    name,
    aliases: [],
    name_keys: nameKeys([name]),
    attack_id: null,
    description: '',
    country: null,
    sectors: [],
    links: [],
    leak_sites: [],
    leak_keys: [],
    malware_keys: [],
    technique_keys: [],
    feeds: [],
    leak_post_count: 0,
    last_post_at: null,
  };
}

function addNames(group: Group, names: readonly string[]): void {
  for (const name of names) {
    if (name === group.attack_id || group.name_keys.includes(nameKey(name))) continue;
    group.aliases.push(name);
    group.name_keys.push(nameKey(name));
  }
}

function byName(groups: readonly Group[]): Map<string, { group: Group }[]> {
  const named = groups.flatMap((group) =>
    [...group.name_keys, ...nameKeys(group.attack_id ? [group.attack_id] : [])].map((key) => ({
      key,
      group,
    })),
  );
  return groupedBy(named, ({ key }) => key);
}

/**
 * Pairs each ATT&CK group with at most one MISP actor, the closest first. Vendors' aliases
 * overlap, so joining everything that shares one would melt distinct groups together.
 */
function pairUp(groups: readonly Group[], actors: readonly Actor[]): Map<Actor, Group> {
  const index = byName(groups);
  const candidates = actors.flatMap((actor) => {
    const scores = new Map<Group, number>();
    for (const key of nameKeys([actor.name, ...actor.aliases])) {
      for (const { group } of index.get(key) ?? []) {
        const mainNames = [actor.name, group.name, group.attack_id ?? ''].filter(
          (name) => nameKey(name) === key,
        );
        scores.set(group, (scores.get(group) ?? 0) + 1 + 10 * mainNames.length);
      }
    }
    return [...scores].map(([group, score]) => ({ actor, group, score }));
  });
  const pairs = new Map<Actor, Group>();
  const taken = new Set<Group>();
  for (const { actor, group } of candidates.sort((left, right) => right.score - left.score)) {
    if (pairs.has(actor) || taken.has(group)) continue;
    pairs.set(actor, group);
    taken.add(group);
  }
  return pairs;
}

/** One row for each group, whichever feeds know it and by whichever names. */
export function joinGroups(
  objects: readonly LiveObject[],
  actors: readonly Actor[],
  gangs: readonly Gang[],
): Group[] {
  const groups = objects
    .filter(({ kind }) => kind === 'group')
    .map((object) => {
      const group: Group = {
        ...newGroup(object.key, object.name),
        attack_id: object.attack_id,
        description: object.description,
        malware_keys: object.malwareKeys,
        technique_keys: object.techniqueKeys,
        feeds: ['attack'],
      };
      addNames(group, object.aliases);
      return group;
    });
  const added = (key: string, name: string): Group => {
    const group = newGroup(key, name);
    groups.push(group);
    return group;
  };

  const pairs = pairUp(groups, actors);
  for (const actor of actors) {
    const group = pairs.get(actor) ?? added(actor.key, actor.name);
    addNames(group, [actor.name, ...actor.aliases]);
    group.description ||= actor.description;
    group.country = actor.country;
    group.sectors = actor.sectors;
    group.links = actor.links;
    group.feeds.push('misp');
  }

  const index = byName(groups);
  for (const gang of gangs) {
    const namesakes = index.get(gang.key)?.map(({ group }) => group) ?? [];
    // An alias that several groups share says nothing of which one made the posts.
    const known =
      namesakes.find(({ name }) => nameKey(name) === gang.key) ??
      (namesakes.length === 1 ? namesakes[0] : undefined);
    const group = known ?? added(`gang ${gang.key}`, gang.name);
    group.description ||= gang.description;
    if (group.leak_keys.length === 0) group.feeds.push('ransomware_live');
    group.leak_keys.push(gang.key);
    group.leak_sites.push(...gang.sites);
    group.leak_post_count += gang.post_count;
    group.last_post_at = latestOf(group.last_post_at, gang.last_post_at);
  }
  return groups;
}
