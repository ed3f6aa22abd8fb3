/** What a breach may hold of someone, beside passwords and hashes. */
export const PLAIN_LISTS = [
  'usernames',
  'names',
  'phone_numbers',
  'addresses',
  'ip_addresses',
  'vins',
] as const;
export type PlainLists = Record<(typeof PLAIN_LISTS)[number], string[]>;
export type Lists = PlainLists & Record<'passwords' | 'hashes', string[]>;

/** One address in one breach. */
export interface CredentialFinding {
  type: 'credential';
  /** In lower case. */
  email: string;
  /** As the provider names it. */
  breach: string;
  date: string | null;
  lists: Partial<Lists>;
  azure?: boolean;
}

/** How a provider files an item. */
export interface Filing {
  name: string;
  description: string;
  bucket: string;
  access_level: string;
  xscore: number | null;
}

/** A saved login, as malware took it or a list gives it. */
export interface Login {
  url: string;
  login: string;
  password: string;
  application: string;
}

interface Item {
  /** The same whenever the provider reports it. */
  id: string;
  /** What the provider was asked for, where that is known. */
  term: string | null;
  url: string | null;
  sample: string;
  date: string | null;
}

/** A paste, a leaked file or a page of a hidden site. */
export interface MatchFinding extends Item {
  type: 'match';
  filing: Filing;
}

/** What malware took from one device. */
export interface StealerLogFinding extends Item {
  type: 'stealer_log';
  filename: string;
  description: string;
  size: number | null;
  logins: Login[];
  /** The paths of the log's files. */
  files: string[];
}

export type ResultFinding = MatchFinding | StealerLogFinding;

/** What a provider or a file reports, about anyone and in cleartext. It is never stored as it is. */
export type Finding = CredentialFinding | ResultFinding;

/** Stands in where a provider does not say which breach a record is from. */
export const UNNAMED_BREACH = 'an unnamed breach';
