import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { RiskHistory_risk$key } from '../../__generated__/RiskHistory_risk.graphql';
import { ShortList, Time } from '../../ui/displays';
import { Panel } from '../../ui/Panel';

export function RiskHistory({ risk: riskKey }: { risk: RiskHistory_risk$key }): ReactNode {
  const { history } = useFragment(
    graphql`
      fragment RiskHistory_risk on Risk {
        history(first: 100) {
          nodes {
            description
            actorName
            createdAt
          }
        }
      }
    `,
    riskKey,
  );
  const items = (history?.nodes ?? []).map(({ description, actorName, createdAt }) => (
    <Flex justify="space-between" align="baseline" gap="3">
      <Text>
        {description}{' '}
        <Text as="span" color="fg.muted">
          {actorName && `by ${actorName}`}
        </Text>
      </Text>
      <Box color="fg.muted" fontSize="xs" flexShrink="0">
        <Time value={createdAt} />
      </Box>
    </Flex>
  ));
  return (
    <Panel title="History">
      <ShortList items={items} />
    </Panel>
  );
}
