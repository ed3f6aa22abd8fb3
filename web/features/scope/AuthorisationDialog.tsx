import { Button, Text } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { AuthorisationDialog_range$key } from '../../__generated__/AuthorisationDialog_range.graphql';
import type { AuthorisationDialogRecordMutation } from '../../__generated__/AuthorisationDialogRecordMutation.graphql';
import type { AuthorisationDialogWithdrawMutation } from '../../__generated__/AuthorisationDialogWithdrawMutation.graphql';
import { Modal } from '../../ui/dialogs';
import { Facts, LongText } from '../../ui/displays';
import { TextAreaField } from '../../ui/fields';
import { Form, showingErrorsIn } from '../../ui/Form';
import { formatDateTime } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { toastSuccess } from '../../ui/toasts';

interface AuthorisationDialogProps {
  range: AuthorisationDialog_range$key;
  mayChange: boolean;
  onChanged: () => void;
  onClose: () => void;
}

/** Shows what allows a range to be scanned, and lets staff record or withdraw that. */
export function AuthorisationDialog({
  range,
  mayChange,
  onChanged,
  onClose,
}: AuthorisationDialogProps): ReactNode {
  const { id, value, authorisedAt, authorisation } = useFragment(
    graphql`
      fragment AuthorisationDialog_range on ScopeRange {
        id
        value
        authorisedAt
        authorisation
      }
    `,
    range,
  );
  const formId = useId();
  const form = useForm({ defaultValues: { note: '' } });
  const [commitRecord, isRecording] = useMutation<AuthorisationDialogRecordMutation>(graphql`
    mutation AuthorisationDialogRecordMutation($input: ScopeRangeAuthoriseInput!) {
      scopeRangeAuthorise(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const [commitWithdrawal, isWithdrawing] = useMutation<AuthorisationDialogWithdrawMutation>(
    graphql`
      mutation AuthorisationDialogWithdrawMutation($id: ID!) {
        scopeRangeWithdrawAuthorisation(input: { id: $id }) {
          userErrors {
            message
          }
        }
      }
    `,
  );
  const record = ({ note }: { note: string }): void => {
    commitRecord({
      variables: { input: { id, note } },
      ...showingErrorsIn(form, () => {
        toastSuccess(`${value} is authorised`);
        onChanged();
      }),
    });
  };
  const withdraw = (): void => {
    commitWithdrawal({
      variables: { id },
      ...announce({
        success: 'Authorisation withdrawn',
        failure: 'Could not withdraw the authorisation',
        onSuccess: onChanged,
      }),
    });
  };

  if (authorisedAt) {
    const footer = mayChange && (
      <Button
        size="sm"
        variant="outline"
        colorPalette="critical"
        loading={isWithdrawing}
        onClick={withdraw}
      >
        Withdraw authorisation
      </Button>
    );
    return (
      <Modal title={`Authorisation of ${value}`} onClose={onClose} footer={footer}>
        <Facts
          facts={[
            ['Allows', 'Port scans of every address in the range.'],
            ['Recorded', formatDateTime(authorisedAt)],
            ['Rests on', <LongText text={authorisation ?? ''} />],
          ]}
        />
      </Modal>
    );
  }
  const footer = (
    <>
      <Button size="sm" variant="outline" onClick={onClose}>
        Cancel
      </Button>
      <Button size="sm" colorPalette="brand" type="submit" form={formId} loading={isRecording}>
        Record authorisation
      </Button>
    </>
  );
  return (
    <Modal title={`Authorise ${value}`} onClose={onClose} footer={footer}>
      <Form id={formId} form={form} onSubmit={record}>
        <Text>
          Parapet will scan the ports of every address in this range. Go on only if its owner has
          allowed that.
        </Text>
        <TextAreaField
          name="note"
          label="What the authorisation rests on"
          required="Say what the authorisation rests on."
          hint="Such as a signed letter and its date. The company sees this, and the audit log keeps it."
        />
      </Form>
    </Modal>
  );
}
