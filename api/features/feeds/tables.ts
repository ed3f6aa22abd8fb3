import type { Generated } from 'kysely';
import type { AffectedRange } from '../../feeds/entries';

declare module '../../platform/database/tables' {
  interface Tables {
    cves: {
      cve: string;
      title: string | null;
      description: string;
      is_rejected: boolean;
      cvss_score: number | null;
    };
    cve_ranges: { cve: string; vendor: string; product: string; affected: AffectedRange };
    /** CISA's catalogue of known exploited vulnerabilities. */
    cve_exploitations: {
      cve: string;
      is_used_by_ransomware: boolean;
      required_action: string;
      added_at: string;
    };
    /** EPSS. */
    cve_forecasts: { cve: string; probability: number; percentile: number };
    breaches: {
      uuid: Generated<string>;
      key: string;
      title: string;
      domain: string | null;
      description: string;
      data_classes: string[];
      is_stealer_log: boolean;
      breached_at: string | null;
    };
    leak_posts: {
      uuid: Generated<string>;
      victim: string;
      group_name: string;
      domain: string | null;
      description: string;
      discovered_at: string;
    };
  }
}
