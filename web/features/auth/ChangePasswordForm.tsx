import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { ChangePasswordFormMutation } from '../../__generated__/ChangePasswordFormMutation.graphql';
import { Form, showingErrorsIn } from '../../ui/Form';
import { toastSuccess } from '../../ui/toasts';
import { NewPasswordFields, NO_PASSWORD } from './NewPasswordFields';
import { CurrentPasswordField } from './PasswordField';

interface ChangePasswordFormProps {
  /** `forced` and `create` do not ask for a current password. */
  mode: 'update' | 'create' | 'forced';
  onChanged: () => void;
}

export function ChangePasswordForm({ mode, onChanged }: ChangePasswordFormProps): ReactNode {
  const form = useForm({ defaultValues: { currentPassword: '', ...NO_PASSWORD } });
  const [commit, isSaving] = useMutation<ChangePasswordFormMutation>(graphql`
    mutation ChangePasswordFormMutation($input: PasswordChangeInput!) {
      passwordChange(input: $input) {
        viewer {
          passwordUpdatedAt
        }
        userErrors {
          field
          message
        }
      }
    }
  `);
  const finish = (): void => {
    toastSuccess('Password changed successfully');
    form.reset();
    onChanged();
  };
  return (
    <Form
      form={form}
      onSubmit={({ currentPassword, password }) =>
        commit({
          variables: { input: { currentPassword, password } },
          ...showingErrorsIn(form, finish),
        })
      }
    >
      {mode === 'update' && <CurrentPasswordField name="currentPassword" />}
      <NewPasswordFields />
      <Button
        type="submit"
        colorPalette="brand"
        loading={isSaving}
        {...(mode !== 'forced' && { size: 'sm', alignSelf: 'start' })}
      >
        {mode === 'create' ? 'Create password' : 'Change password'}
      </Button>
    </Form>
  );
}
