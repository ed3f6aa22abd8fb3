import { Badge, Box, Button, Flex, Separator, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import { Link } from 'react-router';
import type { UpgradeRequestsMutation } from '../../__generated__/UpgradeRequestsMutation.graphql';
import type { UpgradeRequests_workspace$key } from '../../__generated__/UpgradeRequests_workspace.graphql';
import { useWorkspace } from '../../app/workspace';
import { Time } from '../../ui/displays';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { OVERVIEW } from './wording';

const fragment = graphql`
  fragment UpgradeRequests_workspace on Workspace {
    upgradeRequests(first: 50) {
      nodes {
        id
        title
        message
        requesterName
        requesterEmail
        createdAt
        closedAt
        company {
          uuid
          name
        }
        organisation {
          id
        }
      }
    }
  }
`;

const mutation = graphql`
  mutation UpgradeRequestsMutation($id: ID!) {
    upgradeRequestClose(input: { id: $id }) {
      upgradeRequest {
        closedAt
      }
      userErrors {
        field
        message
      }
    }
  }
`;

export function UpgradeRequests({
  workspace,
}: {
  workspace: UpgradeRequests_workspace$key;
}): ReactNode {
  const { viewer, company, can, path } = useWorkspace();
  const requests =
    useFragment(fragment, workspace).upgradeRequests?.nodes.filter(({ closedAt }) => !closedAt) ??
    [];
  const [commit] = useMutation<UpgradeRequestsMutation>(mutation);
  if (requests.length === 0) return null;
  const close = (id: string): void =>
    void commit({
      variables: { id },
      ...announce({ success: 'Request closed', failure: 'Could not close the request' }),
    });
  return (
    <Panel title="Upgrade requests">
      <Stack gap="3" separator={<Separator />}>
        {requests.map((request) => (
          <Flex key={request.id} gap="4" justify="space-between" align="start">
            <Box flex="1" minW="0" overflowWrap="anywhere">
              <Text fontWeight="medium">
                {request.company?.name}: {request.title}
              </Text>
              <Text whiteSpace="pre-wrap">{request.message}</Text>
              <Text color="fg.muted" fontSize="xs" mt="1">
                {request.requesterName} ({request.requesterEmail}),{' '}
                <Time value={request.createdAt} />
              </Text>
            </Box>
            {viewer.isAdmin && request.company && request.company.uuid !== company?.uuid && (
              <Button asChild size="xs" variant="outline">
                <Link to={path(OVERVIEW, request.company.uuid)}>Open its licence</Link>
              </Button>
            )}
            {can('upgradeRequests:update') && (viewer.isAdmin || request.organisation) ? (
              <Button size="xs" variant="outline" onClick={() => close(request.id)}>
                Mark as done
              </Button>
            ) : (
              <Badge colorPalette="informational">Awaiting an answer</Badge>
            )}
          </Flex>
        ))}
      </Stack>
    </Panel>
  );
}
