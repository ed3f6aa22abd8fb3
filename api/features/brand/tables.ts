import type { Generated } from 'kysely';

export const SEARCH_STATUSES = ['queued', 'running', 'complete', 'failed'] as const;

/** `gone`: it has left DNS. `ours`: the company owns it. */
export const LOOK_ALIKE_STATES = ['registered', 'gone', 'ours'] as const;

declare module '../../platform/database/tables' {
  interface Tables {
    brands: {
      uuid: Generated<string>;
      company_uuid: string;
      name: string;
      created_at: Generated<string>;
    };
    brand_images: {
      uuid: Generated<string>;
      company_uuid: string;
      media_uuid: string;
      label: string;
      hash: object;
      created_at: Generated<string>;
    };
  }
}
