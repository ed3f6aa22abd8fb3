import { Button, Image, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { AddMfaScreenCompleteMutation } from '../../__generated__/AddMfaScreenCompleteMutation.graphql';
import type { AddMfaScreenStartMutation } from '../../__generated__/AddMfaScreenStartMutation.graphql';
import { onTheWayTo } from '../../app/guards';
import { CodeBlock } from '../../ui/displays';
import { Form, showingErrorsIn } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { announce } from '../../ui/outcome';
import { ConfirmPasswordForm } from '../auth/confirming';
import { useOnward, visitorLoader, type Visitor } from '../auth/visitor';
import { LogOutButton, VisitorPage } from '../auth/VisitorPage';
import { CodeField } from './CodeField';
import { RecoveryCodes } from './RecoveryCodes';

export const loader = visitorLoader(({ viewer }, next) => {
  if (!viewer) return onTheWayTo('/login', next);
  if (viewer.isMfaEnabled || viewer.isImpersonating) return '/account/security';
  return viewer.isPasswordChangeRequired && onTheWayTo('/change-password', next);
});

type Setup = NonNullable<AddMfaScreenStartMutation['response']['mfaSetupStart']['setup']>;

function ConfirmStep({
  hasPassword,
  onStarted,
}: {
  hasPassword: boolean;
  onStarted: (setup: Setup) => void;
}): ReactNode {
  const [commit, isStarting] = useMutation<AddMfaScreenStartMutation>(graphql`
    mutation AddMfaScreenStartMutation {
      mfaSetupStart {
        setup {
          qrCode
          secret
          replacesOldEntry
        }
        userErrors {
          message
        }
      }
    }
  `);
  const start = (): void =>
    void commit({
      variables: {},
      ...announce({
        failure: 'Could not start the setup',
        onSuccess: ({ mfaSetupStart: { setup } }: AddMfaScreenStartMutation['response']) =>
          setup && onStarted(setup),
      }),
    });
  if (hasPassword) return <ConfirmPasswordForm onConfirmed={start} />;
  return (
    <Button colorPalette="brand" loading={isStarting} onClick={start}>
      Enable
    </Button>
  );
}

function ScanStep({
  setup,
  onEnabled,
}: {
  setup: Setup;
  onEnabled: (codes: readonly string[]) => void;
}): ReactNode {
  const form = useForm({ defaultValues: { code: '' } });
  const [commit, isChecking] = useMutation<AddMfaScreenCompleteMutation>(graphql`
    mutation AddMfaScreenCompleteMutation($input: MfaSetupCompleteInput!) {
      mfaSetupComplete(input: $input) {
        recoveryCodes
        userErrors {
          field
          message
        }
      }
    }
  `);
  const finish = ({ mfaSetupComplete }: AddMfaScreenCompleteMutation['response']): void =>
    onEnabled(mfaSetupComplete.recoveryCodes);
  return (
    <Form
      form={form}
      onSubmit={(input) => commit({ variables: { input }, ...showingErrorsIn(form, finish) })}
    >
      {setup.replacesOldEntry && (
        <Notice tone="info" title="Replace your old entry">
          If your authenticator app already has an entry for this account, delete it and scan this
          code again.
        </Notice>
      )}
      <Image
        alt="QR code"
        src={`data:image/svg+xml,${encodeURIComponent(setup.qrCode)}`}
        boxSize="48"
        rounded="md"
        alignSelf="center"
      />
      <Stack gap="1">
        <Text color="fg.muted">If you cannot scan it, type this key instead.</Text>
        <CodeBlock label="key" code={setup.secret} />
      </Stack>
      <CodeField />
      <Button type="submit" colorPalette="brand" loading={isChecking}>
        Verify
      </Button>
    </Form>
  );
}

export function Component(): ReactNode {
  const { viewer } = useLoaderData<Visitor>();
  const onward = useOnward();
  const [setup, setSetup] = useState<Setup>();
  const [codes, setCodes] = useState<readonly string[]>();
  if (!viewer) return null;
  const leave = (): void => onward(viewer.isAdmin);
  if (codes) {
    return (
      <VisitorPage
        title="Multi-factor authentication is on"
        description="Your other logins have been ended."
        width="md"
      >
        <Stack gap="4">
          <RecoveryCodes codes={codes} />
          <Button colorPalette="brand" onClick={leave}>
            Continue
          </Button>
        </Stack>
      </VisitorPage>
    );
  }
  const isRequired = viewer.isMfaRequired && !viewer.isSingleSignOn;
  const why = isRequired
    ? 'Your account needs it before you go on.'
    : 'It adds a code from your phone to each login.';
  return (
    <VisitorPage
      title="Set up multi-factor authentication"
      description={
        setup ? 'Scan this with an authenticator app, and enter the code that it shows.' : why
      }
      width="md"
    >
      <Stack gap="3">
        {setup ? (
          <ScanStep setup={setup} onEnabled={setCodes} />
        ) : (
          <ConfirmStep hasPassword={Boolean(viewer.passwordUpdatedAt)} onStarted={setSetup} />
        )}
        {isRequired ? (
          <LogOutButton />
        ) : (
          <Button variant="ghost" size="sm" color="fg.muted" onClick={leave}>
            Cancel
          </Button>
        )}
      </Stack>
    </VisitorPage>
  );
}
