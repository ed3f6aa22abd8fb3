import { UUID } from '../../app/scope';

/** The screens' addresses, without a prefix. */
export const INTEL = {
  dashboard: 'global-intel/dashboard',
  cves: 'global-intel/vulnerabilities',
  malware: 'global-intel/malware-activity',
  indicators: 'global-intel/malware-activity/indicators',
  breaches: 'global-intel/cyber-incident-activity',
  leakPosts: 'global-intel/cyber-incident-activity/leak-sites',
  groups: 'global-intel/threat-group-activity',
  techniques: 'global-intel/techniques',
  securityFeeds: 'security-feeds',
};

/** The uuid in one parameter of the address. Anything else counts as none. */
export function uuidIn(url: URL, param: string): string | null {
  const given = url.searchParams.get(param) ?? '';
  return UUID.test(given) ? given : null;
}

/** For a required variable whose field is left out of the query. */
export const NO_UUID = '00000000-0000-0000-0000-000000000000';
