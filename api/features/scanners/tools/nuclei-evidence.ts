import { LIMITS, storableText } from '../../../importers/storable';
import type { Evidence, Observation } from '../../risks/observation';
import type { Site } from './nuclei-arguments';

type Exchange = Evidence['requests_responses'][number];

/** The body of an exposed file is the very secret that it exposes, so only the headers are kept. */
export function withoutSecrets({ request, response }: Exchange): Exchange {
  const [head = ''] = response.split(/\r?\n\r?\n/, 1);
  return {
    request: storableText(request, LIMITS.request),
    response: storableText(
      head.replace(/^(set-cookie: *[^=\s]*=)[^;\r\n]*/gim, '$1[withheld]'),
      LIMITS.response,
    ),
  };
}

/** A finding that Nuclei made at the address, as one about the site. */
export function atSite(observation: Observation, { host, url, byAddress }: Site): Observation {
  const { writeUp, evidence, riskType } = observation;
  const named = (text: string): string => text.replaceAll(byAddress, () => url.origin);
  const output = named(evidence.module_output);
  const isSecret = riskType === 'information-exposure';
  return {
    ...observation,
    host,
    writeUp: { ...writeUp, affected_areas: writeUp.affected_areas.map(named) },
    evidence: {
      module_output: isSecret
        ? output.replace(/^Extracted: [^]*/m, 'What it extracted is withheld.')
        : output,
      requests_responses: evidence.requests_responses.map(withoutSecrets),
    },
  };
}
