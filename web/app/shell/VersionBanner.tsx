import { Button, HStack } from '@chakra-ui/react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Confirm } from '../../ui/dialogs';
import { hasUnsavedWork } from '../../ui/unsaved';
import { checkConnection, isOffline, onReconnect } from '../../ui/connection';
import { writes } from '../relay';

const CHECK_EVERY_MS = 60_000;

async function isOutdated(): Promise<boolean> {
  const response = await fetch(`/meta.json?${Date.now()}`);
  const { version }: { version: string } = await response.json();
  return version.localeCompare(APP_VERSION, 'en', { numeric: true }) > 0;
}

function useUpdate(): boolean {
  const [hasUpdate, setHasUpdate] = useState(false);
  useEffect(() => {
    const check = (): void => {
      if (!isOffline()) isOutdated().then(setHasUpdate, checkConnection);
    };
    const timer = setInterval(check, CHECK_EVERY_MS);
    // An outage is often an upgrade.
    const stopListening = onReconnect(check);
    return () => {
      clearInterval(timer);
      stopListening();
    };
  }, []);
  return hasUpdate;
}

function isBusy(): boolean {
  return hasUnsavedWork() || writes.begun > writes.ended;
}

/**
 * A newer app is loaded at the next change of screen, when nothing typed can be lost, or sooner if the
 * user asks. That drops the Relay store, and the page itself is never taken from a cache.
 */
export function VersionBanner(): ReactNode {
  const hasUpdate = useUpdate();
  const [isAsking, setAsking] = useState(false);
  const { pathname } = useLocation();
  const lastScreen = useRef(pathname);
  useEffect(() => {
    const hasMoved = lastScreen.current !== pathname;
    lastScreen.current = pathname;
    if (hasMoved && hasUpdate && !isBusy() && !isOffline()) location.reload();
  }, [pathname, hasUpdate]);
  if (!hasUpdate) return null;
  return (
    <HStack role="status" justify="center" gap="4" py="1.5" bg="brand.solid" color="brand.contrast">
      New app version is available!
      <Button
        size="2xs"
        variant="outline"
        color="inherit"
        borderColor="currentColor"
        _hover={{ bg: 'blackAlpha.300' }}
        onClick={() => (isBusy() ? setAsking(true) : location.reload())}
      >
        Refresh
      </Button>
      {isAsking && (
        <Confirm
          title="Are you sure?"
          cancelLabel="Stay"
          confirmLabel="Refresh"
          onClose={() => setAsking(false)}
          onConfirm={() => location.reload()}
        >
          Your changes have not been saved.
        </Confirm>
      )}
    </HStack>
  );
}
