import { Box, Button, Flex } from '@chakra-ui/react';
import { Bell, CheckCheck, Mail, MailOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData } from 'react-router';
import type { NotificationsScreenQuery } from '../../__generated__/NotificationsScreenQuery.graphql';
import { useLiveScreen } from '../../app/live/use-live-query';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { IconAction } from '../../ui/IconAction';
import { LinkTabs } from '../../ui/LinkTabs';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { Pagination } from '../../ui/table/Pagination';
import { tableVariables } from '../../ui/table/view';
import { isNotification } from './NotificationBell';
import { NotificationLine } from './NotificationLine';
import { useMarks } from './use-marks';

const query = graphql`
  query NotificationsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $isUnread: Boolean
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    viewer {
      unreadNotificationCount
      notifications(isUnread: $isUnread, first: $first, page: $page) {
        totalCount
        pageInfo {
          currentPage
          lastPage
        }
        nodes {
          id
          title
          path
          isRead
          ...NotificationLine_notification
        }
      }
    }
  }
`;

export const loader = screenLoader<NotificationsScreenQuery>(query, ({ url }) => {
  const { first, page } = tableVariables(url, [{ key: 'CREATED_AT', direction: 'DESC' }]);
  return { first, page, isUnread: url.searchParams.get('show') === 'unread' ? true : null };
});

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<NotificationsScreenQuery>>();
  const { viewer } = usePreloadedQuery<NotificationsScreenQuery>(query, queryRef);
  const { path } = useWorkspace();
  const { mark, markAllRead } = useMarks();
  useLiveScreen(isNotification);
  const list = viewer?.notifications;
  const rows = list?.nodes ?? [];
  const isUnread = Boolean(queryRef.variables.isUnread);
  const actions = (
    <>
      <Button size="sm" variant="outline" asChild>
        <Link to={path('settings/notifications')}>Email settings</Link>
      </Button>
      <Button
        size="sm"
        colorPalette="brand"
        disabled={!viewer?.unreadNotificationCount}
        onClick={() => markAllRead(rows)}
      >
        <CheckCheck /> Mark all as read
      </Button>
    </>
  );
  return (
    <Screen
      title="Notifications"
      description="What has changed in the last 90 days."
      actions={actions}
    >
      <LinkTabs
        label="Notifications"
        tabs={[
          { label: 'All', to: path('notifications'), isCurrent: !isUnread },
          { label: 'Unread', to: path('notifications?show=unread'), isCurrent: isUnread },
        ]}
      />
      <Panel flush>
        {list && rows.length > 0 ? (
          <>
            <Box as="ul" aria-label="Notifications">
              {rows.map((one) => (
                <Flex
                  as="li"
                  key={one.id}
                  align="center"
                  gap="3"
                  px="4"
                  py="2.5"
                  borderBottomWidth="1px"
                  borderColor="border.muted"
                  _hover={{ bg: 'bg.subtle' }}
                >
                  <AppLink
                    to={one.path}
                    display="flex"
                    flex="1"
                    minW="0"
                    _hover={{ textDecoration: 'none' }}
                    onClick={() => !one.isRead && mark(one.id, true)}
                  >
                    <NotificationLine notification={one} />
                  </AppLink>
                  <IconAction
                    label={`Mark ${one.title} as ${one.isRead ? 'unread' : 'read'}`}
                    onClick={() => mark(one.id, !one.isRead)}
                  >
                    {one.isRead ? <Mail /> : <MailOpen />}
                  </IconAction>
                </Flex>
              ))}
            </Box>
            <Pagination totalCount={list.totalCount} pageInfo={list.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<Bell />}
            title={isUnread ? 'You have read everything' : 'Nothing to report.'}
            hint="New, reopened, escalated and overdue risks appear here, with assignments, comments, takedowns and downgraded suppliers."
          />
        )}
      </Panel>
    </Screen>
  );
}
