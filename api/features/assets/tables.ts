import type { Generated } from 'kysely';
import type { AssetType, Port } from './hosts';

declare module '../../platform/database/tables' {
  interface Tables {
    assets: {
      uuid: Generated<string>;
      company_uuid: string;
      type: AssetType;
      value: string;
      parent_uuid: string | null;
      port: number | null;
      protocol: Port['protocol'] | null;
      service: string | null;
      fingerprint: string | null;
      source: string;
      first_seen_at: string;
      last_seen_at: string;
      created_at: Generated<string>;
    };
    asset_counts: { company_uuid: string; type: AssetType; day: string; change: number };
  }
}
