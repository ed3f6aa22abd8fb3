import type { CheckResult } from '../engine/check';
import { nameFound } from '../engine/discoveries';
import { gather } from './gather';

/** The names under a domain, out of all that a search of certificate logs returns. */
export function gatherLoggedNames(
  names: AsyncIterable<string>,
  domain: string,
  service: string,
): Promise<CheckResult> {
  const evidence = `${service} lists a certificate for this name.`;
  return gather(names, (name) =>
    nameFound(name, { relation: 'certificate_log', claim: 'theirs', evidence }).filter(
      ({ value }) => value.endsWith(`.${domain}`),
    ),
  );
}
