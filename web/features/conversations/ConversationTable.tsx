import { Badge, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useNavigate } from 'react-router';
import type { ConversationTable_conversations$key } from '../../__generated__/ConversationTable_conversations.graphql';
import { AppLink } from '../../ui/AppLink';
import { Time } from '../../ui/displays';
import { titleCase } from '../../ui/format';
import { SecondLine } from '../../ui/table/cells';
import { DataTable } from '../../ui/table/DataTable';
import type { Opening } from './opening';

const fragment = graphql`
  fragment ConversationTable_conversations on Conversation @relay(plural: true) {
    id
    subject
    subjectUuid
    isWithVip
    status
    isInternal
    excerpt
    authorName
    writtenAt
    company {
      uuid
      name
    }
  }
`;

const PALETTES = { WAITING: 'high', ANSWERED: 'low', CLOSED: 'unset' };

export function ConversationTable({
  conversations,
}: {
  conversations: ConversationTable_conversations$key;
}): ReactNode {
  const navigate = useNavigate();
  const rows = useFragment(fragment, conversations).map((row) => {
    const { company, subjectUuid, isWithVip } = row;
    const screen = isWithVip ? `vip-profiles/${subjectUuid}/messages` : `risks/${subjectUuid}`;
    const opening: Opening = row.isInternal ? 'note' : 'comment';
    return { ...row, opening, to: company && `/company/${company.uuid}/${screen}` };
  });
  return (
    <DataTable
      label="Conversations"
      rows={rows}
      onOpen={({ to, opening }) => void (to && navigate(to, { state: opening }))}
      columns={[
        {
          header: 'About',
          width: '30%',
          cell: ({ to, opening, subject, company, isWithVip }) => (
            <>
              {to ? (
                <AppLink to={to} state={opening} display="block" fontWeight="medium" truncate>
                  {subject}
                </AppLink>
              ) : (
                <Text truncate>{subject}</Text>
              )}
              <SecondLine>
                {company?.name} · {isWithVip ? 'VIP' : 'Risk'}
              </SecondLine>
            </>
          ),
        },
        {
          header: 'Last Message',
          cell: ({ excerpt, authorName }) => (
            <>
              <Text truncate>{excerpt}</Text>
              <SecondLine>{authorName ?? 'A former user'}</SecondLine>
            </>
          ),
        },
        {
          header: 'Status',
          width: '44',
          cell: ({ status, isInternal }) => (
            <HStack gap="1.5">
              <Badge colorPalette={PALETTES[status]}>{titleCase(status)}</Badge>
              {isInternal && <Badge colorPalette="medium">Internal</Badge>}
            </HStack>
          ),
        },
        { header: 'Written', width: '36', cell: ({ writtenAt }) => <Time value={writtenAt} /> },
      ]}
    />
  );
}
