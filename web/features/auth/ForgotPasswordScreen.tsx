import { Button, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { ForgotPasswordScreenMutation } from '../../__generated__/ForgotPasswordScreenMutation.graphql';
import { TextField } from '../../ui/fields';
import { Form, showingErrorsIn } from '../../ui/Form';
import { isEmail } from './use-log-in';
import { BackToLogin, VisitorPage } from './VisitorPage';

export { loggedOutOnly as loader } from './visitor';

function RequestForm({ onSent }: { onSent: () => void }): ReactNode {
  const form = useForm({ defaultValues: { email: '' } });
  const [commit, isSending] = useMutation<ForgotPasswordScreenMutation>(graphql`
    mutation ForgotPasswordScreenMutation($input: PasswordResetRequestInput!) {
      passwordResetRequest(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  return (
    <Form
      form={form}
      onSubmit={(input) => commit({ variables: { input }, ...showingErrorsIn(form, onSent) })}
    >
      <TextField
        name="email"
        label="Email"
        validate={(text: string) => isEmail(text) || 'Please enter a valid email address'}
        input={{ type: 'email', size: 'md', autoComplete: 'username', autoFocus: true }}
      />
      <Button type="submit" colorPalette="brand" loading={isSending}>
        Send reset link
      </Button>
    </Form>
  );
}

export function Component(): ReactNode {
  const [isSent, setSent] = useState(false);
  return (
    <VisitorPage
      title={isSent ? 'Check Your Inbox' : 'Reset Your Password'}
      description={
        isSent
          ? 'If your account exists, you should shortly receive an email with a link to reset your password.'
          : 'We will send a link to the address that you log in with.'
      }
    >
      <Stack gap="3">
        {isSent ? (
          <>
            <Text color="fg.muted">
              If nothing arrives within 30 minutes, look in your spam folder and then try again.
            </Text>
            <Button variant="outline" onClick={() => setSent(false)}>
              Try again
            </Button>
          </>
        ) : (
          <RequestForm onSent={() => setSent(true)} />
        )}
        <BackToLogin />
      </Stack>
    </VisitorPage>
  );
}
