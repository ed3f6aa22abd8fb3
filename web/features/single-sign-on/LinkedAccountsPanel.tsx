import { Box, Button, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { fetchQuery, graphql, useFragment, useMutation, useRelayEnvironment } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { LinkedAccountsPanel_viewer$key } from '../../__generated__/LinkedAccountsPanel_viewer.graphql';
import type { LinkedAccountsPanelAddMutation } from '../../__generated__/LinkedAccountsPanelAddMutation.graphql';
import type { LinkedAccountsPanelQuery } from '../../__generated__/LinkedAccountsPanelQuery.graphql';
import type { LinkedAccountsPanelRemoveMutation } from '../../__generated__/LinkedAccountsPanelRemoveMutation.graphql';
import { Notice } from '../../ui/Notice';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { useConfirming } from '../auth/confirming';
import type { Provider } from './providers';
import { usePopup } from './use-popup';

const linkedQuery = graphql`
  query LinkedAccountsPanelQuery {
    viewer {
      linkedAccounts {
        provider
        email
        createdAt
      }
    }
  }
`;

interface LinkedAccountsPanelProps {
  viewer: LinkedAccountsPanel_viewer$key;
  providers: readonly Provider[];
}

export function LinkedAccountsPanel({ viewer, providers }: LinkedAccountsPanelProps): ReactNode {
  const environment = useRelayEnvironment();
  const { revalidate } = useRevalidator();
  const { linkedAccounts, passwordUpdatedAt } = useFragment(
    graphql`
      fragment LinkedAccountsPanel_viewer on Viewer {
        passwordUpdatedAt
        linkedAccounts {
          provider
          email
        }
      }
    `,
    viewer,
  );
  const [ask, dialog] = useConfirming(Boolean(passwordUpdatedAt));
  const [commitAdd] = useMutation<LinkedAccountsPanelAddMutation>(graphql`
    mutation LinkedAccountsPanelAddMutation($input: SignInProviderInput!) {
      linkedAccountAdd(input: $input) {
        redirectUrl
        userErrors {
          message
        }
      }
    }
  `);
  const [commitRemove] = useMutation<LinkedAccountsPanelRemoveMutation>(graphql`
    mutation LinkedAccountsPanelRemoveMutation($input: SignInProviderInput!) {
      linkedAccountRemove(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const onSuccess = (): void => void revalidate();
  const { open, waitingFor, problem } = usePopup({
    start: ({ key }, { go, onError }) =>
      commitAdd({
        variables: { input: { provider: key } },
        onError,
        onCompleted: ({ linkedAccountAdd }) => go(linkedAccountAdd),
      }),
    async hasSucceeded({ key }) {
      const fresh = await fetchQuery<LinkedAccountsPanelQuery>(
        environment,
        linkedQuery,
        {},
      ).toPromise();
      return fresh?.viewer?.linkedAccounts?.some(({ provider }) => provider === key) ?? false;
    },
    onSuccess,
  });
  const unlink = ({ key, label }: Provider): void =>
    ask(`${label} will no longer log you in.`, () =>
      commitRemove({
        variables: { input: { provider: key } },
        ...announce({ failure: `Could not unlink ${label}`, onSuccess }),
      }),
    );
  const rows = providers
    .map((provider) => ({
      provider,
      account: linkedAccounts?.find((one) => one.provider === provider.key),
    }))
    .filter(({ provider, account }) => provider.isEnabled || account);
  return (
    <Panel title="Single sign-on">
      <Stack gap="3">
        {rows.length === 0 && (
          <Text color="fg.muted">No provider has been set up on this server.</Text>
        )}
        {rows.map(({ provider, account }) => (
          <HStack key={provider.key} justify="space-between">
            <Box minW="0">
              <Text fontWeight="medium">{provider.label}</Text>
              <Text color="fg.muted" truncate>
                {account ? (account.email ?? 'Linked') : 'Not linked'}
              </Text>
            </Box>
            <Button
              size="sm"
              variant="outline"
              aria-label={`${account ? 'Unlink' : 'Link'} ${provider.label}`}
              loading={waitingFor?.key === provider.key}
              loadingText={`Waiting for ${provider.label}...`}
              onClick={() =>
                account
                  ? unlink(provider)
                  : ask(`${provider.label} will then log you in too.`, () => open(provider))
              }
            >
              {account ? 'Unlink' : 'Link'}
            </Button>
          </HStack>
        ))}
        {problem && <Notice tone="warning" title={problem} />}
      </Stack>
      {dialog}
    </Panel>
  );
}
