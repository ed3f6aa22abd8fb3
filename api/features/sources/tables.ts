import type { Generated } from 'kysely';
import type { SourceKey } from '../../platform/settings';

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
      key: SourceKey;
      enabled: Generated<boolean>;
      last_checked_at: string | null;
      last_succeeded_at: string | null;
      /** Null when the last request succeeded. */
      last_error: string | null;
      ranges: ProviderRange[] | null;
    };
  }
}
