import { Button, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Modal } from '../../ui/dialogs';
import { CodeBlock } from '../../ui/displays';
import { Notice } from '../../ui/Notice';

export interface Issued {
  title: string;
  values: readonly (readonly [label: string, value: string])[];
  /** A command that tries them out. */
  example: string;
}

export function SecretDialog({
  issued: { title, values, example },
  onClose,
}: {
  issued: Issued;
  onClose: () => void;
}): ReactNode {
  const done = (
    <Button size="sm" colorPalette="brand" onClick={onClose}>
      I have stored it
    </Button>
  );
  return (
    // An alert dialog, so that a stray click beside it does not lose the secret.
    <Modal title={title} size="lg" role="alertdialog" onClose={onClose} footer={done}>
      <Stack gap="4">
        <Notice tone="warning" title="Copy it now">
          It is not shown again. If it is lost, revoke it and create another.
        </Notice>
        {[...values, ['Example command', example] as const].map(([label, value]) => (
          <Stack key={label} gap="1">
            <Text fontWeight="medium">{label}</Text>
            <CodeBlock label={label} code={value} />
          </Stack>
        ))}
      </Stack>
    </Modal>
  );
}
