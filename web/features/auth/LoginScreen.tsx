import { Button, HStack, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useLoaderData, useSearchParams } from 'react-router';
import { onTheWayTo, safeNext } from '../../app/guards';
import { AppLink } from '../../ui/AppLink';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { PublicPage } from '../../ui/PublicPage';
import { SignOn } from '../single-sign-on/SignOn';
import { PasswordField } from './PasswordField';
import { isEmail, useLogIn } from './use-log-in';
import { visitorLoader, type Visitor } from './visitor';

export const loader = visitorLoader(({ viewer, isMfaChallengePending }, next) => {
  if (viewer) return safeNext(next, viewer.isAdmin);
  return isMfaChallengePending === true && onTheWayTo('/confirm-login', next);
});

function LoginForm(): ReactNode {
  const [params] = useSearchParams();
  const form = useForm({ defaultValues: { email: params.get('email') ?? '', password: '' } });
  const [email, password] = useWatch({ control: form.control, name: ['email', 'password'] });
  const [logIn, isLoggingIn] = useLogIn();
  return (
    <Form
      form={form}
      onSubmit={(input) => logIn(input, (message) => form.setError('root', { message }))}
    >
      <TextField
        name="email"
        label="Email"
        validate={(text: string) => isEmail(text) || 'Please enter a valid email address'}
        input={{ type: 'email', size: 'md', autoComplete: 'username', autoFocus: true }}
      />
      {/* Always in the page, so that a password manager can fill it. */}
      <div hidden={!isEmail(email) && password === ''}>
        <PasswordField
          name="password"
          label="Password"
          missing="Please enter your password"
          size="md"
        />
      </div>
      <Button type="submit" colorPalette="brand" loading={isLoggingIn} loadingText="Logging In...">
        Log In
      </Button>
    </Form>
  );
}

export function Component(): ReactNode {
  const { signInProviders } = useLoaderData<Visitor>();
  return (
    <PublicPage title="Log in to continue" width="md">
      <Stack gap="5">
        <LoginForm />
        <SignOn providers={signInProviders ?? []} />
        <HStack justify="space-between">
          <AppLink to="/forgot-password" color="brand.fg">
            {"Can't log in?"}
          </AppLink>
          <AppLink to="/support-requests?issue_type=login_or_mfa" color="brand.fg">
            Contact support
          </AppLink>
          <AppLink to="/registration-requests" color="brand.fg">
            Create an account
          </AppLink>
        </HStack>
      </Stack>
    </PublicPage>
  );
}
