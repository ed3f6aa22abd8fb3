import { Badge, Button, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { ProvidersScreenMutation } from '../../__generated__/ProvidersScreenMutation.graphql';
import type { ProvidersScreenQuery } from '../../__generated__/ProvidersScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { CodeBlock } from '../../ui/displays';
import { TextField, TickField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { FormDrawer } from '../../ui/FormDrawer';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { toastSuccess } from '../../ui/toasts';

const query = graphql`
  query ProvidersScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    signInProviderSettings {
      key
      label
      isEnabled
      issuer
      clientId
      hasSecret
      redirectUri
    }
  }
`;

export const loader = screenLoader<ProvidersScreenQuery>(query, () => ({}));

type Settings = NonNullable<ProvidersScreenQuery['response']['signInProviderSettings']>[number];

const ISSUERS = {
  GOOGLE: 'https://accounts.google.com',
  AZURE: 'https://login.microsoftonline.com/TENANT-ID/v2.0',
  OKTA: 'https://YOUR-ORG.okta.com',
};

function ProviderDrawer({
  settings,
  onClose,
}: {
  settings: Settings;
  onClose: () => void;
}): ReactNode {
  const { revalidate } = useRevalidator();
  const { key, label, issuer, clientId, hasSecret, redirectUri } = settings;
  const form = useForm({
    defaultValues: {
      label,
      issuer,
      clientId,
      clientSecret: '',
      isEnabled: settings.isEnabled || !hasSecret,
    },
  });
  const [commit, isSaving] = useMutation<ProvidersScreenMutation>(graphql`
    mutation ProvidersScreenMutation($input: SignInProviderUpdateInput!) {
      signInProviderUpdate(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const finish = (): void => {
    toastSuccess('Settings updated');
    onClose();
    void revalidate();
  };
  return (
    <FormDrawer
      title={`${label} sign-in`}
      mode="update"
      form={form}
      isSaving={isSaving}
      onClose={onClose}
      onSubmit={(values) =>
        commit({
          variables: {
            input: { ...values, provider: key, clientSecret: values.clientSecret || null },
          },
          ...showingErrorsIn(form, finish, 'Could not update Settings'),
        })
      }
    >
      {redirectUri ? (
        <Stack gap="1">
          <Text>Register a web application with the provider, with this redirect address.</Text>
          <CodeBlock label="redirect address" code={redirectUri} />
        </Stack>
      ) : (
        <Notice tone="warning" title="Set PUBLIC_URL first">
          The provider has to be told where to send people back.
        </Notice>
      )}
      <TextField name="label" label="Button text" required />
      <TextField
        name="issuer"
        label="Issuer"
        required
        hint="Any OpenID Connect provider. One on a private network needs ALLOW_CIDRS."
        input={{ placeholder: ISSUERS[key] }}
      />
      <TextField name="clientId" label="Client ID" required />
      <TextField
        name="clientSecret"
        label="Client secret"
        required={!hasSecret}
        hint={hasSecret && 'Leave it empty to keep the stored one.'}
        input={{ type: 'password', autoComplete: 'new-password' }}
      />
      <TickField name="isEnabled" label="Offer it at login" />
    </FormDrawer>
  );
}

export function Component(): ReactNode {
  const { signInProviderSettings: providers } = usePreloadedQuery<ProvidersScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<ProvidersScreenQuery>>(),
  );
  const [edited, setEdited] = useState<Settings>();
  return (
    <Screen
      title="Single Sign-On"
      description="People link a provider through their invitation, or under Account. A matching email address alone logs nobody in."
    >
      <SimpleGrid columns={3} gap="4" maxW="6xl">
        {providers?.map((settings) => (
          <Panel
            key={settings.key}
            title={settings.label}
            action={
              <Badge colorPalette={settings.isEnabled ? 'low' : 'gray'}>
                {settings.isEnabled ? 'Enabled' : 'Disabled'}
              </Badge>
            }
          >
            <Text color="fg.muted" mb="4" truncate>
              {settings.hasSecret ? settings.issuer : 'Not set up'}
            </Text>
            <Button size="sm" variant="outline" onClick={() => setEdited(settings)}>
              {settings.hasSecret ? 'Edit' : 'Set up'}
            </Button>
          </Panel>
        ))}
      </SimpleGrid>
      {edited && <ProviderDrawer settings={edited} onClose={() => setEdited(undefined)} />}
    </Screen>
  );
}
