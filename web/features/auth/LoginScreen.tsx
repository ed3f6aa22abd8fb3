import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { fetchQuery, graphql, RelayEnvironmentProvider, useMutation } from 'react-relay';
import {
  replace,
  useLoaderData,
  useNavigate,
  useSearchParams,
  type LoaderFunctionArgs,
} from 'react-router';
import type { Environment } from 'relay-runtime';
import type { LoginScreenMutation } from '../../__generated__/LoginScreenMutation.graphql';
import type { LoginScreenQuery } from '../../__generated__/LoginScreenQuery.graphql';
import { safeNext } from '../../app/guards';
import { resetEnvironment } from '../../app/relay';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { PublicPage } from '../../ui/PublicPage';

const EMAIL = /^[^\s@]+@[^\s@]+$/;

const viewerQuery = graphql`
  query LoginScreenQuery {
    viewer {
      isAdmin
    }
  }
`;

export async function loader({ request }: LoaderFunctionArgs): Promise<Environment> {
  const environment = resetEnvironment();
  const data = await fetchQuery<LoginScreenQuery>(environment, viewerQuery, {}).toPromise();
  const next = new URL(request.url).searchParams.get('next');
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- how a loader redirects
  if (data?.viewer) throw replace(safeNext(next, data.viewer.isAdmin));
  return environment;
}

function LoginForm(): ReactNode {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const form = useForm({ defaultValues: { email: params.get('email') ?? '', password: '' } });
  const [email, password] = useWatch({ control: form.control, name: ['email', 'password'] });
  const [commit, isLoggingIn] = useMutation<LoginScreenMutation>(graphql`
    mutation LoginScreenMutation($input: SessionCreateInput!) {
      sessionCreate(input: $input) {
        viewer {
          isAdmin
        }
        userErrors {
          code
          message
        }
      }
    }
  `);
  const refuse = (message: string): void => form.setError('root', { message });
  const logIn = (input: LoginScreenMutation['variables']['input']): void => {
    commit({
      variables: { input },
      onError: (error) => refuse(error.message),
      onCompleted({ sessionCreate: { viewer, userErrors } }) {
        const [refusal] = userErrors;
        if (!viewer)
          return refuse(
            !refusal || refusal.code === 'INVALID_CREDENTIALS'
              ? 'Invalid Credentials'
              : refusal.message,
          );
        resetEnvironment();
        void navigate(safeNext(params.get('next'), viewer.isAdmin), { replace: true });
      },
    });
  };
  return (
    <Form form={form} onSubmit={logIn}>
      <TextField
        name="email"
        label="Email"
        validate={(text: string) => EMAIL.test(text.trim()) || 'Please enter a valid email address'}
        input={{ type: 'email', size: 'md', autoComplete: 'username', autoFocus: true }}
      />
      {/* Always in the page, so that a password manager can fill it. */}
      <div hidden={!EMAIL.test(email.trim()) && password === ''}>
        <TextField
          name="password"
          label="Password"
          validate={(text: string) => text !== '' || 'Please enter your password'}
          input={{ type: 'password', size: 'md', autoComplete: 'current-password' }}
        />
      </div>
      <Button type="submit" colorPalette="brand" loading={isLoggingIn} loadingText="Logging In...">
        Log In
      </Button>
    </Form>
  );
}

export function Component(): ReactNode {
  return (
    <RelayEnvironmentProvider environment={useLoaderData<Environment>()}>
      <PublicPage title="Log in to continue" width="sm">
        <LoginForm />
      </PublicPage>
    </RelayEnvironmentProvider>
  );
}
