import type { Permission } from '../../platform/access/permissions';

export const CHANGE_TYPES = [
  'risk',
  'comment',
  'asset',
  'takedown',
  'person',
  'supplier',
  'attack_vector',
  'company',
  'scan',
  'scanner_run',
  'import',
  'notification',
] as const;
export type ChangeType = (typeof CHANGE_TYPES)[number];

/** What the list of each type needs. Every user reads their own company. */
export const NEEDS: Record<ChangeType, Permission | null> = {
  risk: 'risks:viewAny',
  comment: 'risks:viewAny',
  asset: 'assets:viewAny',
  takedown: 'takedowns:viewAny',
  person: 'people:viewAny',
  supplier: 'suppliers:viewAny',
  attack_vector: 'attackVectors:viewAny',
  company: null,
  scan: 'assets:viewAny',
  scanner_run: 'assets:viewAny',
  import: 'risks:viewAny',
  notification: 'risks:viewAny',
};

declare module '../../platform/database/tables' {
  interface Tables {
    changes: {
      uuid: string;
      company_uuid: string;
      type: ChangeType;
      risk_uuid: string | null;
      position: number;
      first_position: number;
      is_deleted: boolean;
      is_internal: boolean;
      changed_at: string;
    };
  }
}
