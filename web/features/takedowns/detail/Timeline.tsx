import { Center, Flex, Stack, Text } from '@chakra-ui/react';
import {
  Camera,
  CircleCheck,
  Flag,
  Gavel,
  Globe,
  Mail,
  Pencil,
  Play,
  TriangleAlert,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { Timeline_takedown$key } from '../../../__generated__/Timeline_takedown.graphql';
import { defangWithin } from '../../../ui/defang';
import { Time } from '../../../ui/displays';
import { Panel } from '../../../ui/Panel';
import { SentNotice } from './SentNotice';

const MARKS: Record<string, [icon: LucideIcon, palette?: string]> = {
  'takedown.requested': [Gavel],
  'takedown.evidence_gathered': [Camera],
  'takedown.started': [Play],
  'takedown.returned': [Undo2],
  'takedown.notice_written': [Mail, 'informational'],
  'takedown.online': [Globe],
  'takedown.offline': [CircleCheck, 'low'],
  'takedown.came_back': [TriangleAlert, 'high'],
  'takedown.finished': [Flag, 'low'],
};

const fragment = graphql`
  fragment Timeline_takedown on Takedown {
    host
    timeline {
      event
      description
      note
      actorName
      createdAt
      notice {
        ...SentNotice_notice
      }
    }
  }
`;

export function Timeline({ takedown }: { takedown: Timeline_takedown$key }): ReactNode {
  const { host, timeline } = useFragment(fragment, takedown);
  return (
    <Panel title="Timeline">
      <Stack as="ol" gap="0">
        {timeline?.map(({ event, description, note, actorName, createdAt, notice }, index) => {
          const [Icon, palette] = MARKS[event] ?? [Pencil];
          const isLast = index === timeline.length - 1;
          return (
            // Counted from the oldest, so that a new entry does not take another's place.
            <Flex as="li" key={timeline.length - index} gap="3">
              <Stack gap="0" align="center">
                <Center
                  boxSize="6"
                  rounded="full"
                  bg={palette ? `${palette}.subtle` : 'bg.muted'}
                  color={palette ? `${palette}.fg` : 'fg.muted'}
                >
                  <Icon size={13} />
                </Center>
                {!isLast && <Flex flex="1" borderStartWidth="1px" />}
              </Stack>
              <Stack gap="0.5" minW="0" pb={isLast ? '0' : '4'}>
                <Text fontWeight="medium">{description}</Text>
                <Text color="fg.muted" fontSize="xs">
                  <Time value={createdAt} />
                  {actorName && ` · ${actorName}`}
                </Text>
                {note && (
                  <Text fontSize="xs" overflowWrap="anywhere" lineClamp="6">
                    {defangWithin(note, host)}
                  </Text>
                )}
                {notice && <SentNotice notice={notice} />}
              </Stack>
            </Flex>
          );
        })}
      </Stack>
    </Panel>
  );
}
