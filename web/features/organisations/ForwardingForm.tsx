import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { ForwardingFormMutation } from '../../__generated__/ForwardingFormMutation.graphql';
import type { ForwardingForm_organisation$key } from '../../__generated__/ForwardingForm_organisation.graphql';
import { TextField, TickField } from '../../ui/fields';
import { Form, SaveBar, showingErrorsIn } from '../../ui/Form';
import { Panel } from '../../ui/Panel';
import { toastSuccess } from '../../ui/toasts';

const fragment = graphql`
  fragment ForwardingForm_organisation on Organisation {
    id
    forwarding {
      isEnabled
      address
    }
  }
`;

const mutation = graphql`
  mutation ForwardingFormMutation($input: OrganisationForwardingChangeInput!) {
    organisationForwardingChange(input: $input) {
      organisation {
        ...ForwardingForm_organisation
      }
      userErrors {
        field
        message
      }
    }
  }
`;

export function ForwardingForm({
  organisation,
}: {
  organisation: ForwardingForm_organisation$key;
}): ReactNode {
  const { id, forwarding } = useFragment(fragment, organisation);
  const values = {
    forwardsNotifications: forwarding?.isEnabled ?? false,
    forwardingAddress: forwarding?.address ?? '',
  };
  const form = useForm({ values });
  const [commit, isSaving] = useMutation<ForwardingFormMutation>(mutation);
  const save = (given: typeof values): void =>
    void commit({
      variables: {
        input: { id, ...given, forwardingAddress: given.forwardingAddress.trim() || null },
      },
      ...showingErrorsIn(form, () => toastSuccess('Settings updated')),
    });
  return (
    <Panel title="Your companies’ notifications">
      <Form form={form} onSubmit={save}>
        <TickField name="forwardsNotifications" label="Forward email notifications" />
        <TextField
          name="forwardingAddress"
          label="Forward to"
          input={{ type: 'email' }}
          hint="Only for companies that have granted access. Critical and high changes come at once, medium and low in a daily digest."
        />
        <SaveBar isModified={form.formState.isDirty} isSaving={isSaving} />
      </Form>
    </Panel>
  );
}
