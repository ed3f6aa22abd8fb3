import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { LeadNotesMutation } from '../../__generated__/LeadNotesMutation.graphql';
import type { LeadNotes_lead$key } from '../../__generated__/LeadNotes_lead.graphql';
import { useWorkspace } from '../../app/workspace';
import { SelectField, TextAreaField, TextField } from '../../ui/fields';
import { optionsOf } from '../../ui/options';
import { Form, SaveBar, showingErrorsIn } from '../../ui/Form';
import { Panel } from '../../ui/Panel';
import { toastSuccess } from '../../ui/toasts';
import { LEAD_STATUSES } from './labels';

const fragment = graphql`
  fragment LeadNotes_lead on Lead {
    id
    status
    domain
    notes
  }
`;

const mutation = graphql`
  mutation LeadNotesMutation($input: LeadUpdateInput!) {
    leadUpdate(input: $input) {
      lead {
        ...LeadNotes_lead
        preview {
          ...LiveReport_search
        }
      }
      userErrors {
        field
        message
      }
    }
  }
`;

/** What the seller records about a lead. */
export function LeadNotes({ lead: key }: { lead: LeadNotes_lead$key }): ReactNode {
  const isReadOnly = !useWorkspace().can('leadCaptureForms:update');
  const { id, status, domain, notes } = useFragment(fragment, key);
  const values = { status, domain: domain ?? '', notes };
  const form = useForm({ values });
  const [commit, isSaving] = useMutation<LeadNotesMutation>(mutation);
  const isConverted = status === 'CONVERTED';
  const save = (given: typeof values): void =>
    void commit({
      variables: { input: { id, ...given, status: isConverted ? null : given.status } },
      ...showingErrorsIn(form, () => toastSuccess('Lead updated')),
    });
  const statuses = LEAD_STATUSES.filter((one) => (one === 'CONVERTED') === isConverted);
  return (
    <Panel title="Follow-up">
      <Form form={form} onSubmit={save}>
        <SimpleGrid columns={2} gap="4">
          <SelectField
            name="status"
            label="Status"
            options={optionsOf(statuses)}
            disabled={isReadOnly || isConverted}
          />
          <TextField name="domain" label="Domain" disabled={isReadOnly} />
        </SimpleGrid>
        <TextAreaField name="notes" label="Notes" disabled={isReadOnly} />
        {!isReadOnly && <SaveBar isModified={form.formState.isDirty} isSaving={isSaving} />}
      </Form>
    </Panel>
  );
}
