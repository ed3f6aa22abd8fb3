import { Button, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { DnsProof_domain$key } from '../../__generated__/DnsProof_domain.graphql';
import type { DnsProofMutation } from '../../__generated__/DnsProofMutation.graphql';
import { CodeBlock } from '../../ui/displays';
import { Notice } from '../../ui/Notice';
import { toastSuccess } from '../../ui/toasts';

const TITLES = {
  NO_RECORD: 'No such record yet',
  OTHER_VALUE: 'The record has another value',
  COULD_NOT_CHECK: 'Could not check',
};

function RecordPart({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <Stack role="group" aria-label={label} gap="1.5">
      <Text fontWeight="medium">{label}</Text>
      <CodeBlock label={label.toLowerCase()} code={text} />
    </Stack>
  );
}

export function DnsProof({
  domain,
  onVerified,
}: {
  domain: DnsProof_domain$key;
  onVerified: () => void;
}): ReactNode {
  const { id, unicode, dnsRecord } = useFragment(
    graphql`
      fragment DnsProof_domain on ScopeDomain {
        id
        unicode
        dnsRecord {
          name
          value
        }
      }
    `,
    domain,
  );
  const [problem, setProblem] = useState<{ title: string; message?: string | null }>();
  const [commit, isChecking] = useMutation<DnsProofMutation>(graphql`
    mutation DnsProofMutation($id: ID!) {
      scopeDomainVerifyDns(input: { id: $id }) {
        verdict
        message
        domain {
          isVerified
        }
        userErrors {
          message
        }
      }
    }
  `);
  const check = (): void => {
    if (isChecking) return;
    setProblem(undefined);
    commit({
      variables: { id },
      onError: ({ message }) => setProblem({ title: TITLES.COULD_NOT_CHECK, message }),
      onCompleted({ scopeDomainVerifyDns: { verdict, message, userErrors } }) {
        if (verdict === 'VERIFIED') {
          toastSuccess(`${unicode} is verified`);
          onVerified();
        } else {
          const title = TITLES[verdict ?? 'COULD_NOT_CHECK'];
          setProblem({ title, message: message ?? userErrors[0]?.message });
        }
      },
    });
  };
  return (
    <Stack gap="4">
      <Text>Add this TXT record where the domain’s DNS is managed.</Text>
      <RecordPart label="Record name" text={dnsRecord.name} />
      <RecordPart label="Record value" text={dnsRecord.value} />
      <Text color="fg.muted" fontSize="xs">
        Many DNS consoles add the domain to the name themselves. If yours does, leave that part out.
      </Text>
      <Button
        size="sm"
        colorPalette="brand"
        alignSelf="start"
        aria-busy={isChecking}
        onClick={check}
      >
        {isChecking ? 'Checking...' : 'Check DNS record'}
      </Button>
      {problem && (
        <Notice tone="warning" title={problem.title}>
          {problem.message}
        </Notice>
      )}
    </Stack>
  );
}
