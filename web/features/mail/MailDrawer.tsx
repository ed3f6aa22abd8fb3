import { Button, Separator, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { MailDrawer_mail$key } from '../../__generated__/MailDrawer_mail.graphql';
import type { MailDrawerRetryMutation } from '../../__generated__/MailDrawerRetryMutation.graphql';
import { SideDrawer } from '../../ui/dialogs';
import { CodeBlock, Facts } from '../../ui/displays';
import { formatDateTime } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { MailStatusBadge } from './MailStatusBadge';

/** Its links can be copied but not clicked: opening one would use it up in the recipient's place. */
function MailBody({ body }: { body: string }): ReactNode {
  return body.split(/\n{2,}/).map((paragraph, index) =>
    /^https?:\/\/\S+$/.test(paragraph) ? (
      <CodeBlock key={index} label="link" code={paragraph} />
    ) : (
      <Text key={index} whiteSpace="pre-wrap" overflowWrap="anywhere" lineHeight="tall">
        {paragraph}
      </Text>
    ),
  );
}

interface MailDrawerProps {
  mail: MailDrawer_mail$key;
  hasServer: boolean;
  onClose: () => void;
}

export function MailDrawer({ mail, hasServer, onClose }: MailDrawerProps): ReactNode {
  const { id, recipient, subject, body, isWithheld, status, attempts, error, createdAt, sentAt } =
    useFragment(
      graphql`
        fragment MailDrawer_mail on Mail {
          id
          recipient
          subject
          body
          isWithheld
          status
          attempts
          error
          createdAt
          sentAt
        }
      `,
      mail,
    );
  const [commit, isRetrying] = useMutation<MailDrawerRetryMutation>(graphql`
    mutation MailDrawerRetryMutation($id: ID!) {
      mailRetry(input: { id: $id }) {
        mail {
          status
        }
        userErrors {
          message
        }
      }
    }
  `);
  const retry = (): void => {
    commit({
      variables: { id },
      ...announce({ success: 'Message queued', failure: 'Message not sent' }),
    });
  };
  const footer = hasServer && (status === 'FAILED' || status === 'HELD') && (
    <Button size="sm" colorPalette="brand" loading={isRetrying} onClick={retry}>
      {status === 'HELD' ? 'Send now' : 'Retry'}
    </Button>
  );
  return (
    <SideDrawer title={subject} onClose={onClose} footer={footer}>
      <Stack gap="4">
        <Facts
          facts={[
            ['To', recipient],
            ['Status', <MailStatusBadge status={status} />],
            ['Written', formatDateTime(createdAt)],
            ['Sent', sentAt && formatDateTime(sentAt)],
            ['Attempts', attempts > 0 && attempts],
            ['Last error', error && <Text color="fg.error">{error}</Text>],
          ]}
        />
        <Separator />
        {typeof body === 'string' ? (
          <MailBody body={body} />
        ) : (
          <Text color="fg.muted">
            {isWithheld
              ? 'Its link opens an account, so only a superAdmin can read it.'
              : 'The text was deleted once it was sent, as it may hold a one-time link.'}
          </Text>
        )}
      </Stack>
    </SideDrawer>
  );
}
