import { Badge, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** Whether a domain is verified or a range authorised, and why or what follows. */
export function ProofState({
  isProved,
  label,
  detail,
}: {
  isProved: boolean;
  label: string;
  detail: string;
}): ReactNode {
  return (
    <HStack title={detail}>
      <Badge colorPalette={isProved ? 'low' : 'medium'} variant="surface">
        {label}
      </Badge>
      <Text color="fg.muted" fontSize="xs" truncate>
        {detail}
      </Text>
    </HStack>
  );
}
