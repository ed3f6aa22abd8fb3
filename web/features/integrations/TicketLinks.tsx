import { Link, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { TicketLinks_tickets$key } from '../../__generated__/TicketLinks_tickets.graphql';
import { formatDateTime } from '../../ui/format';

const fragment = graphql`
  fragment TicketLinks_tickets on RiskTicket @relay(plural: true) {
    key
    url
    closedAt
    note
  }
`;

export function TicketLinks({ tickets }: { tickets: TicketLinks_tickets$key }): ReactNode {
  return useFragment(fragment, tickets).map(({ key, url, closedAt, note }, index) => (
    <Stack key={index} gap="0" align="start">
      <Link href={url} target="_blank" rel="noopener noreferrer" color="informational.fg">
        {key}
      </Link>
      {closedAt && (
        <Text color="fg.muted" fontSize="xs">
          Closed {formatDateTime(closedAt)}. {note}
        </Text>
      )}
    </Stack>
  ));
}
