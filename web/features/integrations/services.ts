import { Hash, MessagesSquare, SquareKanban, Webhook } from 'lucide-react';
import type { AlertRuleKind } from '../../__generated__/IntegrationDrawer_integration.graphql';
import type { Severity } from '../../ui/badges';

export const KINDS = ['SLACK', 'TEAMS', 'JIRA', 'WEBHOOK'] as const;
export type Kind = (typeof KINDS)[number];

export const SERVICES = {
  SLACK: {
    name: 'Slack',
    Icon: Hash,
    purpose: 'Post alerts to a channel.',
    urlLabel: 'Webhook address',
    urlHint:
      'In your Slack app, turn on Incoming Webhooks, add one to a channel and copy its address.',
  },
  TEAMS: {
    name: 'Microsoft Teams',
    Icon: MessagesSquare,
    purpose: 'Post cards through a workflow.',
    urlLabel: 'Workflow address',
    urlHint: "In the channel's Workflows, add one that posts when a webhook request is received.",
  },
  JIRA: {
    name: 'Jira Cloud',
    Icon: SquareKanban,
    purpose: 'A ticket for each risk, retested when it is closed.',
    urlLabel: 'Site',
    urlHint: 'Such as https://your-team.atlassian.net. It cannot be changed later.',
  },
  WEBHOOK: {
    name: 'Webhook',
    Icon: Webhook,
    purpose: 'Signed JSON, for a SIEM or your own code.',
    urlLabel: 'Address',
    urlHint: 'Requests are signed by the Standard Webhooks scheme.',
  },
};

export const CHANGES: Record<AlertRuleKind, string> = {
  NEW: 'New',
  REOPENED: 'Reopened',
  ESCALATED: 'Escalated',
  OVERDUE: 'Overdue',
  ASSIGNED: 'Assigned',
  COMMENTED: 'Commented',
  TAKEDOWN_MOVED: 'Takedown moved',
  SUPPLIER_DOWNGRADED: 'Supplier downgraded',
};

export const THRESHOLDS: Record<Severity, string> = {
  CRITICAL: 'Critical only',
  HIGH: 'High or worse',
  MEDIUM: 'Medium or worse',
  LOW: 'Low or worse',
  INFORMATIONAL: 'Any severity',
};
