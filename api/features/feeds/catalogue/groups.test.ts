import { expect, it } from 'vitest';
import { liveObjects } from './attack-graph';
import { joinGroups } from './groups';

const group = (name: string, aliases: string[] = [], state = 'live') => ({
  key: name,
  kind: 'group',
  name,
  aliases,
  state,
  attack_id: null,
  description: '',
  platforms: [],
});
const actor = (name: string, aliases: string[], country: string) => ({
  key: name,
  name,
  aliases,
  country,
  description: '',
  sectors: [],
  links: [],
});
const gang = (key: string) => ({
  key,
  name: key,
  description: '',
  sites: [],
  post_count: 1,
  last_post_at: null,
});

it('gives a group its closest actor only, and no claims by an alias that two share', () => {
  const groups = joinGroups(
    liveObjects([group('Moth', ['Dust', 'Wing']), group('Owl')], []),
    [actor('Cloud', ['Dust', 'Wing'], 'BV'), actor('MOTH', [], 'AQ')],
    [gang('dust'), gang('owl')],
  );
  expect(
    groups.map(({ name, country, leak_post_count: claims }) => [name, country, claims]),
  ).toEqual([
    ['Moth', 'AQ', 0],
    ['Owl', null, 1],
    ['Cloud', 'BV', 0],
    ['dust', null, 1],
  ]);
});

it('follows a chain of replacements, and survives a circle of them', () => {
  const replaced = (from_key: string, to_key: string) => ({
    relation: 'replaced_by',
    from_key,
    to_key,
  });
  const revoked = ['A', 'B', 'X', 'Y'].map((name) => group(name, [], 'revoked'));
  const relations = [
    replaced('A', 'B'),
    replaced('B', 'C'),
    replaced('X', 'Y'),
    replaced('Y', 'X'),
  ];
  expect(liveObjects([...revoked, group('C')], relations)).toMatchObject([
    { name: 'C', aliases: ['A', 'B'] },
  ]);
});
