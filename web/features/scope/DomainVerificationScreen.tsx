import { Button, HStack, Spinner, Stack, Text } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import { commitMutation, fetchQuery, graphql } from 'react-relay';
import { Link, useNavigate, useSearchParams } from 'react-router';
import type { DomainVerificationScreenMutation } from '../../__generated__/DomainVerificationScreenMutation.graphql';
import type { DomainVerificationScreenQuery } from '../../__generated__/DomainVerificationScreenQuery.graphql';
import { loginPath } from '../../app/guards';
import { currentEnvironment } from '../../app/relay';
import { Notice } from '../../ui/Notice';
import { PublicPage } from '../../ui/PublicPage';
import { toastSuccess } from '../../ui/toasts';
import { STEPS } from './steps';

const START_AFTER_MS = 1000;
const DOMAINS_PATH = `/${STEPS.DOMAINS.screen}`;

const mutation = graphql`
  mutation DomainVerificationScreenMutation($token: String!) {
    scopeDomainVerifyEmail(input: { token: $token }) {
      verifiedDomain
      company {
        uuid
      }
      viewer {
        isAdmin
        company {
          uuid
        }
      }
      userErrors {
        message
      }
    }
  }
`;

const viewerQuery = graphql`
  query DomainVerificationScreenQuery {
    viewer {
      uuid
    }
  }
`;

type Outcome =
  | { state: 'opening' | 'asking' | 'verifying' | 'refused' }
  | { state: 'verified'; domain: string; isLoggedIn: boolean }
  | { state: 'broken'; cause: string };

function useVerification(token: string | null): [Outcome, verify: () => void] {
  const navigate = useNavigate();
  const [outcome, setOutcome] = useState<Outcome>({ state: 'opening' });
  // Mail filters open links and run their scripts, so without a login it takes a person's click.
  useEffect(() => {
    const asked = fetchQuery<DomainVerificationScreenQuery>(
      currentEnvironment(),
      viewerQuery,
      {},
    ).subscribe({
      next: ({ viewer }) => setOutcome({ state: viewer ? 'verifying' : 'asking' }),
      error: () => setOutcome({ state: 'asking' }),
    });
    return () => asked.unsubscribe();
  }, []);
  useEffect(() => {
    if (!token || outcome.state !== 'verifying') return undefined;
    const verify = (): void => {
      commitMutation<DomainVerificationScreenMutation>(currentEnvironment(), {
        mutation,
        variables: { token },
        onError: ({ message }) => setOutcome({ state: 'broken', cause: message }),
        onCompleted({ scopeDomainVerifyEmail: result }) {
          const { verifiedDomain: domain, company, viewer, userErrors } = result;
          if (userErrors[0]) return setOutcome({ state: 'broken', cause: userErrors[0].message });
          if (!domain) return setOutcome({ state: 'refused' });
          if (!company)
            return setOutcome({ state: 'verified', domain, isLoggedIn: Boolean(viewer) });
          const isOwn = !viewer?.isAdmin && viewer?.company?.uuid === company.uuid;
          toastSuccess(`${domain} is verified`);
          void navigate((isOwn ? '' : `/company/${company.uuid}`) + DOMAINS_PATH, {
            replace: true,
          });
        },
      });
    };
    const timer = setTimeout(verify, START_AFTER_MS);
    return () => clearTimeout(timer);
  }, [token, outcome, navigate]);
  return [outcome, () => setOutcome({ state: 'verifying' })];
}

function Onward({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Button asChild variant="outline">
      <Link to={to}>{children}</Link>
    </Button>
  );
}

function Verification(): ReactNode {
  const token = useSearchParams()[0].get('token');
  const [outcome, verify] = useVerification(token);
  if (!token) {
    return (
      <Notice tone="warning" title="Verification failed.">
        This link is incomplete. Copy the whole of it from the email into the address bar.
      </Notice>
    );
  }
  switch (outcome.state) {
    case 'asking':
      return (
        <>
          <Text>
            Confirm only if you know of this request. It lets the company that the email names scan
            the ports of the domain's servers.
          </Text>
          <Button colorPalette="brand" onClick={verify}>
            Verify the domain
          </Button>
        </>
      );
    case 'opening':
    case 'verifying':
      return (
        <HStack role="status" gap="3">
          <Spinner size="sm" color="brand.solid" />
          <Text>Verifying the domain...</Text>
        </HStack>
      );
    case 'verified':
      return (
        <>
          <Notice tone="success" title={`${outcome.domain} is verified`}>
            There is nothing more to do. You can close this page, and tell whoever asked you.
          </Notice>
          {!outcome.isLoggedIn && (
            <Onward to={loginPath(DOMAINS_PATH)}>Log in to see your domains</Onward>
          )}
        </>
      );
    case 'refused':
      return (
        <>
          <Notice tone="warning" title="Verification failed. Please try again.">
            This link has been used or has expired, or its domain was removed. The list of domains
            shows whether it is verified, and can send a new link.
          </Notice>
          <Onward to={DOMAINS_PATH}>Go to your domains</Onward>
        </>
      );
    case 'broken':
      return (
        <>
          <Notice tone="warning" title="An error occurred during verification.">
            {outcome.cause}
          </Notice>
          <Button colorPalette="brand" onClick={verify}>
            Try again
          </Button>
        </>
      );
  }
}

/** Where a mailed link leads. Whoever reads that mailbox may have no account. */
export function Component(): ReactNode {
  return (
    <PublicPage title="Domain verification">
      <Stack gap="4">
        <Verification />
      </Stack>
    </PublicPage>
  );
}
