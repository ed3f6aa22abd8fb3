import { Badge } from '@chakra-ui/react';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';

export function LockedBadge(): ReactNode {
  return (
    <Badge colorPalette="brand" variant="surface" flexShrink="0" title="Needs a paid licence">
      <Lock size={11} /> Locked
    </Badge>
  );
}
