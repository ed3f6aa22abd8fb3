import type { Generated } from 'kysely';

export const ADDON_LABELS = ['takedown'] as const;
export type AddonLabel = (typeof ADDON_LABELS)[number];

declare module '../../platform/database/tables' {
  interface Tables {
    license_addons: {
      uuid: Generated<string>;
      company_uuid: string;
      label: AddonLabel;
      quantity: number;
      updated_at: Generated<string>;
    };
  }
}
