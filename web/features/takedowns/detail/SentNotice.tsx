import { Flex, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { SentNotice_notice$key } from '../../../__generated__/SentNotice_notice.graphql';
import { useWorkspace } from '../../../app/workspace';
import { AppLink } from '../../../ui/AppLink';
import { Modal } from '../../../ui/dialogs';
import { CodeBlock, Facts, TextToggle } from '../../../ui/displays';
import { formatDateTime } from '../../../ui/format';
import { MailStatusBadge } from '../../mail/MailStatusBadge';

const HELD = 'Not sent: this server has no mail server set (SMTP_URL).';

const fragment = graphql`
  fragment SentNotice_notice on TakedownNotice {
    recipient
    subject
    body
    status
    error
    sentAt
  }
`;

/** A notice on the timeline: how its delivery went, and its words on request. */
export function SentNotice({ notice }: { notice: SentNotice_notice$key }): ReactNode {
  const { recipient, subject, body, status, error, sentAt } = useFragment(fragment, notice);
  const { viewer, can } = useWorkspace();
  const [isOpen, setOpen] = useState(false);
  const problem = error ?? (status === 'HELD' ? HELD : null);
  const isInOutbox = status === 'FAILED' || problem === HELD;
  return (
    <Stack gap="1" fontSize="xs" overflowWrap="anywhere">
      <Flex gap="2" align="center" wrap="wrap">
        <MailStatusBadge status={status} /> {recipient}
      </Flex>
      {problem && <Text color="fg.muted">{problem}</Text>}
      <Flex gap="3" minH="6" align="center">
        <TextToggle onClick={() => setOpen(true)}>Read notice</TextToggle>
        {isInOutbox && viewer.isAdmin && can('settings:update') && (
          <AppLink to="/admin/outbox" color="brand.fg" alignSelf="start" fontWeight="medium">
            Retry in the outbox
          </AppLink>
        )}
      </Flex>
      {isOpen && (
        <Modal size="lg" title="Notice" onClose={() => setOpen(false)}>
          <Stack gap="4">
            <Facts
              facts={[
                ['To', recipient],
                ['Subject', subject],
                ['Delivery', <MailStatusBadge status={status} />],
                ['Sent', sentAt && formatDateTime(sentAt)],
              ]}
            />
            <CodeBlock label="notice" code={body} />
          </Stack>
        </Modal>
      )}
    </Stack>
  );
}
