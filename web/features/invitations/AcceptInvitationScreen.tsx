import { Button, HStack, Spinner, Stack } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { fetchQuery, graphql, useMutation } from 'react-relay';
import { useLoaderData, useNavigate, useSearchParams } from 'react-router';
import type { AcceptInvitationScreenMutation } from '../../__generated__/AcceptInvitationScreenMutation.graphql';
import type { AcceptInvitationScreenQuery } from '../../__generated__/AcceptInvitationScreenQuery.graphql';
import { RequestError } from '../../app/http';
import { currentEnvironment } from '../../app/relay';
import { Form, showingErrorsIn } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { NewPasswordFields, NO_PASSWORD } from '../auth/NewPasswordFields';
import { useLogIn } from '../auth/use-log-in';
import type { Visitor } from '../auth/visitor';
import { BackToLogin, VisitorPage } from '../auth/VisitorPage';
import { ProviderButtons } from '../single-sign-on/ProviderButtons';
import type { Provider } from '../single-sign-on/providers';

export { loggedOutOnly as loader } from '../auth/visitor';

const LOG_IN_AFTER_MS = 500;
const REFUSALS = ['INVALID_LINK', 'LINK_EXPIRED'];

const query = graphql`
  query AcceptInvitationScreenQuery(
    $token: String!
    $email: String!
    $expires: String!
    $signature: String!
  ) {
    invitation(token: $token, email: $email, expires: $expires, signature: $signature) {
      firstName
      companyName
    }
  }
`;

type Signed = AcceptInvitationScreenQuery['variables'];
type Verdict =
  | { invitation: NonNullable<AcceptInvitationScreenQuery['response']['invitation']> }
  | { problem: string };

function Acceptance({ link: { token, email } }: { link: Signed }): ReactNode {
  const navigate = useNavigate();
  const providers =
    useLoaderData<Visitor>().signInProviders?.filter(({ isEnabled }) => isEnabled) ?? [];
  const form = useForm({ defaultValues: NO_PASSWORD });
  const [logIn] = useLogIn();
  const [isAccepted, setAccepted] = useState(false);
  const [commit, isSaving] = useMutation<AcceptInvitationScreenMutation>(graphql`
    mutation AcceptInvitationScreenMutation($input: InvitationAcceptInput!) {
      invitationAccept(input: $input) {
        redirect
        userErrors {
          field
          message
        }
      }
    }
  `);
  const accept = (password: string | null, then: (redirect: string) => void): void =>
    void commit({
      variables: { input: { token, email, password } },
      ...showingErrorsIn(
        form,
        ({ invitationAccept }: AcceptInvitationScreenMutation['response']) => {
          setAccepted(true);
          then(invitationAccept.redirect ?? '/login');
        },
      ),
      onError: () =>
        form.setError('root', { message: 'Unable to accept invitation. Please try again later.' }),
    });
  const go = (to: string): void => void navigate(to, { replace: true });
  const withPassword = ({ password }: { password: string }): void =>
    accept(password, (redirect) =>
      setTimeout(() => logIn({ email, password }, () => go(redirect)), LOG_IN_AFTER_MS),
    );
  const withProvider = ({ key }: Provider): void =>
    accept(null, (redirect) => go(redirect.replace('oauth=true', `${key.toLowerCase()}=true`)));
  return (
    <Stack gap="5">
      <Form form={form} onSubmit={withPassword}>
        {/* So that a password manager saves the password under this address. */}
        <input hidden readOnly type="email" autoComplete="username" value={email} />
        <NewPasswordFields label="Password" />
        <Button type="submit" colorPalette="brand" loading={isSaving || isAccepted}>
          Create password
        </Button>
      </Form>
      {providers.length > 0 && <ProviderButtons providers={providers} onChoose={withProvider} />}
    </Stack>
  );
}

function Refusal({ problem }: { problem: string }): ReactNode {
  return (
    <VisitorPage title="Your invitation" width="md">
      <Stack gap="3">
        <Notice tone="warning" title={problem}>
          If you have accepted it already, log in. Otherwise whoever invited you can send a new one.
        </Notice>
        <BackToLogin />
      </Stack>
    </VisitorPage>
  );
}

function Verification({ token, email, expires, signature }: Signed): ReactNode {
  const [verdict, setVerdict] = useState<Verdict>();
  useEffect(() => {
    const failed = { problem: 'Unable to verify invitation. Please try again later.' };
    const asked = fetchQuery<AcceptInvitationScreenQuery>(currentEnvironment(), query, {
      token,
      email,
      expires,
      signature,
    }).subscribe({
      next: ({ invitation }) => setVerdict(invitation ? { invitation } : failed),
      error: (error: Error) =>
        setVerdict(
          error instanceof RequestError && REFUSALS.includes(error.code)
            ? { problem: error.message }
            : failed,
        ),
    });
    return () => asked.unsubscribe();
  }, [token, email, expires, signature]);
  if (!verdict) {
    return (
      <VisitorPage title="Your invitation" width="md">
        <HStack role="status" gap="3">
          <Spinner size="sm" color="brand.solid" /> Verifying your invitation...
        </HStack>
      </VisitorPage>
    );
  }
  if ('problem' in verdict) return <Refusal problem={verdict.problem} />;
  const { firstName, companyName } = verdict.invitation;
  return (
    <VisitorPage
      title={`Welcome, ${firstName}`}
      description={`Choose how to log in to ${companyName ?? 'Parapet'} as ${email}.`}
      width="md"
    >
      <Acceptance link={{ token, email, expires, signature }} />
    </VisitorPage>
  );
}

export function Component(): ReactNode {
  const { token, email, expires, signature } = Object.fromEntries(useSearchParams()[0]);
  if (!token || !email || !expires || !signature)
    return <Refusal problem="Invalid invitation link. Missing required parameters." />;
  return <Verification {...{ token, email, expires, signature }} />;
}
