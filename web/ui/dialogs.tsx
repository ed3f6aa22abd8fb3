import { Button, CloseButton, Dialog, Drawer, Portal } from '@chakra-ui/react';
import type { ReactNode } from 'react';

// Overlays are open for as long as they are rendered, so that each opening starts afresh.

interface OverlayProps {
  title: string;
  onClose: () => void;
  footer?: ReactNode;
  children: ReactNode;
}

export function Modal({
  title,
  onClose,
  footer,
  children,
  ...root
}: OverlayProps & Pick<Dialog.RootProps, 'size' | 'role' | 'initialFocusEl'>): ReactNode {
  return (
    <Dialog.Root open onOpenChange={onClose} scrollBehavior="inside" {...root}>
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner>
          <Dialog.Content borderWidth="1px">
            <Dialog.Header>
              <Dialog.Title>{title}</Dialog.Title>
            </Dialog.Header>
            <Dialog.Body pb={footer ? '2' : '6'}>{children}</Dialog.Body>
            {footer && <Dialog.Footer>{footer}</Dialog.Footer>}
            {root.role !== 'alertdialog' && (
              <Dialog.CloseTrigger asChild>
                <CloseButton size="sm" />
              </Dialog.CloseTrigger>
            )}
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}

interface ConfirmProps {
  title?: string;
  confirmLabel?: string;
  cancelLabel?: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function Confirm({
  title = 'Action required',
  confirmLabel = 'Confirm',
  cancelLabel = 'Cancel',
  onConfirm,
  onClose,
  children,
}: ConfirmProps): ReactNode {
  const confirm = (): void => {
    onConfirm();
    onClose();
  };
  const footer = (
    <>
      <Button variant="outline" size="sm" onClick={onClose}>
        {cancelLabel}
      </Button>
      <Button colorPalette="brand" size="sm" onClick={confirm}>
        {confirmLabel}
      </Button>
    </>
  );
  return (
    <Modal role="alertdialog" size="sm" title={title} onClose={onClose} footer={footer}>
      {children}
    </Modal>
  );
}

export function SideDrawer({ title, onClose, footer, children }: OverlayProps): ReactNode {
  return (
    <Drawer.Root open onOpenChange={onClose} size="md">
      <Portal>
        <Drawer.Backdrop />
        <Drawer.Positioner>
          <Drawer.Content borderLeftWidth="1px">
            <Drawer.Header borderBottomWidth="1px" py="4">
              <Drawer.Title>{title}</Drawer.Title>
            </Drawer.Header>
            <Drawer.Body py="5">{children}</Drawer.Body>
            {footer && (
              <Drawer.Footer borderTopWidth="1px" py="3.5">
                {footer}
              </Drawer.Footer>
            )}
            <Drawer.CloseTrigger asChild>
              <CloseButton size="sm" />
            </Drawer.CloseTrigger>
          </Drawer.Content>
        </Drawer.Positioner>
      </Portal>
    </Drawer.Root>
  );
}
