import { Button, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { confirmingMutation } from '../../__generated__/confirmingMutation.graphql';
import { Modal } from '../../ui/dialogs';
import { Form, showingErrorsIn } from '../../ui/Form';
import { CurrentPasswordField } from './PasswordField';

export function ConfirmPasswordForm({ onConfirmed }: { onConfirmed: () => void }): ReactNode {
  const form = useForm({ defaultValues: { password: '' } });
  const [commit, isChecking] = useMutation<confirmingMutation>(graphql`
    mutation confirmingMutation($input: PasswordConfirmInput!) {
      passwordConfirm(input: $input) {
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
      onSubmit={(input) => commit({ variables: { input }, ...showingErrorsIn(form, onConfirmed) })}
    >
      <CurrentPasswordField name="password" />
      <Button type="submit" colorPalette="brand" loading={isChecking}>
        Confirm
      </Button>
    </Form>
  );
}

interface Asked {
  reason: string;
  work: () => void;
}

/** Asks for the password before a change to how the user signs in. Someone who has none goes straight on. */
export function useConfirming(
  hasPassword: boolean,
): [ask: (reason: string, work: () => void) => void, dialog: ReactNode] {
  const [asked, setAsked] = useState<Asked>();
  const close = (): void => setAsked(undefined);
  const dialog = asked && (
    <Modal title="Confirm your password" size="sm" onClose={close}>
      <Text color="fg.muted" mb="4">
        {asked.reason}
      </Text>
      <ConfirmPasswordForm
        onConfirmed={() => {
          close();
          asked.work();
        }}
      />
    </Modal>
  );
  return [(reason, work) => (hasPassword ? setAsked({ reason, work }) : work()), dialog];
}
