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

/** No tag says reliably whether a template extracts a secret, so only a version number is kept. */
function withoutExtracts(output: string): string {
  return output.replace(/^Extracted: [^]*/m, (extracts) =>
    /^Extracted: v?\d{1,4}(\.\d{1,4}){1,3}$/.test(extracts)
      ? extracts
      : 'What it extracted is withheld.',
  );
}

/** A finding that Nuclei made at the address, as one about the site. */
export function atSite(observation: Observation, { host, url, byAddress }: Site): Observation {
  const { writeUp, evidence } = observation;
  const named = (text: string): string => text.replaceAll(byAddress, () => url.origin);
  return {
    ...observation,
    host,
    writeUp: { ...writeUp, affected_areas: writeUp.affected_areas.map(named) },
    evidence: {
      module_output: withoutExtracts(named(evidence.module_output)),
      requests_responses: evidence.requests_responses.map(withoutSecrets),
    },
  };
}
