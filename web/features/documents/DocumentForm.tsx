import { Button, Grid, HStack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { DocumentFormMutation } from '../../__generated__/DocumentFormMutation.graphql';
import { Confirm } from '../../ui/dialogs';
import { SelectField, TextField, TickField } from '../../ui/fields';
import { Form, showingErrorsIn } from '../../ui/Form';
import { MarkdownField } from '../../ui/markdown/MarkdownField';
import { Notice } from '../../ui/Notice';
import { toastSuccess } from '../../ui/toasts';
import { AUDIENCES, NOT_SAVED, SAVED } from './labels';

export interface DocumentValues {
  name: string;
  appDocumentCategoryId: string;
  content: string;
  isRequired: boolean;
  versionId?: string;
}

interface DocumentFormProps {
  form: UseFormReturn<DocumentValues>;
  id?: string;
  categories: readonly {
    id: string;
    name: string;
    audience: keyof typeof AUDIENCES;
    isLegal: boolean;
  }[];
  /** It says what is published already, which no company should be asked to accept again. */
  isUnchanged: boolean;
  wasPlainText: boolean;
  onSaved: () => void;
}

export function DocumentForm(props: DocumentFormProps): ReactNode {
  const { form, id, categories, isUnchanged, wasPlainText, onSaved } = props;
  const [isAsking, setAsking] = useState(false);
  const [categoryId, isTicked] = useWatch({
    control: form.control,
    name: ['appDocumentCategoryId', 'isRequired'],
  });
  const category = categories.find((one) => one.id === categoryId);
  const isRequired = isTicked && category?.isLegal === true;
  const [commit, isSaving] = useMutation<DocumentFormMutation>(graphql`
    mutation DocumentFormMutation($input: AppDocumentSaveInput!) {
      appDocumentSave(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const onSuccess = (): void => {
    toastSuccess(SAVED);
    onSaved();
  };
  const save = (isDraft: boolean): void =>
    void commit({
      variables: { input: { ...form.getValues(), id, isRequired, isDraft } },
      ...showingErrorsIn(form, onSuccess, NOT_SAVED),
    });
  const readers = category?.audience === 'STAFF' ? 'Your staff' : 'Every user';
  return (
    <Form form={form} onSubmit={() => setAsking(true)}>
      {wasPlainText && (
        <Notice tone="info" title="This version is plain text">
          The next will be read as Markdown, so check its preview.
        </Notice>
      )}
      <Grid templateColumns="repeat(2, minmax(0, 1fr))" gap="4">
        <TextField name="name" label="Name" required />
        <SelectField
          name="appDocumentCategoryId"
          label="Category"
          required
          placeholder="Choose a category"
          options={categories.map((one) => ({
            value: one.id,
            label: `${one.name} (${AUDIENCES[one.audience].toLowerCase()})`,
          }))}
        />
      </Grid>
      <MarkdownField name="content" label="Text" />
      {category?.isLegal && (
        <TickField
          name="isRequired"
          label="Every company must accept it, and is not scanned until it has"
        />
      )}
      <HStack>
        <Button type="submit" size="sm" colorPalette="brand" disabled={isUnchanged || isSaving}>
          Publish
        </Button>
        <Button
          size="sm"
          variant="outline"
          disabled={isUnchanged || isSaving}
          onClick={() => void form.handleSubmit(() => save(true))()}
        >
          Save draft
        </Button>
      </HStack>
      {isAsking && (
        <Confirm
          confirmLabel="Publish"
          onClose={() => setAsking(false)}
          onConfirm={() => save(false)}
        >
          {isRequired
            ? 'Scans stop for every company until one of its users has accepted this version.'
            : `${readers} will be able to read this version.`}{' '}
          Once published, it cannot be changed, only followed by another.
        </Confirm>
      )}
    </Form>
  );
}
