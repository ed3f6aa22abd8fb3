import { Button, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Modal } from '../../ui/dialogs';
import { CodeBlock } from '../../ui/displays';
import { toastSuccess } from '../../ui/toasts';

export interface Delivery {
  readonly isMailed: boolean;
  readonly link: string | null | undefined;
}

export type Tell = (email: string, delivery: Delivery | null | undefined) => void;

/** Says how a link went out, and shows it where it has to be passed on by hand. */
export function useDelivery(
  validity = 'It works once, within 7 days.',
): [tell: Tell, dialog: ReactNode] {
  const [held, setHeld] = useState<{ email: string; link: Delivery['link'] }>();
  const close = (): void => setHeld(undefined);
  const dialog = held && (
    <Modal
      title="No email was sent"
      size="lg"
      role="alertdialog"
      onClose={close}
      footer={
        <Button size="sm" colorPalette="brand" onClick={close}>
          Done
        </Button>
      }
    >
      <Stack gap="3">
        <Text>
          {held.link
            ? `Give this link to ${held.email}, and to nobody else. ${validity}`
            : `The link for ${held.email} gives rights that you do not have. Ask your provider to pass it on.`}
        </Text>
        {held.link && <CodeBlock label="link" code={held.link} />}
      </Stack>
    </Modal>
  );
  const tell: Tell = (email, delivery) =>
    delivery?.isMailed
      ? toastSuccess(`A link was sent to ${email}`)
      : setHeld({ email, link: delivery?.link });
  return [tell, dialog];
}
