import { HStack, Portal, Spinner } from '@chakra-ui/react';
import { useEffect, type ReactNode } from 'react';
import { toastWarning } from '../ui/toasts';
import { useOffline } from '../ui/connection';
import { offline } from './http';

/** Warns once, and then stays in sight until the API is back. */
export function OfflineNotice(): ReactNode {
  const isOffline = useOffline();
  useEffect(() => {
    if (isOffline) toastWarning(offline().message);
  }, [isOffline]);
  if (!isOffline) return null;
  return (
    <Portal>
      <HStack
        role="status"
        position="fixed"
        bottom="5"
        left="50%"
        translate="-50%"
        zIndex="toast"
        px="4"
        py="2"
        gap="2.5"
        bg="bg.panel"
        borderWidth="1px"
        borderColor="high.solid"
        rounded="full"
        shadow="lg"
        whiteSpace="nowrap"
        pointerEvents="none"
      >
        <Spinner size="xs" color="high.fg" />
        Reconnecting. Nothing can be loaded or saved meanwhile.
      </HStack>
    </Portal>
  );
}
