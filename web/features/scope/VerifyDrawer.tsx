import { Stack, Tabs, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { VerifyDrawer_domain$key } from '../../__generated__/VerifyDrawer_domain.graphql';
import { SideDrawer } from '../../ui/dialogs';
import { DnsProof } from './DnsProof';
import { EmailProof } from './EmailProof';

interface VerifyDrawerProps {
  domain: VerifyDrawer_domain$key;
  onVerified: () => void;
  onClose: () => void;
}

export function VerifyDrawer({ domain, onVerified, onClose }: VerifyDrawerProps): ReactNode {
  const data = useFragment(
    graphql`
      fragment VerifyDrawer_domain on ScopeDomain {
        unicode
        ...DnsProof_domain
        ...EmailProof_domain
      }
    `,
    domain,
  );
  return (
    <SideDrawer title={`Verify ${data.unicode}`} onClose={onClose}>
      <Stack gap="3">
        <Text color="fg.muted">
          Prove that the domain is yours in either way, and we also scan the ports of its servers.
          The proof covers every sub-domain.
        </Text>
        <Tabs.Root defaultValue="dns" colorPalette="brand" size="sm">
          <Tabs.List>
            <Tabs.Trigger value="dns">By DNS</Tabs.Trigger>
            <Tabs.Trigger value="email">By email</Tabs.Trigger>
          </Tabs.List>
          <Tabs.Content value="dns">
            <DnsProof domain={data} onVerified={onVerified} />
          </Tabs.Content>
          <Tabs.Content value="email">
            <EmailProof domain={data} />
          </Tabs.Content>
        </Tabs.Root>
      </Stack>
    </SideDrawer>
  );
}
