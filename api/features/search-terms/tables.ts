import type { Generated } from 'kysely';

/** Where a term is looked for. */
export const CHANNELS = ['both', 'dark_web', 'surface_web'] as const;
export type Channel = (typeof CHANNELS)[number];

declare module '../../platform/database/tables' {
  interface Tables {
    search_terms: {
      uuid: Generated<string>;
      company_uuid: string;
      /** Null for the company's own. */
      vip_profile_uuid: string | null;
      label: string;
      channel: Channel;
      created_at: Generated<string>;
    };
  }
}
