import type { Observation } from '../risks/observation';

/** The part that a risk can play in a way in. */
export type Weakness =
  | 'login'
  | 'database'
  | 'secrets'
  | 'spoofable_mail'
  | 'mail_look_alike'
  | 'dangling_name'
  | 'default_login';

/** By the rule that found the risk, which unlike its name nobody edits. The first that fits counts. */
const RULES: [Weakness, RegExp][] = [
  ['login', /^web-(vpn-login|admin-login|exposed-admin-path)$/],
  ['login', /^exposed-service:(rdp|vnc|telnet|winrm|smb|ftp|ldap)$/],
  ['default_login', /^nuclei:.*default-(login|credentials?|password)$/],
  ['login', /^nuclei:.*-(login|panel)$/],
  [
    'database',
    /^exposed-service:(mysql|postgresql|mssql|oracle|db2|firebird|mongodb|couchdb|cassandra|clickhouse|influxdb|redis|elasticsearch)$/,
  ],
  ['secrets', /^web-exposed-(git|env|backup)$/],
  [
    'secrets',
    /^nuclei:(git-(config|credentials)|.*(-env|env-file|wp-config|credentials?-(disclosure|exposure)))/,
  ],
  ['secrets', /^nmap:http-git$/],
  ['spoofable_mail', /^dmarc-(missing|invalid|not-enforced)$/],
  ['mail_look_alike', /^typo-squatting-mx$/],
  ['dangling_name', /^(dangling-cname|subdomain-takeover|nuclei:.*-takeover)$/],
];

export function weaknessOf({ rule }: Pick<Observation, 'rule'>): Weakness | null {
  return RULES.find(([, pattern]) => pattern.test(rule))?.[0] ?? null;
}
