import { Button, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Modal } from '../../ui/dialogs';
import { CodeBlock } from '../../ui/displays';

export interface Logins {
  /** Left out while they are still being made. */
  emails?: readonly string[];
  password: string;
}

export function LoginsDialog({
  logins,
  onClose,
}: {
  logins: Logins;
  onClose: () => void;
}): ReactNode {
  const footer = (
    <Button size="sm" colorPalette="brand" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Modal role="alertdialog" title="Demo password" onClose={onClose} footer={footer}>
      <Stack gap="3">
        <Text overflowWrap="anywhere">
          {logins.emails
            ? `This is the password of ${logins.emails.join(', ')}.`
            : 'This will be the password of its logins, as soon as they have been made.'}{' '}
          Copy it now, as it is not shown again.
        </Text>
        <CodeBlock label="password" code={logins.password} />
      </Stack>
    </Modal>
  );
}
