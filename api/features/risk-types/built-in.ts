export const BUILT_IN_RISK_TYPES = {
  'known-vulnerability': {
    name: 'Known Vulnerability',
    description: 'Software with a published flaw.',
  },
  'exposed-service': {
    name: 'Exposed Service',
    description: 'A service or control panel that should not be reachable from the internet.',
  },
  misconfiguration: {
    name: 'Misconfiguration',
    description: 'A setting that weakens an otherwise sound system.',
  },
  'information-exposure': {
    name: 'Information Exposure',
    description: 'Files, secrets or internal details that anyone can read.',
  },
  'weak-credentials': {
    name: 'Weak Credentials',
    description: 'A default, missing or guessable login.',
  },
  'application-flaw': {
    name: 'Application Flaw',
    description: 'Injection, traversal or another weakness in an application.',
  },
  reconnaissance: {
    name: 'Reconnaissance',
    description: 'What an outsider can learn about a system without harming it.',
  },
  'threat-intelligence': {
    name: 'Threat Intelligence',
    description: 'Activity or chatter that points at the company or its people.',
  },
  'typo-squatting': {
    name: 'Typo Squatting',
    description: "Someone else's domain that resembles the company's.",
  },
  'typo-squatting-mx': {
    name: 'Typo Squatting MX Records',
    description: 'A look-alike domain that is set up for mail.',
  },
  'suspicious-website': {
    name: 'Suspicious Website',
    description: "A look-alike site that copies the company's, or asks for a password.",
  },
  'logo-search': {
    name: 'Logo Search',
    description: "One of the company's brand images, on someone else's site.",
  },
  'leaked-credential': {
    name: 'Leaked Credential',
    description: "One of the company's addresses, in the data from a breach.",
  },
  'stealer-log': {
    name: 'Stealer Log',
    description: 'Logins that malware took from an infected device.',
  },
  'dark-web-match': {
    name: 'Dark Web Match',
    description: 'A search term, in a paste, a leak or a hidden site.',
  },
  'news-mention': {
    name: 'News Mention',
    description: 'An article that names the company, or one of its search terms.',
  },
  'leak-site-post': {
    name: 'Leak Site Post',
    description: "A ransomware group's claim to have breached the company.",
  },
} as const;

export type RiskTypeKey = keyof typeof BUILT_IN_RISK_TYPES;
