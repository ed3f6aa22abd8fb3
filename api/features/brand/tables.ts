import type { Generated } from 'kysely';
import type { LookAlikeKind } from './candidates/candidates';
import type { PerceptualHash } from './logos/perceptual-hash';

export const SEARCH_STATUSES = ['queued', 'running', 'complete', 'failed'] as const;

/** `gone`: it has left DNS. `ours`: the company owns it. */
export const LOOK_ALIKE_STATES = ['registered', 'gone', 'ours'] as const;

export const SIGNS = [
  'copied_page',
  'logo',
  'password_form',
  'mail',
  'recent',
  'brand_name',
  'live_site',
] as const;

/** One piece of evidence that a look-alike is meant to deceive. */
export interface Sign {
  sign: (typeof SIGNS)[number];
  points: number;
  detail: string;
}

/** A look-alike's front page, as it was last seen. */
export interface Site {
  url: string;
  /** After redirects. */
  final_url: string;
  status: number;
  title: string | null;
  is_live: boolean;
  /** It sends visitors on to one of the company's own sites. */
  leads_home: boolean;
  has_password_form: boolean;
  brand_named: string | null;
  /** From 0 to 100, to the most similar of the company's pages. Null if none of those could be read. */
  likeness: number | null;
  resembles: string | null;
}

export interface StoredLookAlike {
  uuid: string;
  company_uuid: string;
  /** In punycode, as `original` is. */
  domain: string;
  original: string;
  kind: LookAlikeKind;
  state: (typeof LOOK_ALIKE_STATES)[number];
  /** A person said that it is the company's, which no search undoes. */
  is_claimed: boolean;
  addresses: string[];
  mail_servers: string[];
  name_servers: string[];
  registrar: string | null;
  registered_at: string | null;
  site: Site | null;
  /** What could not be checked last time. */
  note: string | null;
  signs: Sign[];
  score: number;
  first_seen_at: string;
  last_seen_at: string;
}

export interface StoredSearch {
  uuid: string;
  company_uuid: string;
  domain: string;
  status: (typeof SEARCH_STATUSES)[number];
  candidates: number;
  resolved: number;
  unknown: number;
  registered: number;
  examined: number;
  note: string | null;
  /** Only the job that carries this time may work on it. */
  requested_at: string;
  heartbeat_at: string | null;
  finished_at: string | null;
}

export interface LogoMatch {
  brand_image_uuid: string;
  image_url: string;
  /** A small copy of what the site shows, as a data address. */
  preview: string;
  likeness: number;
}

interface Added {
  uuid: Generated<string>;
  company_uuid: string;
  created_at: Generated<string>;
}

declare module '../../platform/database/tables' {
  interface Tables {
    brands: Added & { name: string };
    brand_images: Added & { media_uuid: string; label: string; hash: PerceptualHash };
    look_alike_searches: Omit<StoredSearch, 'uuid'> & { uuid: Generated<string> };
    look_alikes: StoredLookAlike;
    logo_matches: LogoMatch & {
      uuid: Generated<string>;
      company_uuid: string;
      look_alike_uuid: string;
      first_seen_at: string;
      last_seen_at: string;
    };
  }
}
