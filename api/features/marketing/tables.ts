import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables';
import type { LiveReport } from '../live-risks/schemas';

export const LEAD_STATUSES = ['new', 'contacted', 'qualified', 'converted', 'lost'] as const;
export const FIELD_MODES = ['hidden', 'optional', 'required'] as const;
/** A form always asks for a name and an email address too. */
export const OPTIONAL_FIELDS = ['company_name', 'domain', 'telephone'] as const;
export type OptionalField = (typeof OPTIONAL_FIELDS)[number];

export type StoredForm = Selectable<Tables['lead_forms']>;
export type StoredLead = Selectable<Tables['leads']>;

declare module '../../platform/database/tables' {
  interface Tables {
    lead_forms: {
      uuid: Generated<string>;
      company_uuid: string;
      name: string;
      public_key: string;
      fields: Record<OptionalField, (typeof FIELD_MODES)[number]>;
      branding: {
        heading: string;
        introduction: string;
        button_label: string;
        thank_you: string;
        mode: 'light' | 'dark';
        shows_logo: boolean;
      };
      allowed_origins: string[];
      consent_text: string;
      recipients: string[];
      enabled: boolean;
      created_at: Generated<string>;
    };
    leads: {
      uuid: Generated<string>;
      /** The seller. */
      company_uuid: string;
      form_uuid: string | null;
      first_name: string;
      last_name: string;
      email: string;
      telephone: string | null;
      company_name: string | null;
      domain: string | null;
      /** What they agreed to, at `created_at`. */
      consent_text: string;
      status: Generated<(typeof LEAD_STATUSES)[number]>;
      notes: Generated<string>;
      child_company_uuid: string | null;
      created_at: Generated<string>;
    };
    lead_previews: {
      lead_uuid: string;
      uuid: string;
      company_uuid: string;
      domain: string;
      report: LiveReport;
      error: string | null;
      created_at: string;
      finished_at: string | null;
    };
  }
}
