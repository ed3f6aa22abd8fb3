import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables';
import type { CheckOutcome } from '../assets/tables';
import type { Filing, Login, PlainLists } from './findings';

export interface StoredLogin extends Omit<Login, 'password'> {
  has_password: boolean;
  /** Null too where the password is someone else's, and so was not kept. */
  sealed: string | null;
}

export interface StealerLogFacts {
  filename: string;
  description: string;
  size: number | null;
  /** In the whole log, those that were not kept included. */
  entry_count: number;
}

export interface AiVerdict {
  is_safe: boolean;
  category: string;
  summary: string;
  model: string;
}

export interface AnalystVerdict {
  is_safe: boolean;
  note: string;
  user_uuid: string;
  at: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    leaked_credentials: {
      risk_uuid: string;
      company_uuid: string;
      email: string;
      /** As `breachKeyOf` gives it. */
      breach_key: string;
      breach_name: string;
      breached_at: string | null;
      providers: string[];
      lists: PlainLists;
      /** Sealed, as the hashes are. */
      passwords: string[];
      hashes: string[];
      /** Whether a password is known in cleartext. A hash alone is not. */
      has_password: boolean;
      azure: boolean;
    };
    dark_web_results: {
      risk_uuid: string;
      company_uuid: string;
      /** Null where a verified domain or a person's address matched. */
      term_uuid: string | null;
      term_label: string;
      provider: string;
      url: string | null;
      sample: string;
      dated_at: string | null;
      other: Filing | null;
      stealer_log: StealerLogFacts | null;
      logins: StoredLogin[];
      file_tree: string[];
      done_steps: Generated<string[]>;
      ai_verdict: Generated<AiVerdict | null>;
      ai_attempts: Generated<number>;
      analyst_verdict: Generated<AnalystVerdict | null>;
    };
    leak_searches: {
      company_uuid: string;
      source_key: string;
      target_digest: string;
      searched_at: string;
      outcome: CheckOutcome;
      note: string | null;
      /** The items whose content was fetched, so that none is paid for twice. */
      read_digests: string[];
      /** What those were made with, where that was the target's digest under an earlier secret key. */
      read_salt: string | null;
    };
  }
}

export type StoredCredential = Omit<Tables['leaked_credentials'], 'has_password'>;
export type StoredResult = Selectable<Tables['dark_web_results']>;
/** The columns that a provider fills, as opposed to people and the language model. */
export type ReportedResult = Omit<
  StoredResult,
  'done_steps' | 'ai_verdict' | 'ai_attempts' | 'analyst_verdict'
>;
