import { Button, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { fetchQuery, graphql } from 'react-relay';
import { Link, useLoaderData, useRevalidator, useSearchParams } from 'react-router';
import type { AskForSupportScreenQuery } from '../../__generated__/AskForSupportScreenQuery.graphql';
import { currentEnvironment } from '../../app/relay';
import { formatDate } from '../../ui/format';
import { BackToLogin, VisitorPage } from '../auth/VisitorPage';
import { ISSUE_TYPES, SupportStatusBadge } from './labels';
import { SupportForm } from './SupportForm';

const query = graphql`
  query AskForSupportScreenQuery {
    viewer {
      isImpersonating
      email
      supportRequests {
        number
        summary
        status
        createdAt
      }
    }
  }
`;

type Sender = AskForSupportScreenQuery['response']['viewer'];

/** The form is shown even when the server cannot say who is asking. */
export async function loader(): Promise<{ sender: Sender }> {
  const asking = fetchQuery<AskForSupportScreenQuery>(currentEnvironment(), query, {}).toPromise();
  return { sender: (await asking.catch(() => undefined))?.viewer };
}

function OwnRequests({
  requests,
}: {
  requests: NonNullable<Sender>['supportRequests'];
}): ReactNode {
  if (!requests?.length) return null;
  return (
    <Stack as="section" aria-label="Your requests" gap="2.5" pt="4" borderTopWidth="1px">
      <Heading size="sm">Your requests</Heading>
      <Stack as="ul" gap="2.5">
        {requests.map(({ number, summary, status, createdAt }) => (
          <HStack as="li" key={number} gap="3">
            <Text color="fg.muted">#{number}</Text>
            <Text flex="1" truncate title={summary}>
              {summary}
            </Text>
            <SupportStatusBadge status={status} />
            <Text color="fg.muted" fontSize="xs" flexShrink="0">
              {formatDate(createdAt)}
            </Text>
          </HStack>
        ))}
      </Stack>
    </Stack>
  );
}

export function Component(): ReactNode {
  const { sender } = useLoaderData<{ sender: Sender }>();
  const { revalidate } = useRevalidator();
  const suggested = useSearchParams()[0].get('issue_type')?.toUpperCase();
  const [sent, setSent] = useState<{ number: number; email?: string | null }>();
  const ownEmail = sender && !sender.isImpersonating ? sender.email : undefined;
  const answer = sent?.email
    ? `The answer will go to ${sent.email}.`
    : 'Your login had ended, so it has no address to answer to.';
  return (
    <VisitorPage
      width="xl"
      title={sent ? 'Request received' : 'Support'}
      description={
        sent
          ? `Its number is #${sent.number}. ${answer}`
          : `Tell us what is wrong, and we will write to ${ownEmail ?? 'you'}.`
      }
    >
      <Stack gap="4">
        {!sent && (
          <SupportForm
            isSignedIn={Boolean(sender)}
            ownEmail={ownEmail}
            issueType={ISSUE_TYPES.find((type) => type === suggested)}
            onSent={(request) => {
              setSent(request);
              void revalidate();
            }}
          />
        )}
        <OwnRequests requests={sender?.supportRequests} />
        {sender ? (
          <Button asChild variant="ghost" size="sm" color="fg.muted">
            <Link to="/">Return to Dashboard</Link>
          </Button>
        ) : (
          <BackToLogin />
        )}
      </Stack>
    </VisitorPage>
  );
}
