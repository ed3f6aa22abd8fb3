import { Button, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import { Link, useNavigate, useParams, useSearchParams } from 'react-router';
import type { ResetPasswordScreenMutation } from '../../__generated__/ResetPasswordScreenMutation.graphql';
import { Form, showingErrorsIn } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { toastSuccess } from '../../ui/toasts';
import { NewPasswordFields, NO_PASSWORD } from './NewPasswordFields';
import { VisitorPage } from './VisitorPage';

function ResetForm({
  link,
}: {
  link: { code: string; expires: string; signature: string };
}): ReactNode {
  const navigate = useNavigate();
  const form = useForm({ defaultValues: NO_PASSWORD });
  const [commit, isSaving] = useMutation<ResetPasswordScreenMutation>(graphql`
    mutation ResetPasswordScreenMutation($input: PasswordResetInput!) {
      passwordReset(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const leave = (): void => {
    toastSuccess('Password changed successfully');
    void navigate('/login', { replace: true });
  };
  return (
    <Form
      form={form}
      onSubmit={({ password }) =>
        commit({ variables: { input: { ...link, password } }, ...showingErrorsIn(form, leave) })
      }
    >
      <NewPasswordFields />
      <Button type="submit" colorPalette="brand" loading={isSaving}>
        Reset password
      </Button>
    </Form>
  );
}

export function Component(): ReactNode {
  const { code = '' } = useParams();
  const [params] = useSearchParams();
  const [expires, signature] = [params.get('expires'), params.get('signature')];
  return (
    <VisitorPage title="Choose a new password" description="This logs you out everywhere.">
      <Stack gap="3">
        {expires && signature ? (
          <ResetForm link={{ code, expires, signature }} />
        ) : (
          <Notice tone="warning" title="Incorrect signature">
            Copy the whole link from the email into the address bar.
          </Notice>
        )}
        <Button asChild variant="ghost" size="sm" color="fg.muted">
          <Link to="/forgot-password">Ask for a new link</Link>
        </Button>
      </Stack>
    </VisitorPage>
  );
}
