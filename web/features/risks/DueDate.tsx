import { Text } from '@chakra-ui/react';
import { formatDistanceToNowStrict, parseISO } from 'date-fns';
import type { ReactNode } from 'react';
import type { Status } from '../../ui/badges';
import { Time } from '../../ui/displays';
import { formatDateTime } from '../../ui/format';
import { ACTIVE_STATUSES } from './filter';

interface Deadline {
  status: Status;
  dueAt: string | null | undefined;
  isOverdue: boolean;
}

export function DueDate({ status, dueAt, isOverdue }: Deadline): ReactNode {
  if (!dueAt || !ACTIVE_STATUSES.includes(status))
    return (
      <Text as="span" color="fg.muted">
        –
      </Text>
    );
  if (!isOverdue) return <Time value={dueAt} />;
  return (
    <Text
      as="span"
      color="critical.fg"
      fontWeight="medium"
      title={`Was due ${formatDateTime(dueAt)}`}
    >
      {formatDistanceToNowStrict(parseISO(dueAt))} late
    </Text>
  );
}
