import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables';
import type { MAIL_STATUSES } from '../../platform/mail/tables';

export const TAKEDOWN_STATUSES = ['open', 'started', 'finished'] as const;
export type TakedownStatus = (typeof TAKEDOWN_STATUSES)[number];

export const TAKEDOWN_OUTCOMES = ['taken_down', 'not_removed', 'withdrawn'] as const;
export type TakedownOutcome = (typeof TAKEDOWN_OUTCOMES)[number];

export const WEBSITE_STATUSES = [
  'serving',
  'mail_only',
  'suspended',
  'removed',
  'not_listening',
  'no_address',
  'unknown',
  'set_by_hand',
] as const;
export type WebsiteStatus = (typeof WEBSITE_STATUSES)[number];

export const GATHERING_STATUSES = ['complete', 'partial', 'failed', 'skipped'] as const;

export const EVIDENCE_PARTS = [
  'screenshot',
  'page',
  'certificate',
  'dns',
  'domain_record',
  'host_record',
] as const;
export type EvidencePart = (typeof EVIDENCE_PARTS)[number];
export const EVIDENCE_OUTCOMES = ['gathered', 'failed', 'skipped'] as const;

/** Who can take a site down. */
export const PARTIES = ['registrar', 'host'] as const;
export type Party = (typeof PARTIES)[number];

export interface Fact {
  label: string;
  value: string;
}

export interface AbuseContact {
  party: Party;
  name: string | null;
  /** The domain that it registered, or the address that it hosts. */
  resource: string;
  /** The likeliest first. */
  emails: string[];
  phones: string[];
}

export type StoredTakedown = Selectable<Tables['takedowns']>;

declare module '../../platform/database/tables' {
  interface Tables {
    takedowns: {
      uuid: Generated<string>;
      company_uuid: string;
      url: string;
      host: string;
      /** Equal for spellings of the same URL. */
      url_key: string;
      risk_uuid: string | null;
      risk_type_uuid: string | null;
      requester_uuid: string | null;
      additional_information: Fact[];
      status: Generated<TakedownStatus>;
      outcome: TakedownOutcome | null;
      outcome_note: string | null;
      started_at: string | null;
      finished_at: string | null;
      whois: string | null;
      contacts: Generated<AbuseContact[]>;
      /** The number of the last gathering that was asked for. */
      evidence_run: Generated<number>;
      evidence_requested_at: string | null;
      /** Null while it is under way. */
      evidence_gathering_status: (typeof GATHERING_STATUSES)[number] | null;
      /** Null when the last check could not tell. */
      is_live: boolean | null;
      /** The last answer that was not null, by which a return is noticed. */
      was_live: boolean | null;
      website_status: WebsiteStatus | null;
      website_note: string | null;
      checked_at: string | null;
      check_requested_at: string | null;
      /** Set from a return until it is offline again. */
      came_back_at: string | null;
      created_at: Generated<string>;
      updated_at: Generated<string>;
    };
    takedown_evidence: {
      uuid: Generated<string>;
      company_uuid: string;
      takedown_uuid: string;
      run: number;
      part: EvidencePart;
      outcome: (typeof EVIDENCE_OUTCOMES)[number];
      note: string | null;
      facts: Fact[];
      media_uuid: string | null;
      gathered_at: string;
    };
    takedown_notices: {
      uuid: Generated<string>;
      company_uuid: string;
      takedown_uuid: string;
      party: Party;
      recipient: string;
      subject: string;
      body: string;
      sender_uuid: string | null;
      mail_uuid: string | null;
      /** This and the next two follow its row in `mails`, by a trigger. */
      status: (typeof MAIL_STATUSES)[number];
      error: string | null;
      sent_at: string | null;
      created_at: Generated<string>;
    };
  }
}
