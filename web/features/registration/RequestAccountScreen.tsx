import { Button, HStack, Stack } from '@chakra-ui/react';
import { ShieldCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation, useRelayEnvironment } from 'react-relay';
import type { RequestAccountScreenMutation } from '../../__generated__/RequestAccountScreenMutation.graphql';
import { TextField } from '../../ui/fields';
import { Form, showingErrorsIn } from '../../ui/Form';
import { isEmail } from '../auth/use-log-in';
import { BackToLogin, VisitorPage } from '../auth/VisitorPage';
import { solveCaptcha } from './captcha';

export { loggedOutOnly as loader } from '../auth/visitor';

const FAILURE = 'There was an error submitting your request. Please try again.';

function RequestForm({ onSent }: { onSent: () => void }): ReactNode {
  const environment = useRelayEnvironment();
  const form = useForm({ defaultValues: { email: '' } });
  const [isSolving, setSolving] = useState(false);
  const [commit, isSending] = useMutation<RequestAccountScreenMutation>(graphql`
    mutation RequestAccountScreenMutation($input: RegistrationRequestCreateInput!) {
      registrationRequestCreate(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const fail = ({ message }: Error): void =>
    form.setError('root', { message: `${FAILURE} ${message}` });
  const submit = ({ email }: { email: string }): void => {
    setSolving(true);
    void solveCaptcha(environment)
      .then(
        (captchaToken) =>
          commit({
            variables: { input: { email, captchaToken } },
            ...showingErrorsIn(form, onSent),
            onError: fail,
          }),
        fail,
      )
      .finally(() => setSolving(false));
  };
  return (
    <Form form={form} onSubmit={submit}>
      <TextField
        name="email"
        label="Business email"
        validate={(text: string) => isEmail(text) || 'Please enter a valid business email address'}
        input={{ type: 'email', size: 'md', autoComplete: 'email', autoFocus: true }}
      />
      <Button
        type="submit"
        colorPalette="brand"
        loading={isSolving || isSending}
        loadingText="Verifying..."
      >
        Request an account
      </Button>
      <HStack color="fg.muted" fontSize="xs" justify="center">
        <ShieldCheck size={14} /> Your browser solves a short ALTCHA puzzle.
      </HStack>
    </Form>
  );
}

export function Component(): ReactNode {
  const [isSent, setSent] = useState(false);
  return (
    <VisitorPage
      title={isSent ? 'Request received' : 'Create an account'}
      description={
        isSent
          ? 'If it is approved, you will get an email with a link to create your account.'
          : 'Ask for a free account for your company.'
      }
    >
      <Stack gap="3">
        {!isSent && <RequestForm onSent={() => setSent(true)} />}
        <BackToLogin />
      </Stack>
    </VisitorPage>
  );
}
