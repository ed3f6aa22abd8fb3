import { Center, useMediaQuery } from '@chakra-ui/react';
import { MonitorSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from '../ui/states';

/** Covers the app on a narrow screen. The app stays mounted, so turning a phone loses nothing. */
export function SmallScreenNotice({ children }: { children: ReactNode }): ReactNode {
  const [isSmall] = useMediaQuery(['(max-width: 767.98px)'], { ssr: false });
  return (
    <>
      <div inert={isSmall}>{children}</div>
      {isSmall && (
        <Center
          role="alertdialog"
          aria-modal
          aria-label="Display Size Not Supported"
          position="fixed"
          inset="0"
          zIndex="max"
          bg="bg"
        >
          <Empty
            icon={<MonitorSmartphone />}
            title="Display Size Not Supported"
            hint="Switch to landscape mode on mobile devices or use a desktop browser for optimal functionality."
          />
        </Center>
      )}
    </>
  );
}
