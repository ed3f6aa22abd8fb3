import { Button, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Modal } from '../../ui/dialogs';
import { CodeBlock } from '../../ui/displays';

export function SigningSecretDialog({
  secret,
  onClose,
}: {
  secret: string;
  onClose: () => void;
}): ReactNode {
  const footer = (
    <Button size="sm" colorPalette="brand" onClick={onClose}>
      I have stored it
    </Button>
  );
  return (
    <Modal
      role="alertdialog"
      size="lg"
      title="Your signing secret"
      onClose={onClose}
      footer={footer}
    >
      <Stack gap="3">
        <Text>
          Give this to your receiver, which checks each request with any Standard Webhooks library.
          It is shown only this once.
        </Text>
        <CodeBlock label="signing secret" code={secret} />
      </Stack>
    </Modal>
  );
}
