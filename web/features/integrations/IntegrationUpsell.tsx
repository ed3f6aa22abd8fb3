import { MessagesSquare, SquareKanban, Webhook } from 'lucide-react';
import type { ReactNode } from 'react';
import { Upsell } from '../../ui/Upsell';

const BENEFITS = [
  [
    MessagesSquare,
    'Slack and Teams',
    'The changes that you choose, in the channel that acts on them.',
  ],
  [SquareKanban, 'Jira tickets', 'One for each risk, with its fix. Closing it starts a retest.'],
  [Webhook, 'Signed webhooks', 'For a SIEM or your own code, with retries and a delivery log.'],
] as const;

export function IntegrationUpsell(): ReactNode {
  return (
    <Upsell
      title="Upgrade to send alerts to your own tools"
      hint="Every paid licence has integrations: ask your provider to upgrade."
      benefits={BENEFITS}
    />
  );
}
