import { Badge, Button, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { SessionsPanel_viewer$key } from '../../__generated__/SessionsPanel_viewer.graphql';
import type { SessionsPanelEndMutation } from '../../__generated__/SessionsPanelEndMutation.graphql';
import type { SessionsPanelEndOthersMutation } from '../../__generated__/SessionsPanelEndOthersMutation.graphql';
import { Time } from '../../ui/displays';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { DataTable } from '../../ui/table/DataTable';
import { methodOf, type Provider } from '../single-sign-on/providers';

interface SessionsPanelProps {
  viewer: SessionsPanel_viewer$key;
  providers: readonly Provider[];
}

export function SessionsPanel({ viewer, providers }: SessionsPanelProps): ReactNode {
  const { revalidate } = useRevalidator();
  const { sessions } = useFragment(
    graphql`
      fragment SessionsPanel_viewer on Viewer {
        sessions(first: 100) {
          nodes {
            id
            isCurrent
            provider
            browser
            ipAddress
            createdAt
            lastSeenAt
          }
        }
      }
    `,
    viewer,
  );
  const [end] = useMutation<SessionsPanelEndMutation>(graphql`
    mutation SessionsPanelEndMutation($input: SessionEndInput!) {
      sessionEnd(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const [endOthers] = useMutation<SessionsPanelEndOthersMutation>(graphql`
    mutation SessionsPanelEndOthersMutation {
      sessionEndOthers {
        userErrors {
          message
        }
      }
    }
  `);
  const outcome = {
    success: 'Logged out there',
    failure: 'Failed to end the login',
    onSuccess: () => void revalidate(),
  };
  const rows = sessions?.nodes ?? [];
  const action = rows.length > 1 && (
    <Button
      size="xs"
      variant="outline"
      onClick={() => endOthers({ variables: {}, ...announce(outcome) })}
    >
      End all others
    </Button>
  );
  return (
    <Panel title="Active logins" action={action} flush>
      <DataTable
        label="Active logins"
        rows={rows}
        columns={[
          {
            header: 'Browser',
            cell: (row) => (
              <HStack>
                <Text truncate>{row.browser ?? 'Unknown'}</Text>
                {row.isCurrent && <Badge colorPalette="low">This one</Badge>}
              </HStack>
            ),
          },
          { header: 'Method', width: '28', cell: (row) => methodOf(row.provider, providers) },
          { header: 'From', width: '36', cell: (row) => row.ipAddress },
          { header: 'Began', width: '36', cell: (row) => <Time value={row.createdAt} /> },
          { header: 'Last used', width: '36', cell: (row) => <Time value={row.lastSeenAt} /> },
          {
            header: 'Actions',
            hideHeader: true,
            width: '20',
            cell: ({ id, isCurrent }) =>
              !isCurrent && (
                <Button
                  size="xs"
                  variant="ghost"
                  onClick={() => end({ variables: { input: { id } }, ...announce(outcome) })}
                >
                  End
                </Button>
              ),
          },
        ]}
      />
    </Panel>
  );
}
