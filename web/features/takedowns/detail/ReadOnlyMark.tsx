import { HStack } from '@chakra-ui/react';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';

export function ReadOnlyMark(): ReactNode {
  return (
    <HStack gap="1.5" color="fg.muted" fontSize="xs" title="This takedown is finished.">
      <Lock size={12} /> Read-only
    </HStack>
  );
}
