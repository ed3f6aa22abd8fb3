import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { KeyRound } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { commitMutation, graphql, useFragment, useRelayEnvironment } from 'react-relay';
import { Environment, RecordSource, Store } from 'relay-runtime';
import type { Cleartext_access$key } from '../../__generated__/Cleartext_access.graphql';
import type { CleartextMutation } from '../../__generated__/CleartextMutation.graphql';
import { Modal } from '../../ui/dialogs';
import { Secret } from '../../ui/displays';
import { Tick } from '../../ui/fields';
import { titleCase } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { announce } from '../../ui/outcome';
import { useIdle } from './use-idle';

const IDLE_MS = 120_000;

const mutation = graphql`
  mutation CleartextMutation($input: RiskCleartextRevealInput!) {
    riskCleartextReveal(input: $input) {
      secrets {
        kind
        login
        site
        value
      }
      userErrors {
        message
      }
    }
  }
`;

type Secrets = CleartextMutation['response']['riskCleartextReveal']['secrets'];

interface DialogProps {
  riskId: string;
  obstacle: string | null | undefined;
  onClose: () => void;
}

function CleartextDialog({ riskId, obstacle, onClose }: DialogProps): ReactNode {
  const environment = useRelayEnvironment();
  const [confirmed, setConfirmed] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const [secrets, setSecrets] = useState<Secrets>();
  useIdle(IDLE_MS, onClose);
  const request = (): void => {
    setAsking(true);
    // A store of its own, so that the secrets go when the dialog does.
    const apart = new Environment({
      network: environment.getNetwork(),
      store: new Store(new RecordSource()),
    });
    commitMutation<CleartextMutation>(apart, {
      mutation,
      variables: { input: { id: riskId, confirmed } },
      ...announce<CleartextMutation['response']>({
        failure: 'Could not get the cleartext',
        onSuccess: ({ riskCleartextReveal }) => setSecrets(riskCleartextReveal.secrets),
        onFailure: () => setAsking(false),
      }),
    });
  };
  const mayAsk = !secrets && !obstacle;
  const footer = (
    <>
      <Button size="sm" variant="outline" onClick={onClose}>
        {mayAsk ? 'Cancel' : 'Done'}
      </Button>
      {mayAsk && (
        <Button
          size="sm"
          colorPalette="brand"
          disabled={!confirmed}
          loading={isAsking}
          onClick={request}
        >
          Request
        </Button>
      )}
    </>
  );
  return (
    <Modal title="Request Cleartext Data" onClose={onClose} footer={footer}>
      <Stack gap="4">
        {obstacle && (
          <Notice tone="info" title={obstacle}>
            You do not need a password to reset it.
          </Notice>
        )}
        {mayAsk && (
          <>
            <Text>
              These are people&apos;s real passwords, and may still be in use. Look at them only to
              find where they must be changed, and never sign in with one. Your request is recorded
              in the audit log.
            </Text>
            <Tick checked={confirmed} onChange={setConfirmed}>
              I confirm that I am authorised to see this data
            </Tick>
          </>
        )}
        {secrets && (
          <>
            <Stack as="ul" gap="0" divideY="1px">
              {secrets.map(({ kind, login, site, value }, index) => (
                <Flex as="li" key={index} direction="column" py="2" overflowWrap="anywhere">
                  <Text color="fg.muted" fontSize="xs">
                    {[titleCase(kind), login, site].filter(Boolean).join(' · ')}
                  </Text>
                  <Secret label={kind.toLowerCase()} value={value} />
                </Flex>
              ))}
            </Stack>
            <Text color="fg.muted">This closes after two minutes without activity.</Text>
          </>
        )}
      </Stack>
    </Modal>
  );
}

export function Cleartext({
  riskId,
  access,
}: {
  riskId: string;
  access: Cleartext_access$key;
}): ReactNode {
  const { hasSecrets, obstacle } = useFragment(
    graphql`
      fragment Cleartext_access on CleartextAccess {
        hasSecrets
        obstacle
      }
    `,
    access,
  );
  const [isOpen, setOpen] = useState(false);
  const close = useCallback(() => setOpen(false), []);
  if (!hasSecrets) return null;
  return (
    <>
      <Button size="xs" variant="outline" onClick={() => setOpen(true)}>
        <KeyRound /> Request Cleartext Data
      </Button>
      {isOpen && <CleartextDialog riskId={riskId} obstacle={obstacle} onClose={close} />}
    </>
  );
}
