import { Box, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { RiskVectors_risk$key } from '../../__generated__/RiskVectors_risk.graphql';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { countOf } from '../../ui/format';
import { Panel } from '../../ui/Panel';

/** The open attack vectors that a risk is a link of. */
export function RiskVectors({ risk }: { risk: RiskVectors_risk$key }): ReactNode {
  const { path } = useWorkspace();
  const { attackVectors, company } = useFragment(
    graphql`
      fragment RiskVectors_risk on Risk {
        company {
          uuid
        }
        attackVectors(filter: { statuses: [OPEN] }, first: 5) {
          totalCount
          nodes {
            uuid
            name
            subject
          }
        }
      }
    `,
    risk,
  );
  if (!attackVectors?.totalCount) return null;
  return (
    <Panel title={`Part of ${countOf(attackVectors.totalCount, 'attack vector')}`}>
      <Stack as="ul" gap="2.5">
        {attackVectors.nodes.map(({ uuid, name, subject }) => (
          <Box as="li" key={uuid}>
            <AppLink to={path(`attack-vectors/${uuid}`, company?.uuid)} color="informational.fg">
              {name}
            </AppLink>
            <Text color="fg.muted" fontSize="xs" truncate>
              {subject}
            </Text>
          </Box>
        ))}
      </Stack>
    </Panel>
  );
}
