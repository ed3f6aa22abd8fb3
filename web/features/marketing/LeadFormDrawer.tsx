import { Heading, SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { LeadFormDrawerDeleteMutation } from '../../__generated__/LeadFormDrawerDeleteMutation.graphql';
import type { LeadFormDrawerUpdateMutation } from '../../__generated__/LeadFormDrawerUpdateMutation.graphql';
import type { LeadFormDrawer_form$key } from '../../__generated__/LeadFormDrawer_form.graphql';
import { useWorkspace } from '../../app/workspace';
import { SelectField, TextAreaField, TextField, TickField } from '../../ui/fields';
import { optionsOf } from '../../ui/options';
import { showingErrorsIn } from '../../ui/Form';
import { FormDrawer } from '../../ui/FormDrawer';
import { ListField } from '../../ui/ListField';
import { announce } from '../../ui/outcome';
import { toastSuccess } from '../../ui/toasts';

const fragment = graphql`
  fragment LeadFormDrawer_form on LeadForm {
    id
    name
    allowedOrigins
    consentText
    recipients
    isEnabled
    fields {
      companyName
      domain
      telephone
    }
    branding {
      heading
      introduction
      buttonLabel
      thankYou
      isDark
      showsLogo
    }
  }
`;

const updateMutation = graphql`
  mutation LeadFormDrawerUpdateMutation($input: LeadFormUpdateInput!) {
    leadFormUpdate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const deleteMutation = graphql`
  mutation LeadFormDrawerDeleteMutation($id: ID!) {
    leadFormDelete(input: { id: $id }) {
      userErrors {
        field
        message
      }
    }
  }
`;

const MODES = optionsOf(['REQUIRED', 'OPTIONAL', 'HIDDEN']);

export function LeadFormDrawer({
  leadForm,
  onClose,
}: {
  leadForm: LeadFormDrawer_form$key;
  onClose: () => void;
}): ReactNode {
  const { can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const { id, name, allowedOrigins, consentText, recipients, isEnabled, fields, branding } =
    useFragment(fragment, leadForm);
  const initial = {
    name,
    consentText,
    isEnabled,
    allowedOrigins: [...allowedOrigins],
    recipients: [...recipients],
    fields: { ...fields },
    branding: { ...branding },
  };
  const form = useForm({ defaultValues: initial });
  const [update, isSaving] = useMutation<LeadFormDrawerUpdateMutation>(updateMutation);
  const [remove] = useMutation<LeadFormDrawerDeleteMutation>(deleteMutation);
  const finish = (): void => {
    onClose();
    void revalidate();
  };
  const save = (values: typeof initial): void =>
    void update({
      variables: { input: { id, ...values } },
      ...showingErrorsIn(form, () => {
        toastSuccess();
        finish();
      }),
    });
  const deletion = {
    question: `Delete ${name}? It stops working wherever it is embedded. Its leads stay.`,
    onDelete: () =>
      remove({
        variables: { id },
        ...announce({
          success: `${name} removed successfully!`,
          failure: `Removing ${name} failed`,
          onSuccess: finish,
        }),
      }),
  };
  return (
    <FormDrawer
      title="Update Form"
      mode="update"
      form={form}
      isSaving={isSaving}
      onSubmit={save}
      onClose={onClose}
      deletion={can('leadCaptureForms:delete') ? deletion : undefined}
    >
      <TextField name="name" label="Name" required hint="Only you see it." />
      <TickField name="isEnabled" label="Takes requests" />
      <ListField
        name="allowedOrigins"
        label="Allowed sites"
        hint="Only these may embed it, such as https://www.example.com."
      />
      <ListField name="recipients" label="Tell these addresses of each lead" />
      <Heading size="sm" mt="2">
        What it asks, beside a name and an email address
      </Heading>
      <SimpleGrid columns={3} gap="3">
        <SelectField name="fields.companyName" label="Company" options={MODES} />
        <SelectField name="fields.domain" label="Domain" options={MODES} />
        <SelectField name="fields.telephone" label="Telephone" options={MODES} />
      </SimpleGrid>
      <TextAreaField
        name="consentText"
        label="Consent"
        required
        hint="A visitor must tick this. Each lead keeps the words that it agreed to."
      />
      <Heading size="sm" mt="2">
        What it says
      </Heading>
      <TextField name="branding.heading" label="Heading" />
      <TextAreaField name="branding.introduction" label="Introduction" rows={2} />
      <TextField name="branding.buttonLabel" label="Button" required />
      <TextAreaField name="branding.thankYou" label="Thanks" rows={2} required />
      <TickField name="branding.showsLogo" label="Show your logo or name" />
      <TickField name="branding.isDark" label="Dark background" />
    </FormDrawer>
  );
}
