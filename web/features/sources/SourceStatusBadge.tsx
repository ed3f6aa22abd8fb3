import { Badge } from '@chakra-ui/react';
import type { ReactNode } from 'react';

const STATUSES = {
  OK: { label: 'OK', palette: 'low', tooltip: 'Requests are successful' },
  WARNING: {
    label: 'Warning',
    palette: 'medium',
    tooltip: 'Some requests are failing, or no requests found',
  },
  ERROR: { label: 'Error', palette: 'critical', tooltip: 'Requests are failing' },
  DISABLED: { label: 'Disabled', palette: 'unset', tooltip: 'Source is disabled' },
};

export function SourceStatusBadge({ status }: { status: keyof typeof STATUSES }): ReactNode {
  const { label, palette, tooltip } = STATUSES[status];
  return (
    <Badge colorPalette={palette} variant="surface" title={tooltip}>
      {label}
    </Badge>
  );
}
