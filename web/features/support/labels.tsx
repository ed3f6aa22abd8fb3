import { Badge } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type {
  SupportIssueType,
  SupportRequestStatus,
} from '../../__generated__/SupportQueueScreenQuery.graphql';
import { titleCase } from '../../ui/format';

export const ISSUE_LABELS: Record<SupportIssueType, string> = {
  LOGIN_OR_MFA: 'Login or MFA',
  USERS_AND_PERMISSIONS: 'Users and permissions',
  SCOPE_AND_VERIFICATION: 'Scope and verification',
  SCANNING: 'Scanning',
  FALSE_POSITIVE: 'False positive',
  MISSED_FINDING: 'Missed finding',
  TAKEDOWN: 'Takedown',
  VIP_AND_PRIVACY: 'VIP and privacy',
  REPORTS: 'Reports',
  API_AND_INTEGRATIONS: 'API and integrations',
  BILLING_AND_LICENCE: 'Billing and licence',
  OTHER: 'Other',
};

export const ISSUE_TYPES = Object.keys(ISSUE_LABELS).filter(
  (type): type is SupportIssueType => type in ISSUE_LABELS,
);

export const SUPPORT_STATUSES = ['OPEN', 'IN_PROGRESS', 'RESOLVED', 'CLOSED'] as const;

export const STATUS_PALETTES = {
  OPEN: 'open',
  IN_PROGRESS: 'informational',
  RESOLVED: 'low',
  CLOSED: 'unset',
};

export function SupportStatusBadge({ status }: { status: SupportRequestStatus }): ReactNode {
  return <Badge colorPalette={STATUS_PALETTES[status]}>{titleCase(status)}</Badge>;
}
