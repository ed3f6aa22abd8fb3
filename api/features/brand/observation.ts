import { domainToUnicode } from 'node:url';
import { dayOf } from '../../platform/time';
import type { Observation } from '../risks/observation';
import type { Severity } from '../severities/severity';
import { LOGO, type BrandRule } from './rules';
import type { StoredLookAlike } from './tables';

type Facts = Pick<StoredLookAlike, 'domain' | 'original' | 'registrar' | 'registered_at'>;

/** What one rule says of a look-alike, whoever found it. */
export function brandObservation(
  rule: BrandRule,
  { domain, original, registrar, registered_at: registeredAt }: Facts,
  seen: { severity: Severity; area: string; output: string },
): Observation {
  const facts = {
    Resembles: domainToUnicode(original),
    'Shown as':
      domainToUnicode(domain) !== domain && domainToUnicode(domain).replaceAll('.', '[.]'),
    Registrar: registrar,
    Registered: registeredAt && dayOf(registeredAt),
  };
  return {
    host: domain,
    port: null,
    rule: rule.type,
    cves: [],
    name: rule.name,
    severity: seen.severity,
    riskType: rule.type,
    kind: rule === LOGO ? 'Logo Search' : 'Company Domain',
    checkName: rule === LOGO ? 'Logo Search' : 'Look-alike Domains',
    checkType: 'Brand Check',
    canWorsen: true,
    seenAt: null,
    writeUp: {
      description: rule.description,
      solution: rule.solution,
      affected_areas: [seen.area],
      external_links: [],
      additional_information: Object.entries(facts).flatMap(([label, value]) =>
        value ? [{ label, value }] : [],
      ),
    },
    evidence: { module_output: seen.output, requests_responses: [] },
  };
}
