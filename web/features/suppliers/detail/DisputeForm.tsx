import { Button, HStack } from '@chakra-ui/react';
import { Flag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { DisputeFormMutation } from '../../../__generated__/DisputeFormMutation.graphql';
import { TextAreaField } from '../../../ui/fields';
import { Form, showingErrorsIn } from '../../../ui/Form';
import { toastSuccess } from '../../../ui/toasts';

export function DisputeForm({
  supplierId,
  findingUuid,
}: {
  supplierId: string;
  findingUuid: string;
}): ReactNode {
  const { revalidate } = useRevalidator();
  const [isOpen, setOpen] = useState(false);
  const form = useForm({ defaultValues: { reason: '' } });
  const [commit, isSaving] = useMutation<DisputeFormMutation>(graphql`
    mutation DisputeFormMutation($input: SupplierDisputeOpenInput!) {
      supplierDisputeOpen(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  if (!isOpen)
    return (
      <Button size="xs" variant="outline" alignSelf="start" onClick={() => setOpen(true)}>
        <Flag /> Dispute
      </Button>
    );
  const send = ({ reason }: { reason: string }): void =>
    void commit({
      variables: { input: { supplierId, findingUuid, reason } },
      ...showingErrorsIn(form, () => {
        toastSuccess("Sent to your provider's staff");
        void revalidate();
      }),
    });
  return (
    <Form form={form} onSubmit={send}>
      <TextAreaField
        name="reason"
        label="Why is it wrong?"
        required="Say why the finding is wrong."
        hint="It leaves the score if staff agree."
      />
      <HStack>
        <Button type="submit" size="xs" colorPalette="brand" loading={isSaving}>
          Send dispute
        </Button>
        <Button size="xs" variant="outline" onClick={() => setOpen(false)}>
          Cancel
        </Button>
      </HStack>
    </Form>
  );
}
