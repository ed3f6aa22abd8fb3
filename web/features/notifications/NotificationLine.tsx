import { Box, Circle, Flex, Text, VisuallyHidden } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { NotificationLine_notification$key } from '../../__generated__/NotificationLine_notification.graphql';
import { useWorkspace } from '../../app/workspace';
import { SeverityBadge } from '../../ui/badges';
import { Time } from '../../ui/displays';

const fragment = graphql`
  fragment NotificationLine_notification on Notification {
    title
    description
    assetName
    severity
    isRead
    createdAt
    company {
      uuid
      name
    }
  }
`;

export function NotificationLine({
  notification,
}: {
  notification: NotificationLine_notification$key;
}): ReactNode {
  const { title, description, assetName, severity, isRead, createdAt, company } = useFragment(
    fragment,
    notification,
  );
  const isOwn = useWorkspace().viewer.company?.uuid === company?.uuid;
  const details = [!isOwn && company?.name, description, assetName].filter(Boolean).join(' · ');
  return (
    <Flex align="center" gap="3" flex="1" minW="0" fontSize="sm">
      <Circle size="2" bg={isRead ? 'transparent' : 'brand.solid'}>
        {!isRead && <VisuallyHidden>Unread:</VisuallyHidden>}
      </Circle>
      <Box flex="1" minW="0">
        <Text fontWeight={isRead ? 'normal' : 'semibold'} truncate>
          {title}
        </Text>
        <Text color="fg.muted" fontSize="xs" truncate title={details}>
          {details}
        </Text>
      </Box>
      {severity && <SeverityBadge severity={severity} />}
      <Box color="fg.muted" fontSize="xs" minW="20" textAlign="end" whiteSpace="nowrap">
        <Time value={createdAt} />
      </Box>
    </Flex>
  );
}
