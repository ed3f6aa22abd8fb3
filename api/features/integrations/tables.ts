import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables';
import { ALERT_KINDS, type AlertKind } from '../alerts/alert';
import type { Severity } from '../severities/severity';

export const INTEGRATION_KINDS = ['webhook', 'slack', 'teams', 'jira'] as const;
export type IntegrationKind = (typeof INTEGRATION_KINDS)[number];

export const TOPICS = [...ALERT_KINDS, 'summary', 'test'] as const;
export type Topic = (typeof TOPICS)[number];

/** `dropped` was not sent, because it may no longer be. */
export const DELIVERY_STATUSES = ['queued', 'delivered', 'failed', 'dropped'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export interface AlertRule {
  kinds: AlertKind[];
  min_severity: Severity;
}

export interface JiraProject {
  site: string;
  email: string;
  project_key: string;
  issue_type: string;
}

export interface Attempt {
  at: string;
  http_status: number | null;
  note: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    integrations: {
      uuid: string;
      company_uuid: string;
      organisation_uuid: string | null;
      grantee_uuid: string | null;
      kind: IntegrationKind;
      name: string;
      enabled: boolean;
      host: string;
      jira: JiraProject | null;
      sealed: string;
      rules: AlertRule[];
      problem: string | null;
      busy_until: string | null;
      created_at: Generated<string>;
    };
    integration_deliveries: {
      uuid: Generated<string>;
      company_uuid: string;
      integration_uuid: string;
      child_company_uuid: string;
      source_uuid: string;
      topic: Topic;
      event_uuids: string[];
      status: Generated<DeliveryStatus>;
      /** Since it was queued or replayed. */
      tries: Generated<number>;
      attempts: Generated<Attempt[]>;
      next_attempt_at: Generated<string | null>;
      created_at: Generated<string>;
    };
    risk_tickets: {
      uuid: Generated<string>;
      company_uuid: string;
      risk_uuid: string;
      integration_uuid: string | null;
      issue_id: string;
      key: string;
      url: string;
      closed_at: string | null;
      /** What followed its closing. */
      note: string | null;
      created_at: Generated<string>;
    };
  }
}

export type StoredIntegration = Selectable<Tables['integrations']>;
export type StoredDelivery = Selectable<Tables['integration_deliveries']>;
