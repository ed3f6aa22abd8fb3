import type { Generated } from 'kysely';
import type { SourceKey } from '../../platform/settings/sources';

export interface ProviderRange {
  cidr: string;
  /** Such as `Cloudflare` or `AWS EC2`. */
  provider: string;
  /** Its addresses serve many customers at once. */
  isShared: boolean;
}

declare module '../../platform/database/tables' {
  interface Tables {
    sources: {
      uuid: Generated<string>;
      key: SourceKey;
      enabled: Generated<boolean>;
      visible_in_admin: Generated<boolean>;
      visible_to_customers: Generated<boolean>;
      last_checked_at: string | null;
      last_succeeded_at: string | null;
      /** Null when the last request succeeded. */
      last_error: string | null;
      ranges: ProviderRange[] | null;
    };
    source_requests: {
      uuid: Generated<string>;
      company_uuid: string | null;
      source_key: SourceKey;
      target: string;
      response_status_code: number | null;
      response_body: string;
      duration_ms: number;
      created_at: string;
    };
  }
}
