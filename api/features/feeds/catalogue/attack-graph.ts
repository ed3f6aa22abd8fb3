import type { Selectable } from 'kysely';
import type { Tables } from '../../../platform/database/tables';
import { groupedBy } from '../../../platform/grouping';

type Relation = Pick<Selectable<Tables['attack_relations']>, 'relation' | 'from_key' | 'to_key'>;
export type AttackObject = Omit<
  Selectable<Tables['attack_objects']>,
  'uuid' | 'digest' | 'modified_at' | 'is_demo' | 'tactics'
>;

export interface LiveObject extends AttackObject {
  malwareKeys: string[];
  techniqueKeys: string[];
}

const MAX_REPLACEMENTS = 10;

/**
 * ATT&CK as it stands. A revoked object lives on as its replacement, which takes over its names
 * and links. A deprecated one has none, and is left out.
 */
export function liveObjects(
  objects: readonly AttackObject[],
  relations: readonly Relation[],
): LiveObject[] {
  const byKey = new Map(objects.map((object) => [object.key, object]));
  const byRelation = groupedBy(relations, ({ relation }) => relation);
  const successors = new Map(
    byRelation.get('replaced_by')?.map((link) => [link.from_key, link.to_key]),
  );
  const current = (
    key: string | undefined,
    stepsLeft = MAX_REPLACEMENTS,
  ): AttackObject | undefined => {
    const object = byKey.get(key ?? '');
    if (object?.state === 'revoked' && stepsLeft > 0)
      return current(successors.get(object.key), stepsLeft - 1);
    return object?.state === 'live' ? object : undefined;
  };
  const selves = groupedBy(objects, ({ key }) => current(key)?.key);
  const uses = groupedBy(byRelation.get('uses') ?? [], (link) => current(link.from_key)?.key);

  return objects
    .filter(({ state }) => state === 'live')
    .map((object) => {
      const used = new Set(uses.get(object.key)?.flatMap((link) => current(link.to_key) ?? []));
      const keysOf = (...kinds: string[]): string[] =>
        [...used]
          .filter(({ kind }) => kinds.includes(kind))
          .map(({ key }) => key)
          .sort();
      const names = selves.get(object.key)?.flatMap(({ name, aliases }) => [name, ...aliases]);
      return {
        ...object,
        aliases: [...new Set([...object.aliases, ...(names ?? [])])].filter(
          (alias) => alias !== object.name,
        ),
        malwareKeys: keysOf('malware', 'tool'),
        techniqueKeys: keysOf('technique'),
      };
    });
}
