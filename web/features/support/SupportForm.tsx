import { Button, Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type {
  SupportFormMutation,
  SupportIssueType,
} from '../../__generated__/SupportFormMutation.graphql';
import { EditorGuard } from '../../ui/EditorGuard';
import { SelectField, TextAreaField, TextField } from '../../ui/fields';
import { Form, showingErrorsIn } from '../../ui/Form';
import { isEmail } from '../auth/use-log-in';
import { ISSUE_LABELS, ISSUE_TYPES } from './labels';

const FAILURE = 'There was an error submitting your request. Please try again.';

interface Values {
  name: string;
  email: string;
  issueType: SupportIssueType | '';
  summary: string;
  description: string;
}

interface SupportFormProps {
  isSignedIn: boolean;
  /** Sent too, in case the login ends while they write. */
  ownEmail?: string;
  issueType?: SupportIssueType;
  onSent: (request: { number: number; email?: string | null }) => void;
}

export function SupportForm({
  isSignedIn,
  ownEmail = '',
  issueType: suggested,
  onSent,
}: SupportFormProps): ReactNode {
  const form = useForm<Values>({
    defaultValues: {
      name: '',
      email: ownEmail,
      issueType: suggested ?? '',
      summary: '',
      description: '',
    },
  });
  const [commit, isSending] = useMutation<SupportFormMutation>(graphql`
    mutation SupportFormMutation($input: SupportRequestCreateInput!) {
      supportRequestCreate(input: $input) {
        request {
          number
          email
        }
        userErrors {
          field
          message
        }
      }
    }
  `);
  const onSuccess = ({
    supportRequestCreate: { request },
  }: SupportFormMutation['response']): void => {
    if (request) onSent(request);
  };
  const submit = ({ name, email, issueType, ...text }: Values): void => {
    if (!issueType) return;
    commit({
      variables: { input: { ...text, issueType, name: name.trim() || null, email: email || null } },
      ...showingErrorsIn(form, onSuccess),
      onError: ({ message }) => form.setError('root', { message: `${FAILURE} ${message}` }),
    });
  };
  return (
    <Form form={form} onSubmit={submit}>
      {!isSignedIn && (
        <Grid templateColumns="repeat(2, minmax(0, 1fr))" gap="4">
          <TextField name="name" label="Your name" input={{ autoComplete: 'name' }} />
          <TextField
            name="email"
            label="Email"
            required
            validate={(text: string) => isEmail(text) || 'Please enter a valid email address'}
            input={{ type: 'email', autoComplete: 'email' }}
          />
        </Grid>
      )}
      <SelectField
        name="issueType"
        label="Issue type"
        required
        placeholder="Choose a type"
        options={ISSUE_TYPES.map((value) => ({ value, label: ISSUE_LABELS[value] }))}
      />
      <TextField name="summary" label="Summary" required input={{ maxLength: 255 }} />
      <TextAreaField
        name="description"
        label="Description"
        required
        rows={6}
        hint="Say what you did and what happened. Never include a password or a code."
      />
      <Button type="submit" colorPalette="brand" loading={isSending} loadingText="Sending...">
        Send Request
      </Button>
      <EditorGuard isDirty={form.formState.isDirty} />
    </Form>
  );
}
