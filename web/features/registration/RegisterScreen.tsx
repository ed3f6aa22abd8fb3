import { Button, SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { fetchQuery, graphql, useMutation } from 'react-relay';
import { replace, useLoaderData, useNavigate, type LoaderFunctionArgs } from 'react-router';
import { loggedOutOnly } from '../auth/visitor';
import type { RegisterScreenMutation } from '../../__generated__/RegisterScreenMutation.graphql';
import type { RegisterScreenQuery } from '../../__generated__/RegisterScreenQuery.graphql';
import { currentEnvironment } from '../../app/relay';
import { TextField } from '../../ui/fields';
import { Form, showingErrorsIn } from '../../ui/Form';
import { toastSuccess } from '../../ui/toasts';
import { NewPasswordFields, NO_PASSWORD } from '../auth/NewPasswordFields';
import { useLogIn } from '../auth/use-log-in';
import { VisitorPage } from '../auth/VisitorPage';
import { PHONE } from '../users/NameFields';

const query = graphql`
  query RegisterScreenQuery($token: String!, $email: String!) {
    isRegistrationLinkValid(token: $token, email: $email)
  }
`;

type Approval = RegisterScreenQuery['variables'];

export async function loader(args: LoaderFunctionArgs): Promise<Approval> {
  await loggedOutOnly(args);
  const { token = '', email = '' } = Object.fromEntries(new URL(args.request.url).searchParams);
  const data = await fetchQuery<RegisterScreenQuery>(currentEnvironment(), query, {
    token,
    email,
  }).toPromise();
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- how a loader redirects
  if (!data?.isRegistrationLinkValid) throw replace('/404');
  return { token, email };
}

const BLANK = { firstName: '', lastName: '', companyName: '', telephone: '', ...NO_PASSWORD };

function RegisterForm({ token, email }: Approval): ReactNode {
  const navigate = useNavigate();
  const form = useForm({ defaultValues: BLANK });
  const [logIn, isLoggingIn] = useLogIn();
  const [commit, isSaving] = useMutation<RegisterScreenMutation>(graphql`
    mutation RegisterScreenMutation($input: RegistrationCompleteInput!) {
      registrationComplete(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const submit = ({
    firstName,
    lastName,
    companyName,
    telephone,
    password,
  }: typeof BLANK): void => {
    const enter = (): void => {
      toastSuccess('Account created successfully');
      logIn({ email, password }, () => void navigate('/login'));
    };
    commit({
      variables: { input: { token, firstName, lastName, companyName, telephone, password } },
      ...showingErrorsIn(form, enter, 'Error creating account'),
      onError: () =>
        form.setError('root', { message: 'Error creating account. Try again, or contact sales.' }),
    });
  };
  return (
    <Form form={form} onSubmit={submit}>
      <input hidden readOnly type="email" autoComplete="username" value={email} />
      <SimpleGrid columns={2} gap="4">
        <TextField
          name="firstName"
          label="First name"
          required
          input={{ autoComplete: 'given-name', autoFocus: true }}
        />
        <TextField
          name="lastName"
          label="Last name"
          required
          input={{ autoComplete: 'family-name' }}
        />
        <TextField
          name="companyName"
          label="Company name"
          required
          input={{ autoComplete: 'organization' }}
        />
        <TextField name="telephone" label="Telephone" input={PHONE} />
      </SimpleGrid>
      <NewPasswordFields label="Password" />
      <Button type="submit" colorPalette="brand" loading={isSaving || isLoggingIn}>
        Create account
      </Button>
    </Form>
  );
}

export function Component(): ReactNode {
  const approval = useLoaderData<Approval>();
  return (
    <VisitorPage
      title="Create your account"
      description={`You will log in as ${approval.email}.`}
      width="lg"
    >
      <RegisterForm {...approval} />
    </VisitorPage>
  );
}
