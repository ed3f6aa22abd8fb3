import type { Severity } from '../severities/severity';

/** The changes of state that people and integrations are told of. */
export const ALERT_KINDS = [
  'new',
  'reopened',
  'escalated',
  'overdue',
  'assigned',
  'commented',
  'takedown_moved',
  'supplier_downgraded',
] as const;
export type AlertKind = (typeof ALERT_KINDS)[number];

/** One change, as one reader may know of it. Its texts are users' own, and plain. */
export interface Alert {
  /** Its event's. */
  uuid: string;
  kind: AlertKind;
  company: { uuid: string; name: string };
  subject: { type: 'risk' | 'takedown' | 'supplier'; uuid: string; name: string };
  description: string;
  asset: string | null;
  severity: Severity | null;
  /** Who caused it. Null for the product itself. */
  user_uuid: string | null;
  /** Within the web app. */
  path: string;
  created_at: string;
}

/** More alerts than this at once are told as one summary. */
export const MAX_SINGLE_ALERTS = 10;

/** Events that are told together, once. A first scan or a large import is one batch. */
export interface AlertBatch {
  /** The same however often the batch is worked on. */
  uuid: string;
  companyUuid: string;
  eventUuids: string[];
}
