import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { TakedownCard_takedown$key } from '../../../__generated__/TakedownCard_takedown.graphql';
import { useWorkspace } from '../../../app/workspace';
import { AppLink } from '../../../ui/AppLink';
import { Defanged } from '../../../ui/Defanged';
import { Time } from '../../../ui/displays';
import { titleCase } from '../../../ui/format';
import { TakedownBadges } from '../badges';

const fragment = graphql`
  fragment TakedownCard_takedown on Takedown {
    uuid
    url
    status
    cameBackAt
    createdAt
    startedAt
    finishedAt
    type {
      name
    }
    ...badges_takedown
  }
`;

interface TakedownCardProps {
  takedown: TakedownCard_takedown$key;
  controls?: ReactNode;
}

export function TakedownCard({ takedown: takedownKey, controls }: TakedownCardProps): ReactNode {
  const takedown = useFragment(fragment, takedownKey);
  const { path } = useWorkspace();
  const { status } = takedown;
  const since = {
    OPEN: takedown.createdAt,
    STARTED: takedown.startedAt,
    FINISHED: takedown.finishedAt,
  }[status];
  return (
    <Box
      p="3"
      pt="2.5"
      bg="bg.panel"
      borderWidth="1px"
      borderColor={takedown.cameBackAt ? 'high.border' : 'border.emphasized'}
      rounded="md"
    >
      <Flex align="start" justify="space-between" gap="2" mb="1.5">
        <Flex gap="1" wrap="wrap" minH="6" align="center">
          <TakedownBadges takedown={takedown} />
        </Flex>
        <Flex me="-1.5">{controls}</Flex>
      </Flex>
      <AppLink to={path(`takedowns/${takedown.uuid}`)} fontWeight="medium" lineClamp="3">
        <Defanged value={takedown.url} />
      </AppLink>
      <Text mt="1.5" color="fg.muted" fontSize="xs">
        {status === 'OPEN' ? 'Requested' : titleCase(status)} {since && <Time value={since} />}
        {takedown.type && ` · ${takedown.type.name}`}
      </Text>
    </Box>
  );
}
