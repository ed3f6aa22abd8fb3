import { Button, HStack } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';

const CHECK_EVERY_MS = 60_000;

async function isOutdated(): Promise<boolean> {
  const response = await fetch(`/meta.json?${Date.now()}`);
  const { version }: { version: string } = await response.json();
  return version.localeCompare(APP_VERSION, 'en', { numeric: true }) > 0;
}

/** Offers the reload instead of forcing it, which would discard whatever is being typed. */
export function VersionBanner(): ReactNode {
  const [hasUpdate, setHasUpdate] = useState(false);
  useEffect(() => {
    const timer = setInterval(() => {
      isOutdated().then(setHasUpdate, () => console.warn('Could not check for a new version.'));
    }, CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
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
        onClick={() => location.reload()}
      >
        Refresh
      </Button>
    </HStack>
  );
}
