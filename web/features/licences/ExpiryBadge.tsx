import { Badge } from '@chakra-ui/react';
import { differenceInCalendarDays, parseISO } from 'date-fns';
import type { ReactNode } from 'react';
import { useWorkspace } from '../../app/workspace';
import { countOf, formatDateTime } from '../../ui/format';

const WARNED_DAYS = 30;

/** Counts down a trial, and the last month of a paid licence. */
export function ExpiryBadge(): ReactNode {
  const { company, viewer } = useWorkspace();
  const { tier, expiresAt } = company?.licence ?? {};
  if (!expiresAt || viewer.vipPersonUuid) return null;
  const days = differenceInCalendarDays(parseISO(expiresAt), new Date());
  if (days > WARNED_DAYS) return null;
  return (
    <Badge
      colorPalette={days <= 7 ? 'high' : 'informational'}
      variant="surface"
      size="md"
      title={formatDateTime(expiresAt)}
    >
      {tier === 'TRIAL' ? 'Trial' : 'Licence'} ends{' '}
      {days > 0 ? `in ${countOf(days, 'day')}` : 'today'}
    </Badge>
  );
}
