import { Badge } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { MailStatus } from '../../__generated__/MailDrawer_mail.graphql';
import { titleCase } from '../../ui/format';

const PALETTES: Record<MailStatus, string> = {
  QUEUED: 'informational',
  HELD: 'medium',
  SENT: 'low',
  FAILED: 'critical',
};

export function MailStatusBadge({ status }: { status: MailStatus }): ReactNode {
  return (
    <Badge colorPalette={PALETTES[status]} variant="surface">
      {titleCase(status)}
    </Badge>
  );
}
