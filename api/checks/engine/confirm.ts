import pLimit from 'p-limit';
import { isName } from '../../features/assets/hosts';
import type { Relation } from '../../features/assets/tables';
import type { Finds, Sighted } from '../../features/inventory/finds';
import type { Existence, NameProbe } from './name-probe';

/** These only suggest a name. It is DNS that says whether there is such a host. */
const HINTS: Relation[] = [
  'word_list',
  'certificate_log',
  'certificate_name',
  'reverse_dns',
  'page_link',
];

const NAMES_AT_A_TIME = 50;
/** So many failures in a row mean that DNS is down, and that the rest would only wait in vain. */
const GIVE_UP_AFTER = 200;

export function isHint({ type, relation }: Pick<Sighted, 'type' | 'relation'>): boolean {
  return isName(type) && HINTS.includes(relation);
}

/** Looks up each name that a check reported. Whatever is not a name passes as it is. */
export async function confirmNames(
  candidates: readonly Sighted[],
  probe: NameProbe,
  isOwnName: (name: string) => boolean,
): Promise<Pick<Finds, 'found' | 'disproved' | 'unsure'>> {
  let failuresInARow = 0;
  const examine = async (candidate: Sighted): Promise<Existence> => {
    if (!isName(candidate.type)) return 'exists';
    if (failuresInARow >= GIVE_UP_AFTER) return 'unknown';
    const existence = await probe.probe(
      candidate.value,
      isHint(candidate) && isOwnName(candidate.value),
    );
    failuresInARow = existence === 'unknown' ? failuresInARow + 1 : 0;
    if (existence !== 'wildcard' || candidate.relation !== 'word_list') return existence;
    // A guess that a wildcard answers is nothing, unless it is the www of the domain's own site.
    const isLikely =
      candidate.value.startsWith('www.') && (await probe.mirrorsParent(candidate.value));
    return isLikely ? 'wildcard' : 'absent';
  };
  const existences = await pLimit(NAMES_AT_A_TIME).map(candidates, examine);

  const found: Sighted[] = [];
  const disproved = new Set<string>();
  const unsure = new Set<string>();
  for (const [index, candidate] of candidates.entries()) {
    const existence = existences[index];
    if (existence === 'exists') found.push(candidate);
    else if (existence === 'unknown') unsure.add(candidate.value);
    else if (existence === 'absent') disproved.add(candidate.value);
    else found.push({ ...candidate, claim: 'unproven' });
  }
  return { found, disproved, unsure };
}
