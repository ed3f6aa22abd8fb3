import type { Generated } from 'kysely';

export const ISSUE_TYPES = [
  'login_or_mfa',
  'users_and_permissions',
  'scope_and_verification',
  'scanning',
  'false_positive',
  'missed_finding',
  'takedown',
  'vip_and_privacy',
  'reports',
  'api_and_integrations',
  'billing_and_licence',
  'other',
] as const;

export const SUPPORT_STATUSES = ['open', 'in_progress', 'resolved', 'closed'] as const;

declare module '../../platform/database/tables' {
  interface Tables {
    support_requests: {
      uuid: Generated<string>;
      number: Generated<number>;
      company_uuid: string | null;
      user_uuid: string | null;
      was_signed_in: boolean;
      sender_key: string;
      name: string | null;
      email: string | null;
      issue_type: (typeof ISSUE_TYPES)[number];
      summary: string;
      description: string;
      status: Generated<(typeof SUPPORT_STATUSES)[number]>;
      created_at: Generated<string>;
      updated_at: Generated<string>;
    };
  }
}
