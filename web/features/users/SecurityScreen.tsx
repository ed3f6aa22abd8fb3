import { SimpleGrid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { SecurityScreenQuery } from '../../__generated__/SecurityScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { Time } from '../../ui/displays';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { ChangePasswordForm } from '../auth/ChangePasswordForm';
import { SessionsPanel } from '../auth/SessionsPanel';
import { MfaPanel } from '../mfa/MfaPanel';
import { LinkedAccountsPanel } from '../single-sign-on/LinkedAccountsPanel';
import { AccountFrame } from './frames';

const query = graphql`
  query SecurityScreenQuery($companyUuid: UUID, $organisationUuid: UUID, $withWorkspace: Boolean!) {
    ...workspace_query @include(if: $withWorkspace) @alias
    signInProviders {
      key
      label
      isEnabled
    }
    viewer {
      isImpersonating
      passwordUpdatedAt
      ...MfaPanel_viewer
      ...LinkedAccountsPanel_viewer
      ...SessionsPanel_viewer
    }
  }
`;

export const loader = screenLoader<SecurityScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const { revalidate } = useRevalidator();
  const { viewer, signInProviders } = usePreloadedQuery<SecurityScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<SecurityScreenQuery>>(),
  );
  const providers = signInProviders ?? [];
  if (!viewer || viewer.isImpersonating) {
    return (
      <AccountFrame page="Security">
        <Notice tone="info" title="This cannot be done while impersonating.">
          How a user signs in is theirs alone to see and change.
        </Notice>
      </AccountFrame>
    );
  }
  const changed = viewer.passwordUpdatedAt;
  return (
    <AccountFrame page="Security">
      <Stack gap="4" maxW="5xl">
        <SimpleGrid columns={2} gap="4" alignItems="start">
          <Panel title="Password">
            <Text color="fg.muted" mb="4">
              {changed ? (
                <>
                  Set <Time value={changed} />. A change ends your other logins.
                </>
              ) : (
                'You have none, and log in through a provider.'
              )}
            </Text>
            <ChangePasswordForm
              mode={changed ? 'update' : 'create'}
              onChanged={() => void revalidate()}
            />
          </Panel>
          <Stack gap="4" minW="0">
            <MfaPanel viewer={viewer} />
            <LinkedAccountsPanel viewer={viewer} providers={providers} />
          </Stack>
        </SimpleGrid>
        <SessionsPanel viewer={viewer} providers={providers} />
      </Stack>
    </AccountFrame>
  );
}
