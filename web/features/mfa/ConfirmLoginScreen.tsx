import { Button, HStack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { ConfirmLoginScreenMutation } from '../../__generated__/ConfirmLoginScreenMutation.graphql';
import { onTheWayTo } from '../../app/guards';
import { TextField } from '../../ui/fields';
import { Form, showingErrorsIn } from '../../ui/Form';
import { useOnward, visitorLoader } from '../auth/visitor';
import { LogOutButton, VisitorPage } from '../auth/VisitorPage';
import { CodeField } from './CodeField';

export const loader = visitorLoader(
  ({ isMfaChallengePending }, next) => !isMfaChallengePending && onTheWayTo('/login', next),
);

function ChallengeForm({ isRecovering }: { isRecovering: boolean }): ReactNode {
  const onward = useOnward();
  const form = useForm({ defaultValues: { code: '', recoveryCode: '' } });
  const [commit, isChecking] = useMutation<ConfirmLoginScreenMutation>(graphql`
    mutation ConfirmLoginScreenMutation($input: SessionChallengeAnswerInput!) {
      sessionChallengeAnswer(input: $input) {
        viewer {
          isAdmin
        }
        userErrors {
          field
          message
        }
      }
    }
  `);
  const enter = ({
    sessionChallengeAnswer: { viewer },
  }: ConfirmLoginScreenMutation['response']): void => onward(viewer?.isAdmin ?? false);
  return (
    <Form
      form={form}
      onSubmit={({ code, recoveryCode }) =>
        commit({
          variables: { input: isRecovering ? { recoveryCode } : { code } },
          ...showingErrorsIn(form, enter, 'Two-factor authentication failed'),
        })
      }
    >
      {isRecovering ? (
        <TextField
          name="recoveryCode"
          label="Recovery Code"
          required
          input={{ size: 'lg', autoFocus: true, fontFamily: 'mono' }}
        />
      ) : (
        <CodeField />
      )}
      <Button type="submit" colorPalette="brand" loading={isChecking} loadingText="Logging In...">
        Log In
      </Button>
    </Form>
  );
}

export function Component(): ReactNode {
  const [isRecovering, setRecovering] = useState(false);
  return (
    <VisitorPage
      title="Confirm your login"
      description={
        isRecovering
          ? 'Enter one of the codes that you saved. Each works once.'
          : 'Enter the code from your authenticator app.'
      }
    >
      <ChallengeForm key={String(isRecovering)} isRecovering={isRecovering} />
      <HStack justify="space-between" mt="3" mx="-3">
        <Button
          variant="ghost"
          size="sm"
          color="brand.fg"
          onClick={() => setRecovering(!isRecovering)}
        >
          {isRecovering ? 'Use the app instead' : 'Use a recovery code'}
        </Button>
        <LogOutButton>Back to login</LogOutButton>
      </HStack>
    </VisitorPage>
  );
}
