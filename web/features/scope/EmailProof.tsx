import { Button, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import { Link } from 'react-router';
import type { EmailProof_domain$key } from '../../__generated__/EmailProof_domain.graphql';
import type { EmailProofMutation } from '../../__generated__/EmailProofMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { SelectField } from '../../ui/fields';
import { Form, showingErrorsIn } from '../../ui/Form';
import { formatDateTime } from '../../ui/format';
import { Notice } from '../../ui/Notice';

type Response = EmailProofMutation['response'];

export function EmailProof({ domain }: { domain: EmailProof_domain$key }): ReactNode {
  const { id, verificationEmails } = useFragment(
    graphql`
      fragment EmailProof_domain on ScopeDomain {
        id
        verificationEmails
      }
    `,
    domain,
  );
  const form = useForm({ defaultValues: { email: verificationEmails[0] ?? '' } });
  const { viewer, can } = useWorkspace();
  const [sent, setSent] = useState<Response['scopeDomainSendLink'] & { email: string }>();
  const [commit, isSending] = useMutation<EmailProofMutation>(graphql`
    mutation EmailProofMutation($input: ScopeDomainSendLinkInput!) {
      scopeDomainSendLink(input: $input) {
        expiresAt
        isHeld
        userErrors {
          field
          message
        }
      }
    }
  `);
  const send = ({ email }: { email: string }): void => {
    if (isSending) return;
    setSent(undefined);
    commit({
      variables: { input: { id, email } },
      ...showingErrorsIn(form, (response: Response) =>
        setSent({ ...response.scopeDomainSendLink, email }),
      ),
    });
  };
  return (
    <Form form={form} onSubmit={send}>
      <Text>A link is mailed to an address that only whoever runs the domain should read.</Text>
      <SelectField
        name="email"
        label="Send the link to"
        options={verificationEmails.map((email) => ({ value: email, label: email }))}
      />
      <Button type="submit" size="sm" colorPalette="brand" alignSelf="start" aria-busy={isSending}>
        {isSending ? 'Sending...' : 'Send link'}
      </Button>
      {sent?.isHeld && (
        <Notice
          tone="warning"
          title="The message is waiting in the outbox"
          actions={
            viewer.isAdmin &&
            can('settings:update') && (
              <Button asChild size="xs" variant="outline">
                <Link to="/admin/outbox">Open the outbox</Link>
              </Button>
            )
          }
        >
          This installation has no mail server. An admin can find the link under Admin, Outbox, and
          pass it on to {sent.email}. Verifying by DNS needs no mail.
        </Notice>
      )}
      {sent?.expiresAt && !sent.isHeld && (
        <Notice tone="success" title={`A link is on its way to ${sent.email}`}>
          It works once, until {formatDateTime(sent.expiresAt)}. Whoever opens it needs no login.
        </Notice>
      )}
    </Form>
  );
}
