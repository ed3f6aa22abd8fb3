import { z } from 'zod';
import { readableItems } from '../sources/rdap-contacts';
import type { AttackEntry, RelationEntry } from './entries';
import { hasKeys, type FeedFormat } from './feed-format';
import { flag, line, lines, optionalTime, prose } from './fields';
import { readJsonMembers } from './json-members';

const TYPES = {
  'intrusion-set': 'group',
  malware: 'malware',
  tool: 'tool',
  'attack-pattern': 'technique',
} as const;
const RELATIONS = new Map<string, RelationEntry['relation']>([
  ['uses', 'uses'],
  ['revoked-by', 'replaced_by'],
  ['subtechnique-of', 'part_of'],
]);

const withdrawal = { revoked: flag, x_mitre_deprecated: flag };

/** Descriptions are Markdown, with citations that point into the record. */
function plain(markdown: string): string {
  return markdown
    .replace(/ ?\(Citation: [^)]{1,300}\)/g, '')
    .replace(/\[([^\]]{1,200})\]\([^)\s]{1,500}\)/g, '$1')
    .replace(/<\/?code>/g, '');
}

const subject = z
  .object({
    ...withdrawal,
    type: z.enum(['intrusion-set', 'malware', 'tool', 'attack-pattern']),
    id: line,
    name: line,
    description: prose,
    aliases: lines,
    x_mitre_aliases: lines,
    x_mitre_platforms: lines,
    kill_chain_phases: readableItems(z.object({ phase_name: line })),
    external_references: readableItems(
      z.object({ source_name: z.string().regex(/^mitre-.*attack$/), external_id: line }),
    ),
    modified: optionalTime,
  })
  .transform((object): AttackEntry => {
    const unrevoked = object.x_mitre_deprecated ? 'deprecated' : 'live';
    return {
      type: TYPES[object.type],
      stixId: object.id,
      attackId: object.external_references[0]?.external_id ?? null,
      name: object.name,
      aliases: [...object.aliases, ...object.x_mitre_aliases].filter(
        (alias) => alias !== object.name,
      ),
      description: plain(object.description),
      platforms: object.x_mitre_platforms,
      tactics: object.kill_chain_phases.map((phase) => phase.phase_name),
      state: object.revoked ? 'revoked' : unrevoked,
      modifiedAt: object.modified,
    };
  });

const relationship = z
  .object({
    ...withdrawal,
    type: z.literal('relationship'),
    relationship_type: z.string(),
    source_ref: line,
    target_ref: line,
  })
  .transform((link): RelationEntry | null => {
    const relation = RELATIONS.get(link.relationship_type);
    const joinsKnown = [link.source_ref, link.target_ref].every((id) =>
      Object.hasOwn(TYPES, id.split('--')[0] ?? ''),
    );
    if (!relation || !joinsKnown || link.revoked || link.x_mitre_deprecated) return null;
    return { type: 'relation', relation, fromStixId: link.source_ref, toStixId: link.target_ref };
  });

/** A MITRE ATT&CK bundle, in STIX 2.0 or 2.1. */
export const attack: FeedFormat = {
  name: 'attack',
  feed: 'attack',
  recognises: (head) => hasKeys(head, 'objects') && /x[_-]mitre/.test(head),
  records: (file) => readJsonMembers(file, 'objects'),
  entry: z
    .looseObject({ type: z.string() })
    .transform((object): unknown =>
      object.type === 'relationship' || Object.hasOwn(TYPES, object.type) ? object : null,
    )
    .pipe(z.discriminatedUnion('type', [subject, relationship]).nullable()),
};
