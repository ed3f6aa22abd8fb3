/** The ATT&CK techniques that the rules use, so that a path can be read without that feed. */
export const TECHNIQUES = {
  T1078: 'Valid Accounts',
  'T1078.001': 'Default Accounts',
  T1133: 'External Remote Services',
  T1190: 'Exploit Public-Facing Application',
  T1213: 'Data from Information Repositories',
  T1539: 'Steal Web Session Cookie',
  'T1552.001': 'Credentials In Files',
  'T1555.003': 'Credentials from Web Browsers',
  T1566: 'Phishing',
  'T1566.002': 'Spearphishing Link',
  'T1583.001': 'Acquire Infrastructure: Domains',
  'T1584.001': 'Compromise Infrastructure: Domains',
  'T1589.001': 'Gather Victim Identity Information: Credentials',
  'T1590.002': 'Gather Victim Network Information: DNS',
  'T1595.002': 'Vulnerability Scanning',
  T1656: 'Impersonation',
  T1672: 'Email Spoofing',
};

export type Technique = keyof typeof TECHNIQUES;
