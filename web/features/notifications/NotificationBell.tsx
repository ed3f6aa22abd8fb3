import { Circle, Menu, Text } from '@chakra-ui/react';
import { Bell } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { fetchQuery, graphql, useLazyLoadQuery, useRelayEnvironment } from 'react-relay';
import { Link } from 'react-router';
import type { NotificationBellLatestQuery } from '../../__generated__/NotificationBellLatestQuery.graphql';
import type { Change } from '../../app/live/stream';
import { useLiveQuery } from '../../app/live/use-live-query';
import { useWorkspace } from '../../app/workspace';
import { IconAction } from '../../ui/IconAction';
import { DropMenu } from '../../ui/menus';
import { NotificationLine } from './NotificationLine';
import { useMarks } from './use-marks';

const countQuery = graphql`
  query NotificationBellCountQuery {
    viewer {
      unreadNotificationCount
    }
  }
`;

const latestQuery = graphql`
  query NotificationBellLatestQuery {
    viewer {
      notifications(first: 5) {
        nodes {
          id
          path
          isRead
          ...NotificationLine_notification
        }
      }
    }
  }
`;

const MAX_SHOWN_COUNT = 99;

export function isNotification({ type }: Change): boolean {
  return type === 'NOTIFICATION';
}

function Note({ children }: { children: string }): ReactNode {
  return (
    <Text w="md" p="4" color="fg.muted" fontSize="sm" textAlign="center">
      {children}
    </Text>
  );
}

function Latest(): ReactNode {
  const { viewer } = useLazyLoadQuery<NotificationBellLatestQuery>(
    latestQuery,
    {},
    { fetchPolicy: 'store-only' },
  );
  useLiveQuery(latestQuery, {}, isNotification);
  const { mark, markAllRead } = useMarks();
  const hasUnread = Boolean(useWorkspace().viewer.unreadNotificationCount);
  const latest = viewer?.notifications?.nodes ?? [];
  if (latest.length === 0) return <Note>Nothing to report.</Note>;
  return (
    <>
      {latest.map((one) => (
        <Menu.Item key={one.id} value={one.id} w="md" asChild>
          <Link to={one.path} onClick={() => !one.isRead && mark(one.id, true)}>
            <NotificationLine notification={one} />
          </Link>
        </Menu.Item>
      ))}
      <Menu.Separator />
      {hasUnread && (
        <Menu.Item value="read" closeOnSelect={false} onClick={() => markAllRead(latest)}>
          Mark all as read
        </Menu.Item>
      )}
    </>
  );
}

/** Loads without suspending or throwing, as either would take the whole shell with it. */
function LatestOnceLoaded(): ReactNode {
  const environment = useRelayEnvironment();
  const [note, setNote] = useState<string | null>('Loading…');
  useEffect(() => {
    const loading = fetchQuery(environment, latestQuery, {}).subscribe({
      complete: () => setNote(null),
      error: () => setNote('Failed to load content.'),
    });
    return () => loading.unsubscribe();
  }, [environment]);
  return note ? <Note>{note}</Note> : <Latest />;
}

export function NotificationBell(): ReactNode {
  const { viewer, path } = useWorkspace();
  const count = viewer.unreadNotificationCount ?? 0;
  useLiveQuery(countQuery, {}, isNotification);
  const trigger = (
    <IconAction label={count > 0 ? `Notifications, ${count} unread` : 'Notifications'}>
      <Bell />
      {count > 0 && (
        <Circle
          aria-hidden
          position="absolute"
          top="0"
          insetEnd="0"
          h="4"
          minW="4"
          px="1"
          bg="brand.solid"
          color="brand.contrast"
          fontSize="2xs"
          fontWeight="semibold"
        >
          {count > MAX_SHOWN_COUNT ? `${MAX_SHOWN_COUNT}+` : count}
        </Circle>
      )}
    </IconAction>
  );
  return (
    <DropMenu trigger={trigger}>
      <LatestOnceLoaded />
      <Menu.Item value="all" asChild>
        <Link to={path('notifications')}>View all notifications</Link>
      </Menu.Item>
    </DropMenu>
  );
}
