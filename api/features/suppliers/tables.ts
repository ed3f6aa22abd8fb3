import type { Generated } from 'kysely';
import type { Accreditation } from '../supplier-ratings/tables';

/** Least first. */
export const IMPACTS = ['minimal', 'moderate', 'high'] as const;
export const DISPUTE_STATES = ['open', 'upheld', 'declined'] as const;

declare module '../../platform/database/tables' {
  interface Tables {
    suppliers: {
      uuid: Generated<string>;
      company_uuid: string;
      assessment_uuid: string;
      name: string;
      business_impact: (typeof IMPACTS)[number] | null;
      notes: Generated<string>;
      owner_uuid: string | null;
      review_on: string | null;
      created_at: Generated<string>;
      updated_at: Generated<string>;
    };
    supplier_accreditations: {
      uuid: Generated<string>;
      company_uuid: string | null;
      assessment_uuid: string;
      accreditation: Accreditation;
      url: string;
      expires_on: string;
    };
    supplier_products: {
      uuid: Generated<string>;
      company_uuid: string;
      supplier_uuid: string;
      name: string;
      /** `vendor:product`. */
      cpe: string;
      version: string | null;
      /** Some stored CVE names the product, in whatever version. */
      is_known: boolean;
      cves: string[];
      kev_cves: string[];
      severity: number | null;
      created_at: Generated<string>;
    };
    supplier_disputes: {
      uuid: Generated<string>;
      company_uuid: string;
      supplier_uuid: string;
      finding_uuid: string;
      reason: string;
      status: Generated<(typeof DISPUTE_STATES)[number]>;
      answer: string | null;
      created_at: Generated<string>;
      decided_at: string | null;
    };
  }
}
