import type { Check } from '../../checks/engine/check';
import { webApplications } from '../../checks/web-applications';
import type { Scope } from '../../platform/access/scope';

/** What earlier assessments found, and a survey, which keeps nothing, has to be told. */
export interface Memory {
  domain: string;
  knownNames: string[];
  /** The origins on which a finding or a piece of software rests. */
  knownSites: string[];
}

/** Undefined unless an assessment has been asked for. */
export async function recall({ db }: Scope, uuid: string): Promise<Memory | undefined> {
  const waiting = await db
    .selectFrom('supplier_assessments')
    .select(['domain', 'hosts', 'installations'])
    .where('uuid', '=', uuid)
    .where('requested_at', 'is not', null)
    .executeTakeFirst();
  if (!waiting) return undefined;
  const findings = await db
    .selectFrom('supplier_findings')
    .select('subject')
    .where('assessment_uuid', '=', uuid)
    .where('origin', '=', 'check')
    .where('resolved_at', 'is', null)
    .execute();
  const places = [
    ...findings.map(({ subject }) => subject),
    ...waiting.installations.map(({ place }) => place.value),
  ];
  return {
    domain: waiting.domain,
    knownNames: waiting.hosts,
    knownSites: [...new Set(places)].filter((place) => /^https?:/.test(place)),
  };
}

/** A port that says nothing is ordinary, unless the check knows that a site used to answer there. */
export function remembering<Given extends Check>(check: Given, sites: readonly string[]): Given {
  if (check.key !== webApplications.key) return check;
  const known = sites.map((value) => ({ type: 'web_application' as const, value, port: null }));
  const run: Check['run'] = (subject, context) => check.run(subject, { ...context, known });
  return { ...check, run };
}
