import { Badge } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Workspace } from '../../app/workspace';
import { titleCase } from '../../ui/format';

export const LEAD_STATUSES = ['NEW', 'CONTACTED', 'QUALIFIED', 'CONVERTED', 'LOST'] as const;

const PALETTES: Partial<Record<string, string>> = {
  NEW: 'informational',
  CONTACTED: 'notice',
  QUALIFIED: 'medium',
  CONVERTED: 'low',
};

export function LeadStatusBadge({ status }: { status: string }): ReactNode {
  return <Badge colorPalette={PALETTES[status] ?? 'unset'}>{titleCase(status)}</Badge>;
}

export function marketingTabs({ path }: Workspace): [string, string][] {
  return [
    ['Leads', path('marketing')],
    ['Forms', path('marketing/forms')],
  ];
}
